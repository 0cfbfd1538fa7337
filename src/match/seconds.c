#include "match/seconds.h"

#include <inttypes.h>
#include <stdio.h>

SecondsText seconds_text(Micros time) {
    SecondsText seconds;
    int length = snprintf(seconds.text, sizeof seconds.text, "%" PRId64 ".%06" PRId64,
                          time / SECOND, time % SECOND);
    while (seconds.text[length - 1] == '0')
        length--;
    seconds.text[length - (seconds.text[length - 1] == '.')] = '\0';
    return seconds;
}
