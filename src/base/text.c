#include "base/text.h"

size_t text_encode(uint32_t code, unsigned char bytes[MAX_UTF8_BYTES]) {
    static const unsigned char LEADS[MAX_UTF8_BYTES] = {0x00, 0xc0, 0xe0, 0xf0};
    size_t count = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = count - 1; i > 0; i--, code >>= 6)
        bytes[i] = (unsigned char)(0x80 | (code & 0x3f));
    bytes[0] = (unsigned char)(LEADS[count - 1] | code);
    return count;
}

/* The length of the UTF-8 sequence at `bytes`, or 0 if it is not a valid one. */
static size_t decode_utf8(const unsigned char *bytes, uint32_t *code) {
    static const uint32_t LEAST[MAX_UTF8_BYTES] = {0, 0x80, 0x800, 0x10000};
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    if (*code < 0xc0 || *code >= 0xf8)
        return 0;
    size_t count = *code < 0xe0 ? 2 : *code < 0xf0 ? 3 : 4;
    *code &= 0x7fU >> count;
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = *code >= 0xd800 && *code < 0xe000;
    return *code < LEAST[count - 1] || *code > 0x10ffff || surrogate ? 0 : count;
}

static uint32_t decode_windows_1252(unsigned char byte) {
    static const uint16_t FROM_0X80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? FROM_0X80[byte - 0x80] : byte;
}

void text_add_clean(Buffer *out, const char *text) {
    const unsigned char *next = (const unsigned char *)text;
    while (*next) {
        if (next[0] == '\r' && next[1] == '\n')
            next++;
        uint32_t code = 0;
        size_t count = decode_utf8(next, &code);
        if (!count) {
            code = decode_windows_1252(*next);
            count = 1;
        }
        next += count;
        bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
        unsigned char bytes[MAX_UTF8_BYTES];
        buffer_append(out, (const char *)bytes, text_encode(control ? ' ' : code, bytes));
    }
}
