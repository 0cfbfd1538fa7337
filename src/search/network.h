/* The evaluation network's weights, and their file. */
#ifndef TZAAR_SEARCH_NETWORK_H
#define TZAAR_SEARCH_NETWORK_H

#include "base/error.h"

typedef struct Network Network;

/* The one that is built into the program. */
const Network *network_builtin(void);

/* Null, with the cause, for a file that is missing, damaged or foreign. */
Network *network_load(const char *path, Error *error);
void network_destroy(Network *network);

#endif
