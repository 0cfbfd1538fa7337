/* Files for tests, in a temporary folder that goes when the test program ends. */
#ifndef TZAAR_SUPPORT_SCRATCH_H
#define TZAAR_SUPPORT_SCRATCH_H

#include "base/buffer.h"

#include <stdio.h>

typedef struct {
    char text[1024];
} Path;

/* A name in the temporary folder; no file is made. */
Path scratch_path(const char *name);

Path scratch_write(const char *name, const char *text);
Path scratch_write_bytes(const char *name, const void *bytes, size_t count);

/* A file of the source tree, such as "protocol/README". */
Path source_path(const char *name);

/* The whole of any file. The caller destroys the buffer. */
Buffer file_contents(const char *path);
Buffer read_and_close(FILE *file);

#endif
