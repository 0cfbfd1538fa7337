/* Text files that end in zeros, as one does if the power fails after its new size has reached the
 * disk, but before its last lines have. */
#ifndef TZAAR_MATCH_PADDED_H
#define TZAAR_MATCH_PADDED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *text;
    size_t length; /* without the zeros */
    size_t size;
} PaddedFile;

/* False for any other file, or one that cannot be read. Close it either way. */
bool padded_open(PaddedFile *padded, const char *path);
void padded_close(PaddedFile *padded);

/* The line that the zeros are on, from 1. */
uint64_t padded_last_line(const PaddedFile *padded);

#endif
