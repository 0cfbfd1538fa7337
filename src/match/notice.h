/* Messages beside the results. */
#ifndef TZAAR_MATCH_NOTICE_H
#define TZAAR_MATCH_NOTICE_H

#include "base/error.h"

/* One line on standard error, after the program's name. */
void notice(const char *format, ...) PRINTF_LIKE(1);

#endif
