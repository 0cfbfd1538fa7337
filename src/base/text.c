#include "base/text.h"

#include "base/decoder.h"

#include <string.h>

/* The bytes of the UTF-8 character at `text`, or 0 if there is none. */
static size_t character_length(const unsigned char *text) {
    size_t length = *text < 0x80 ? 1 : *text < 0xc2 ? 0 : *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    int start = length > 2 ? text[0] << 8 | text[1] : 0;
    bool overlong = start >= 0xe080 && (start < 0xe0a0 || (start >= 0xf080 && start < 0xf090));
    bool surrogate = start >= 0xeda0 && start < 0xee00;
    return overlong || surrogate || start >= 0xf490 ? 0 : length;
}

bool text_is_ascii(const char *bytes, size_t count) {
    while (count && (unsigned char)bytes[count - 1] < 0x80)
        count--;
    return !count;
}

bool text_is_utf8(const char *bytes, size_t count) {
    size_t length = 1;
    for (size_t i = 0; i < count && length; i += length)
        length = character_length((const unsigned char *)bytes + i);
    return length;
}

/* The bytes of the control character at `text`, with CRLF as one; or 0. */
static size_t control_length(const unsigned char *text) {
    if ((text[0] == '\r' && text[1] == '\n') || (text[0] == 0xc2 && (text[1] & 0xe0) == 0x80))
        return 2;
    return text[0] < ' ' || text[0] == 0x7f;
}

static bool add_text(Buffer *out, const char *text, bool keeps_lines) {
    Decoder windows = {0};
    while (*text) {
        const unsigned char *bytes = (const unsigned char *)text;
        size_t length = 0;
        while (!control_length(bytes + length) && character_length(bytes + length))
            length += character_length(bytes + length);
        if (length) {
            buffer_append(out, text, length);
        } else if ((length = control_length(bytes)) > 0) {
            buffer_add_char(out, keeps_lines && strchr("\r\n", *text) ? '\n' : ' ');
        } else {
            if (!windows.unit)
                decoder_open(&windows, "WINDOWS-1252");
            length = decoder_add(&windows, text, 1, out);
        }
        text += length;
    }
    decoder_close(&windows);
    return !windows.damaged;
}

bool text_add_clean(Buffer *out, const char *text) {
    return add_text(out, text, false);
}

bool text_add_lines(Buffer *out, const char *text) {
    return add_text(out, text, true);
}
