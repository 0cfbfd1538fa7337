/* The cause of a failure, in words for the user. */
#ifndef TZAAR_BASE_ERROR_H
#define TZAAR_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char text[512];
} Error;

/* Both return false, so that a function can end with `return fail(error, ...)`. A null `error` is
 * allowed, for callers that need no cause. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts "CONTEXT: " before the cause that `error` already holds. */
bool fail_within(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
