/* Large blocks of memory that cost nothing until they are touched. */
#ifndef TZAAR_BASE_MEMORY_H
#define TZAAR_BASE_MEMORY_H

#include "base/error.h"

#include <stddef.h>

#define MEBIBYTE ((size_t)1 << 20)

/* Null, with the cause, if the machine does not have that much. It uses huge pages where it can.
 * The contents are unspecified. */
void *memory_reserve(size_t mebibytes, Error *error);

/* Zeroes a block, by giving its pages back where the system allows. */
void memory_wipe(void *block, size_t bytes);

/* Takes null too. */
void memory_release(void *block, size_t bytes);

#endif
