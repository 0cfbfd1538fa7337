#include "record/source.h"

#include "base/text.h"

#include <errno.h>

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_BITS = 0x3ff };

static int read_byte(Source *source) {
    if (!source->stream) {
        if (!source->byte_count)
            return EOF;
        source->byte_count--;
        return *source->bytes++;
    }
    int byte = getc_unlocked(source->stream);
    if (byte == EOF && ferror(source->stream) && !source->failure)
        source->failure = errno;
    return byte;
}

static void put_byte(Source *source, int byte) {
    source->window[source->decoded++ % SOURCE_WINDOW] = (unsigned char)byte;
}

static void put_character(Source *source, int code) {
    unsigned char bytes[MAX_UTF8_BYTES];
    size_t count = text_encode((uint32_t)code, bytes);
    for (size_t i = 0; i < count; i++)
        put_byte(source, bytes[i]);
}

static int join_unit(const Source *source, int first, int second) {
    if (first == EOF || second == EOF)
        return EOF;
    return source->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

static int read_unit(Source *source) {
    int first = read_byte(source);
    return join_unit(source, first, read_byte(source));
}

static bool is_surrogate(int unit, int kind) {
    return (unit & ~SURROGATE_BITS) == kind;
}

static bool decode_utf16(Source *source) {
    int code = read_unit(source);
    if (is_surrogate(code, HIGH_SURROGATE)) {
        int low = read_unit(source);
        if (is_surrogate(low, LOW_SURROGATE)) {
            code = 0x10000 + ((code & SURROGATE_BITS) << 10 | (low & SURROGATE_BITS));
        } else {
            put_character(source, REPLACEMENT_CHARACTER);
            code = low;
        }
    }
    if (code != EOF)
        put_character(source, code);
    return code != EOF;
}

static bool decode_byte(Source *source) {
    int byte = read_byte(source);
    if (byte != EOF)
        put_byte(source, byte);
    return byte != EOF;
}

bool source_fill(Source *source, size_t ahead) {
    bool more = ahead < SOURCE_SIGHT;
    while (more && source->taken + ahead >= source->decoded)
        more = source->encoding == ENCODING_BYTES ? decode_byte(source) : decode_utf16(source);
    return more;
}

/* UTF-16 starts with a byte order mark, or else with an ASCII character, half of which is zero. */
static Encoding guess_encoding(int first, int second) {
    if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
        return ENCODING_UTF16_LE;
    if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
        return ENCODING_UTF16_BE;
    return ENCODING_BYTES;
}

void source_start(Source *source) {
    source->line = 1;
    int first = source_peek(source, 0);
    int second = source_peek(source, 1);
    source->encoding = guess_encoding(first, second);
    if (source->encoding != ENCODING_BYTES) {
        source->decoded = 0;
        put_character(source, join_unit(source, first, second));
    }
}

bool source_shows(Source *source, size_t ahead, const char *text) {
    for (; *text; text++, ahead++)
        if (source_peek(source, ahead) != (unsigned char)*text)
            return false;
    return true;
}
