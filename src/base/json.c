#include "base/json.h"

#include <math.h>
#include <stdlib.h>

void json_add_string(Buffer *out, const char *text) {
    if (!text) {
        buffer_add(out, "null");
        return;
    }
    buffer_add_char(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_add_char(out, '\\');
        if ((unsigned char)*text < ' ')
            buffer_printf(out, "\\u%04X", *text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}

void json_add_decimal(Buffer *out, double value, int places) {
    long long unit = llround(pow(10, places));
    long long scaled = llround(value * (double)unit);
    for (; places > 1 && scaled % 10 == 0; places--, unit /= 10)
        scaled /= 10;
    buffer_printf(out, "%s%lld.%0*lld", scaled < 0 ? "-" : "", llabs(scaled) / unit, places,
                  llabs(scaled) % unit);
}
