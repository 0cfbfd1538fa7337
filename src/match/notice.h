/* Lines for the user. They hold what engines and files have said, which must stay text on a
 * terminal. */
#ifndef TZAAR_MATCH_NOTICE_H
#define TZAAR_MATCH_NOTICE_H

#include "base/error.h"

#include <stdio.h>

/* One line on standard error, after the program's name. */
void notice(const char *format, ...) PRINTF_LIKE(1);

/* One line, at once. */
void print_line(FILE *out, const char *format, ...) PRINTF_LIKE(2);

#endif
