/* The ways to start a game. */
#ifndef TZAAR_RULES_START_H
#define TZAAR_RULES_START_H

#include "rules/position.h"

typedef enum { START_FIXED, START_RANDOM, START_TOURNAMENT, START_BALANCED, STARTS } Start;

enum { BOOK_SIZE = 5000 }; /* the balanced starts; a seed picks one by its remainder */

#define START_NAMES "fixed, random, balanced or tournament"

const char *start_name(Start start);
bool start_parse(const char *text, Start *start);

static inline bool start_takes_seed(Start start) {
    return start == START_RANDOM || start == START_BALANCED;
}

/* A seed gives the same board in every release. */
void position_start(Position *position, Start start, uint64_t seed);

#endif
