/* What the system allows this process. */
#ifndef TZAAR_IO_LIMITS_H
#define TZAAR_IO_LIMITS_H

/* Raises the limit on open files towards `wanted`, and returns as many of them as it allows. */
long file_allow_open(long wanted);

#endif
