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

/* Each is opened when first needed, since most text is ASCII. */
typedef struct {
    iconv_t utf8;
    iconv_t windows;
    bool replaced;
} Decoders;

/* Returns how many bytes it took. */
static size_t add_foreign(Decoders *decoders, const char *text, Buffer *out) {
    if (!decoders->utf8)
        decoders->utf8 = decoder_open("UTF-8");
    size_t length = foreign_length((const unsigned char *)text);
    size_t taken = decoder_add(decoders->utf8, text, length, out);
    if (taken)
        return taken;
    if (!decoders->windows)
        decoders->windows = decoder_open("WINDOWS-1252");
    if (!decoder_add(decoders->windows, text, 1, out)) {
        buffer_add(out, REPLACEMENT_CHARACTER);
        decoders->replaced = true;
    }
    return 1;
}

static bool add_text(Buffer *out, const char *text, bool keeps_lines) {
    Decoders decoders = {0};
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)(text[plain] - ' ') < 0x7f - ' ')
            plain++;
        buffer_append(out, text, plain);
        text += plain;
        size_t control = *text ? control_length((const unsigned char *)text) : 0;
        bool breaks = keeps_lines && (*text == '\n' || *text == '\r');
        if (control)
            buffer_add_char(out, breaks ? '\n' : ' ');
        text += control || !*text ? control : add_foreign(&decoders, text, out);
    }
    decoder_close(decoders.windows);
    decoder_close(decoders.utf8);
    return !decoders.replaced;
}

bool text_add_clean(Buffer *out, const char *text) {
    return add_text(out, text, false);
}

bool text_add_lines(Buffer *out, const char *text) {
    return add_text(out, text, true);
}

TextKind text_kind(const char *bytes, size_t count) {
    for (; count && (unsigned char)*bytes < 0x80; count--)
        bytes++;
    if (!count)
        return TEXT_ASCII;
    iconv_t utf8 = decoder_open("UTF-8");
    Buffer copy = {0};
    bool valid = decoder_add(utf8, bytes, count, &copy) == count || errno == EINVAL;
    buffer_destroy(&copy);
    decoder_close(utf8);
    return valid ? TEXT_UTF8 : TEXT_OTHER;
}
