#include "base/percent.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void percent_decode(const char *text, Buffer *bytes) {
    while (*text) {
        if (*text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            buffer_add_char(bytes, (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16));
            text += 3;
        } else {
            buffer_add_char(bytes, *text++);
        }
    }
}

void percent_encode(const char *text, PercentForm form, Buffer *out) {
    for (const char *next = text; *next; next++) {
        unsigned char byte = (unsigned char)*next;
        bool unfit = form == PERCENT_LINE
                         ? byte == '#' || (byte == ' ' && (next == text || !next[1]))
                         : byte == ' ' || byte > '~';
        if (byte < ' ' || byte == '%' || unfit)
            buffer_printf(out, "%%%02X", byte);
        else
            buffer_add_char(out, *next);
    }
}
