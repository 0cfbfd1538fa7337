/* Analyses a position on each thread, and prints the results in the order of the input. */
#ifndef TZAAR_PROGRAMS_TZAAR_ANALYZE_BATCH_H
#define TZAAR_PROGRAMS_TZAAR_ANALYZE_BATCH_H

#include "programs/tzaar/analyze_input.h"
#include "search/searcher.h"

typedef struct {
    char *const *paths;
    int path_count;
    int threads;
    int hash_mib;
    /* Appends the position's line. All threads call it at once, each with its own searcher. */
    void (*analyze)(const void *context, Searcher *searcher, const InputPosition *input,
                    Buffer *out);
    const void *context;
} AnalysisBatch;

/* It goes on after bad input, but fails in the end. */
bool batch_analyze(const AnalysisBatch *settings, Error *error);

#endif
