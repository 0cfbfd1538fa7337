#include "base/number.h"

#include "base/buffer.h"

#include <errno.h>
#include <inttypes.h>
#include <langinfo.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool made_of(const char *text, const char *allowed) {
    return text[0] && !text[strspn(text, allowed)];
}

bool parse_unsigned(const char *text, uint64_t *value) {
    if (!made_of(text, DIGITS))
        return false;
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (errno)
        return false;
    *value = number;
    return true;
}

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value) {
    if (!made_of(text + (text[0] == '-' || text[0] == '+'), DIGITS))
        return false;
    errno = 0;
    int64_t number = strtoll(text, NULL, 10);
    if (errno || number < least || number > most)
        return false;
    *value = number;
    return true;
}

bool parse_count(const char *text, int least, int most, int *value, Error *error) {
    int64_t number = 0;
    if (!parse_integer(text, least, most, &number))
        return fail(error, "expected a number from %d to %d, not \"%.64s\"", least, most, text);
    *value = (int)number;
    return true;
}

bool parse_real(const char *text, double *value) {
    if (!made_of(text, DIGITS "+-.eE"))
        return false;
    Buffer local = {0}; /* strtod wants the decimal point of the host program's locale */
    for (; *text; text++)
        buffer_add(&local, *text == '.' ? nl_langinfo(RADIXCHAR) : (char[]){*text, '\0'});
    char *end = NULL;
    double number = strtod(buffer_text(&local), &end);
    bool read = !local.failed && !*end && isfinite(number);
    buffer_destroy(&local);
    if (read)
        *value = number;
    return read;
}

bool parse_seconds(const char *text, Micros *value) {
    double seconds = 0;
    if (!parse_real(text, &seconds) || seconds < 0 || seconds > MAX_SECONDS)
        return false;
    *value = llround(seconds * (double)SECOND);
    return true;
}

SecondsText seconds_text(Micros time) {
    SecondsText seconds;
    int length = snprintf(seconds.text, sizeof seconds.text, "%" PRId64 ".%06" PRId64,
                          time / SECOND, time % SECOND);
    while (seconds.text[length - 1] == '0')
        length--;
    seconds.text[length - (seconds.text[length - 1] == '.')] = '\0';
    return seconds;
}
