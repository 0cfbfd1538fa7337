#include "train/calibration.h"

#include "base/integer.h"
#include "rules/game.h"
#include "rules/start.h"

enum { TENTHS = 10 };

typedef struct {
    double positions;
    double called; /* the sum of their chances */
    double won;
} Bin;

/* Proofs are left out: they are never wrong, and would flatter the outer tenths. */
static void play_game(Searcher *searcher, const SearchRequest *request, uint64_t seed,
                      Bin bins[TENTHS]) {
    Position position;
    position_start(&position, START_RANDOM, seed);
    searcher_forget(searcher);
    double chances[MAX_TURNS];
    int turns = 0;
    SearchReport report;
    for (;; turn_play(&position, report.lines[0].turns, NULL)) {
        searcher_think(searcher, &position, request, &report);
        if (score_is_proved(report.lines[0].score))
            break;
        chances[turns++] = score_winrate(report.lines[0].score);
    }
    for (bool won = score_is_loss(report.lines[0].score); turns-- > 0; won = !won) {
        Bin *bin = &bins[int_min((int)(chances[turns] * (double)TENTHS), TENTHS - 1)];
        bin->positions++;
        bin->called += chances[turns];
        bin->won += won;
    }
}

void calibration_report(Searcher *searcher, const SearchRequest *request, uint64_t games,
                        Random *random, FILE *stream) {
    Bin bins[TENTHS] = {0};
    for (uint64_t game = 0; game < games; game++)
        play_game(searcher, request, random_next(random), bins);
    fprintf(stream, "positions  called     won\n");
    for (const Bin *bin = bins; bin < bins + TENTHS; bin++)
        if (bin->positions > 0)
            fprintf(stream, "%9.0f  %5.1f%%  %5.1f%%\n", bin->positions,
                    100 * bin->called / bin->positions, 100 * bin->won / bin->positions);
}
