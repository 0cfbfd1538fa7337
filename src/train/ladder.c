#include "train/ladder.h"

#include "base/integer.h"
#include "eval/weights.h"
#include "rating/statistics.h"

#include <inttypes.h>
#include <math.h>

enum { WIDEST_LEAD = 1000, COSTLY_RUNGS = 2, MOST_DOUBLINGS = 5 };

static int lead_of(Duellist sides[2], int stacks, uint64_t games, Random *random, FILE *progress) {
    Sample pairs = {0};
    while (GAMES_PER_PAIR * sample_size(&pairs) < games)
        pairs.counts[2 * duel_pair(sides, stacks, random_next(random))]++;
    Estimate estimate = sample_estimate(&pairs, GAMES_PER_PAIR);
    fprintf(progress, "%+.0f +- %.0f Elo in %" PRIu64 " games\n", estimate.elo, estimate.elo_margin,
            GAMES_PER_PAIR * sample_size(&pairs));
    return int_clamp((int)lround(estimate.elo), -WIDEST_LEAD, WIDEST_LEAD);
}

void ladder_measure(const Duellist duellists[2], Network *network, int stacks, uint64_t games,
                    Random *random, FILE *progress) {
    /* While it is measured, the rating MIN_RATING + N plays as rung N alone. */
    int16_t *ratings = network->calibration.rung_ratings;
    for (int rung = 0; rung < RUNGS; rung++)
        ratings[rung] = (int16_t)(MIN_RATING + rung);
    Duellist sides[2] = {{.searcher = duellists[0].searcher,
                          .request.evaluation.network = network,
                          .start = START_MIXED},
                         {.searcher = duellists[1].searcher}};

    int measured[RUNGS];
    for (int rung = 0; rung < RUNGS; rung++) {
        int rival =
            int_clamp(network_builtin()->calibration.rung_ratings[rung], MIN_RATING, MAX_RATING);
        sides[0].request.rating = MIN_RATING + rung;
        sides[1].request.rating = rival;
        fprintf(progress, "scale: rung %d against the built-in %d: ", rung, rival);
        int doublings = int_clamp(RUNGS - COSTLY_RUNGS - rung, 0, MOST_DOUBLINGS);
        measured[rung] = rival + lead_of(sides, stacks, games << doublings, random, progress);
    }
    fputs("scale: the rungs are at", progress);
    for (int rung = 0; rung < RUNGS; rung++) {
        ratings[rung] =
            (int16_t)(rung ? int_max(measured[rung], ratings[rung - 1] + 1) : measured[0]);
        fprintf(progress, " %d", ratings[rung]);
    }
    fputc('\n', progress);
    if (ratings[0] > MIN_RATING || ratings[RUNGS - 1] < MAX_RATING)
        fprintf(progress, "scale: a rating beyond those plays as the nearest of them\n");
}
