#include "support/check.h"

#include <string.h>

void check_starts_with(const char *text, const char *start, const char *file, int line) {
    if (text && !strncmp(text, start, strlen(start)))
        return;
    print_error("\"%s\" does not start with \"%s\"\n", text ? text : "(nothing)", start);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(nothing)", part);
    _fail(file, line);
}

void check_between(intmax_t value, intmax_t least, intmax_t most, const char *file, int line) {
    if (value >= least && value <= most)
        return;
    print_error("%jd is not from %jd to %jd\n", value, least, most);
    _fail(file, line);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}
