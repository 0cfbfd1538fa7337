#include "record/blanks.h"

/* The length of the blank that stands `ahead`, or 0. Web pages bring no-break spaces, joined files
 * bring byte order marks, and DOS ends a file with Ctrl-Z. */
static size_t blank_length(Source *source, size_t ahead) {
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

void skip_line(Source *source) {
    while (!ends_line(source_peek(source, 0)) && source_peek(source, 0) != '\0')
        source_take(source);
}

void skip_blanks_and_comments(Source *source) {
    for (;;) {
        if (source_peek(source, 0) == '#')
            skip_line(source);
        if (!blank_length(source, 0))
            return;
        take_plain(source);
    }
}
