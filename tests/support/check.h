/* cmocka, with the headers that it needs first, and a few more assertions. */
#ifndef TZAAR_SUPPORT_CHECK_H
#define TZAAR_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's macro would hide the function `fail` of base/error.h. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#define COUNT(table) (sizeof(table) / sizeof *(table))
#define PICK(random, table) (table)[random_below(random, COUNT(table))]

#define assert_starts_with(text, start) check_starts_with(text, start, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* With both ends included. cmocka 1 and 2 have no name for this in common. */
#define assert_between(value, least, most)                                                         \
    check_between((intmax_t)(value), (intmax_t)(least), (intmax_t)(most), __FILE__, __LINE__)

void check_starts_with(const char *text, const char *start, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_between(intmax_t value, intmax_t least, intmax_t most, const char *file, int line);

/* How often `part` stands in `text`, without overlaps. */
int count_of(const char *text, const char *part);

#endif
