#include "base/text.h"

#include <errno.h>
#include <stdint.h>

enum { CHUNK = 256 };

iconv_t decoder_open(const char *set) {
    iconv_t decoder = iconv_open("UTF-8", set);
    return (intptr_t)decoder == -1 ? NULL : decoder;
}

void decoder_close(iconv_t decoder) {
    if (decoder)
        iconv_close(decoder);
}

size_t decoder_add(iconv_t decoder, const char *bytes, size_t count, Buffer *out) {
    char *next = (char *)bytes;
    int cause = decoder ? E2BIG : EILSEQ;
    while (cause == E2BIG) {
        char decoded[CHUNK];
        char *end = decoded;
        size_t room = sizeof decoded;
        cause = iconv(decoder, &next, &count, &end, &room) == (size_t)-1 ? errno : 0;
        buffer_append(out, decoded, (size_t)(end - decoded));
    }
    errno = cause;
    return (size_t)(next - bytes);
}

/* The bytes of the control character at `text`, with CRLF as one; or 0. */
static size_t control_length(const unsigned char *text) {
    if ((text[0] == '\r' && text[1] == '\n') || (text[0] == 0xc2 && (text[1] & 0xe0) == 0x80))
        return 2;
    return text[0] < ' ' || text[0] == 0x7f;
}

/* glibc's iconv lets through numbers past the end of Unicode, so we stop before them. */
static size_t foreign_length(const unsigned char *text) {
    size_t length = 0;
    while (length < CHUNK && text[length] >= 0x80 && !control_length(text + length) &&
           (text[length] << 8 | text[length + 1]) < 0xf490)
        length++;
    return length;
}

void text_add_clean(Buffer *out, const char *text) {
    iconv_t utf8 = NULL;
    iconv_t windows = NULL;
    for (size_t taken = 0; *text; text += taken ? taken : 1) {
        taken = control_length((const unsigned char *)text);
        if (taken || (unsigned char)*text < 0x80) {
            buffer_append(out, taken ? " " : text, 1);
            continue;
        }
        utf8 = utf8 ? utf8 : decoder_open("UTF-8");
        taken = decoder_add(utf8, text, foreign_length((const unsigned char *)text), out);
        if (taken)
            continue;
        windows = windows ? windows : decoder_open("WINDOWS-1252");
        if (!decoder_add(windows, text, 1, out))
            buffer_add(out, REPLACEMENT_CHARACTER);
    }
    decoder_close(windows);
    decoder_close(utf8);
}
