/* The evaluation network's weights, and their file. */
#ifndef TZAAR_EVAL_NETWORK_H
#define TZAAR_EVAL_NETWORK_H

#include "base/buffer.h"
#include "eval/score.h"

#include <stdio.h>

typedef struct Network Network;

/* What scores positions and orders actions. Zeroed, it is the built-in network. */
typedef struct {
    const Network *network;
    bool handwritten; /* in place of any network */
} Evaluation;

/* The one that is built into the program. */
const Network *network_builtin(void);

static inline Evaluation evaluation_resolve(Evaluation evaluation) {
    return (Evaluation){evaluation.network ? evaluation.network : network_builtin(),
                        evaluation.handwritten};
}

/* Null, with the cause, for a file that is missing, damaged or foreign. */
Network *network_load(const char *path, Error *error);
Network *network_read(FILE *file, Error *error);
void network_destroy(Network *network);

/* Appends the bytes of its file. It must not have been read from format 1. */
void network_encode(const Network *network, Buffer *bytes);

#endif
