/* What an engine says of its last search. */
#ifndef TZAAR_MATCH_PLAYERS_SEARCH_INFO_H
#define TZAAR_MATCH_PLAYERS_SEARCH_INFO_H

#include "base/buffer.h"

#include <stdint.h>

typedef enum {
    INFO_SCORE,
    INFO_WIN,
    INFO_LOSS,
    INFO_DEPTH,
    INFO_NODES,
    INFO_RATING,
    INFO_KEYS
} InfoKey;

extern const char *const INFO_NAMES[INFO_KEYS];

/* All zeros say nothing. */
typedef struct {
    bool has[INFO_KEYS];
    int64_t values[INFO_KEYS];
} SearchInfo;

/* Takes what it knows from the first `info` line of any text, or from search_info_write's. */
SearchInfo search_info_parse(const char *text);
void search_info_write(const SearchInfo *info, Buffer *out);

/* For the engine's own side, with a proof beyond every estimate. False if it gave none. */
bool search_info_score(const SearchInfo *info, int64_t *score);

#endif
