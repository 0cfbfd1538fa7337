#include "record/scan/blanks.h"

/* Web pages bring no-break spaces, joined files
 * bring byte order marks, and DOS ends a file with Ctrl-Z. */
size_t blank_length(Source *source, size_t ahead) {
    int byte = source_peek(source, ahead);
    if (byte > ' ' && byte < 0x80)
        return 0;
    if (byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1a || byte == 0xa0)
        return 1;
    return source_shows(source, ahead, "\xc2\xa0")       ? 2
           : source_shows(source, ahead, "\xef\xbb\xbf") ? 3
                                                         : 0;
}

size_t look_past_blanks(Source *source, size_t ahead) {
    for (size_t length = 0; (length = blank_length(source, ahead)) > 0;)
        ahead += length;
    return ahead;
}

bool ends_word(Source *source, size_t ahead) {
    return source_peek(source, ahead) == EOF || blank_length(source, ahead) > 0;
}

int take_plain(Source *source) {
    size_t blank = ends_line(source_peek(source, 0)) ? 0 : blank_length(source, 0);
    for (size_t i = 0; i < blank; i++)
        source_take(source);
    return blank ? ' ' : source_take(source);
}

size_t look_past_word(Source *source, size_t ahead) {
    while (!ends_word(source, ahead))
        ahead++;
    return ahead;
}
