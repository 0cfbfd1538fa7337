/* What the tests of the review share: games between ratings, and what every review must hold. */
#ifndef TZAAR_TESTS_REVIEW_REVIEWING_H
#define TZAAR_TESTS_REVIEW_REVIEWING_H

#include "review/review.h"
#include "rules/start.h"

/* In place of a level. */
enum { RANDOM_PLAYER = 0 };

extern Searcher *searcher;
extern Record record;
extern Review review;

int reviewing_set_up(void **state);
int reviewing_tear_down(void **state);

/* Each fills in `record`. The players of a game have no names. */
void load(const char *name, uint64_t game);
void play_game(Start start, uint64_t seed, int white_level, int black_level);

/* Reviews `record` into `review`, and checks that with assert_coherent. */
void review_with(uint64_t nodes, StrengthChoice strength);

/* The chances add up, the proofs are true, each reason is true of its lines, and every win at once
 * that could have been avoided is marked. */
void assert_coherent(void);

int marks_of(Colour colour);

#endif
