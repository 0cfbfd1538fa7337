#include "match/settings/time_control.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

/* SECONDS or MINUTES:SECONDS. */
static bool read_base_time(char *text, Micros *time) {
    char *colon = strchr(text, ':');
    int64_t minutes = 0;
    if (colon)
        *colon = '\0';
    if ((colon && !parse_integer(text, 0, MAX_SECONDS / 60, &minutes)) ||
        !parse_seconds(colon ? colon + 1 : text, time))
        return false;
    *time += minutes * 60 * SECOND;
    return *time > 0 && *time <= MAX_SECONDS * SECOND;
}

bool time_control_parse(const char *text, TimeControl *clock, Error *error) {
    *clock = (TimeControl){.kind = strcmp(text, "inf") ? CLOCK_FISCHER : CLOCK_NONE};
    char base[64];
    size_t length = strcspn(text, "+");
    snprintf(base, sizeof base, "%.*s", (int)length, text);
    return clock->kind == CLOCK_NONE ||
           (length < sizeof base && read_base_time(base, &clock->time) &&
            (!text[length] || parse_seconds(text + length + 1, &clock->increment))) ||
           fail(error, "expected BASE+INCREMENT in seconds with a base above 0, such as 10+0.1");
}
