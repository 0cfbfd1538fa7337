#include "train/ladder.h"

#include "base/integer.h"
#include "eval/weights.h"
#include "rating/statistics.h"
#include "search/levels.h"

#include <inttypes.h>
#include <math.h>

enum { ANCHORED_RUNG = 4, WIDEST_GAP = 1000 };

#define MORE_GAMES_A_RUNG_DOWN 1.6

/* Leads are larger from balanced starts than from random ones, so the scale lies between. */
static int lead_of(Duellist sides[2], int rung, uint64_t games, Random *random, FILE *progress) {
    double wanted = (double)games * pow(MORE_GAMES_A_RUNG_DOWN, RUNGS - 1 - int_max(rung, 3));
    Sample pairs = {0};
    for (uint64_t pair = 0; (double)(GAMES_PER_PAIR * pair) < wanted; pair++) {
        sides[0].start = mixed_start(pair);
        pairs.counts[2 * duel_pair(sides, 0, random_next(random))]++;
    }
    Estimate estimate = sample_estimate(&pairs, GAMES_PER_PAIR);
    fprintf(progress, "%+.0f +- %.0f Elo in %" PRIu64 " games\n", estimate.elo, estimate.elo_margin,
            GAMES_PER_PAIR * sample_size(&pairs));
    return int_clamp((int)lround(estimate.elo), -WIDEST_GAP, WIDEST_GAP);
}

void ladder_measure(const Duellist duellists[2], uint64_t games, Random *random,
                    int16_t ratings[RUNGS], FILE *progress) {
    /* With this copy, the rating MIN_RATING + N plays as rung N alone. */
    static Network numbered;
    numbered = *evaluation_resolve(duellists->request.evaluation).network;
    for (int rung = 0; rung < RUNGS; rung++)
        numbered.calibration.rung_ratings[rung] = (int16_t)(MIN_RATING + rung);
    Duellist sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = (Duellist){.searcher = duellists[i].searcher,
                              .request = {.evaluation.network = &numbered}};

    int heights[RUNGS] = {0};
    for (int rung = 1; rung < RUNGS; rung++) {
        sides[0].request.rating = MIN_RATING + rung;
        sides[1].request.rating = MIN_RATING + rung - 1;
        fprintf(progress, "scale: rung %d against rung %d: ", rung, rung - 1);
        heights[rung] =
            heights[rung - 1] + int_max(lead_of(sides, rung, games, random, progress), 1);
    }
    sides[0].request.rating = MIN_RATING + ANCHORED_RUNG;
    sides[1].request = (SearchRequest){.rating = LEVEL_4_RATING};
    fprintf(progress, "scale: rung %d against the built-in level 4: ", ANCHORED_RUNG);
    int anchored = LEVEL_4_RATING + lead_of(sides, 0, games, random, progress);
    fputs("scale: the rungs are at", progress);
    for (int rung = 0; rung < RUNGS; rung++) {
        ratings[rung] = (int16_t)(anchored + heights[rung] - heights[ANCHORED_RUNG]);
        fprintf(progress, " %d", ratings[rung]);
    }
    fputc('\n', progress);
    if (ratings[0] > MIN_RATING || ratings[RUNGS - 1] < MAX_RATING)
        fprintf(progress, "scale: a rating beyond those plays as the nearest of them\n");
}
