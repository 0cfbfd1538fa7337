#include "train/duel.h"

#include "rules/start.h"

#include <time.h>

/* This thread's own time, which other load on the machine does not stretch. */
static Micros thread_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static Colour play_game(Duellist *by_colour[COLOURS], uint64_t seed) {
    Position position;
    bool placed = by_colour[WHITE]->places_at_random || by_colour[BLACK]->places_at_random;
    position_start(&position, placed ? START_TOURNAMENT : START_RANDOM, seed);
    Random random = {seed};
    searcher_forget(by_colour[WHITE]->searcher);
    searcher_forget(by_colour[BLACK]->searcher);
    while (!position_is_over(&position)) {
        Duellist *mover = by_colour[position.mover];
        if (position.phase == PHASE_PLACE && mover->places_at_random) {
            action_play(&position, turn_random(&position, &random).first);
            continue;
        }
        SearchReport report;
        mover->request.seed = seed;
        Micros started = thread_time();
        searcher_think(mover->searcher, &position, &mover->request, &report);
        mover->thought += thread_time() - started;
        mover->nodes += report.nodes;
        mover->turns++;
        /* A proof saves playing the game out. */
        if (score_is_win(report.lines[0].score))
            return position.mover;
        if (!turn_play(&position, report.lines[0].turns, NULL))
            return opponent(position.mover);
    }
    return position_outcome(&position).winner;
}

int duel_pair(Duellist duellists[2], uint64_t seed) {
    return (play_game((Duellist *[]){&duellists[0], &duellists[1]}, seed) == WHITE) +
           (play_game((Duellist *[]){&duellists[1], &duellists[0]}, seed) == BLACK);
}
