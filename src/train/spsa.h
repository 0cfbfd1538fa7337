/* Tunes the search's constants by self-play (simultaneous perturbation): all are nudged at once,
 * each its own random way, the two opposite settings play a pair, and all drift toward the winner.
 */
#ifndef TZAAR_TRAIN_SPSA_H
#define TZAAR_TRAIN_SPSA_H

#include "train/duel.h"

#include <stdio.h>

/* Applies "NAME=VALUE,NAME=VALUE...". */
bool tuning_parse(const char *text, SearchParameters *tuning, Error *error);

/* Prints the constants ten times along the way, in the form that tuning_parse reads. */
void spsa_tune(Duellist duellists[2], SearchParameters *tuning, int stacks, int pairs,
               Random *random, FILE *progress);

#endif
