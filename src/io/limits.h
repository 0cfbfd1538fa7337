/* What the system allows this process. */
#ifndef TZAAR_IO_LIMITS_H
#define TZAAR_IO_LIMITS_H

/* Raises the limit on open files towards `wanted`, and returns as many of them as it allows. */
long file_allow_open(long wanted);

/* Lowers that limit, if it is higher. */
void file_limit_open(long most);

/* Those that it may run on, or fewer if its container has a quota. At least 1. */
long usable_processors(void);

#endif
