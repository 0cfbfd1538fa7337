/* The evaluation network's weights, and their file. */
#ifndef TZAAR_EVAL_NETWORK_H
#define TZAAR_EVAL_NETWORK_H

#include "base/buffer.h"

#include <stdio.h>

typedef struct Network Network;

/* The one that is built into the program. */
const Network *network_builtin(void);

/* Null, with the cause, for a file that is missing, damaged or foreign. */
Network *network_load(const char *path, Error *error);
Network *network_read(FILE *file, Error *error);
void network_destroy(Network *network);

/* Appends the bytes of its file. */
void network_encode(const Network *network, Buffer *bytes);

#endif
