/* The three ways to start a game. */
#ifndef TZAAR_RULES_START_H
#define TZAAR_RULES_START_H

#include "rules/position.h"

typedef enum { START_FIXED, START_RANDOM, START_TOURNAMENT, STARTS } Start;

/* "fixed", "random" or "tournament". */
const char *start_name(Start start);
bool start_parse(const char *text, Start *start);

/* Only START_RANDOM uses the seed, which gives the same board in every release. */
void position_start(Position *position, Start start, uint64_t seed);

#endif
