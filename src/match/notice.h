/* Messages beside the results, and the exit codes. */
#ifndef TZAAR_MATCH_NOTICE_H
#define TZAAR_MATCH_NOTICE_H

#include "base/error.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE, STATUS_SIGNAL = 128 /* plus its number */ };

/* One line on standard error, after the program's name. */
void notice(const char *format, ...) PRINTF_LIKE(1);

#endif
