#include "match/settings/time_control.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

enum { MAX_PERIOD_TURNS = 1000 };

/* Ends `text` at the separator, and returns what followed it; or null. */
static char *cut_at(char *text, char separator) {
    char *found = strchr(text, separator);
    if (found)
        *found++ = '\0';
    return found;
}

/* The unit may follow, as fastchess allows. */
static bool read_seconds(char *text, Micros *time) {
    const char *rest = cut_at(text, 's');
    return !(rest && *rest) && parse_seconds(text, time);
}

/* SECONDS or MINUTES:SECONDS. */
static bool read_base_time(char *text, Micros *time) {
    char *seconds = cut_at(text, ':');
    int64_t minutes = 0;
    if ((seconds && !parse_integer(text, 0, MAX_SECONDS / 60, &minutes)) ||
        !read_seconds(seconds ? seconds : text, time))
        return false;
    *time += minutes * 60 * SECOND;
    return *time <= MAX_SECONDS * SECOND;
}

static bool read_clock(char *text, TimeControl *clock) {
    char *increment = cut_at(text, '+');
    char *period = cut_at(text, '/');
    if ((increment && !read_seconds(increment, &clock->increment)) ||
        (period && !parse_count(text, 1, MAX_PERIOD_TURNS, &clock->turns, NULL)) ||
        !read_base_time(period ? period : text, &clock->time))
        return false;
    if (!clock->time && !period) /* the first turn needs some time too */
        clock->time = clock->increment;
    return clock->time > 0;
}

bool time_control_parse(const char *text, TimeControl *clock, Error *error) {
    bool endless = !strcmp(text, "inf") || !strcmp(text, "infinite");
    *clock = (TimeControl){.kind = endless ? CLOCK_NONE : CLOCK_RUNNING};
    char copy[128];
    return clock->kind == CLOCK_NONE ||
           (snprintf(copy, sizeof copy, "%s", text) < (int)sizeof copy &&
            read_clock(copy, clock)) ||
           fail(error, "expected [TURNS/]TIME[+INCREMENT] in seconds, such as 10+0.1 or 20/60");
}

TimeLeft time_control_start(const TimeControl *clock) {
    return (TimeLeft){clock->time, clock->turns};
}

void time_control_charge(const TimeControl *clock, TimeLeft *left, Micros elapsed) {
    if (clock->kind != CLOCK_RUNNING)
        return;
    left->time = (elapsed < left->time ? left->time - elapsed : 0) + clock->increment;
    if (clock->turns && !--left->turns)
        *left = (TimeLeft){left->time + clock->time, clock->turns};
}
