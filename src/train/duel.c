#include "train/duel.h"

#include <time.h>

/* This thread's own time, which other load on the machine does not stretch. */
static Micros thread_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

/* Hasty games from random starts, until one is still even with at most this many stacks. */
static Position even_start(Searcher *searcher, int stacks, uint64_t seed) {
    enum { HASTY_NODES = 60, JUDGING_NODES = 600, EVEN_SCORE = 110 };
    Random random = {seed};
    for (;;) {
        Position position;
        position_start(&position, START_RANDOM, random_next(&random));
        searcher_forget(searcher);
        for (bool late = false; !late && !position_is_over(&position);) {
            late = set_size(position_occupied(&position)) <= stacks;
            SearchRequest request = {.nodes = late ? JUDGING_NODES : HASTY_NODES};
            SearchReport report;
            searcher_think(searcher, &position, &request, &report);
            if (late && abs(report.lines[0].score) <= EVEN_SCORE)
                return position;
            turn_play(&position, report.lines[0].turns, NULL);
        }
    }
}

void duel_start(Position *position, Start start, uint64_t seed) {
    if (start == START_MIXED)
        start = random_mix(seed) % 2 ? START_BALANCED : START_RANDOM;
    position_start(position, start, seed);
}

Colour duel_game(Duellist *by_colour[COLOURS], const Position *start, uint64_t seed, GameLog *log) {
    Position position = *start;
    Micros left[COLOURS] = {by_colour[WHITE]->clock, by_colour[BLACK]->clock};
    Random random = {seed};
    bool proved[COLOURS] = {false, false};
    searcher_forget(by_colour[WHITE]->searcher);
    searcher_forget(by_colour[BLACK]->searcher);
    if (log)
        log->end = log->turns;
    while (!position_is_over(&position)) {
        Duellist *mover = by_colour[position.mover];
        if (position.phase == PHASE_PLACE && mover->places_at_random) {
            action_play(&position, turn_random(&position, &random).first);
            continue;
        }
        if ((mover->forgets || mover->request.rating) && !proved[position.mover])
            searcher_forget(mover->searcher);
        SearchReport report;
        mover->request.seed = seed;
        ClockState clock = {.left = left[position.mover], .increment = mover->clock / 100};
        if (mover->clock)
            mover->request.budget = budget_for_turn(&clock, 0, &position);
        Micros started = thread_time();
        searcher_think(mover->searcher, &position, &mover->request, &report);
        Micros spent = thread_time() - started;
        left[position.mover] += clock.increment - spent;
        mover->thought += spent;
        mover->nodes += report.nodes;
        mover->turns++;
        const Line *line = report.lines;
        proved[position.mover] = score_is_proved(line->score);
        if (log)
            *log->end++ = (LoggedTurn){position, line->score, line->winrate};
        /* A proof saves playing the game out, unless it is weak play's, which may yet lose it. */
        if (score_is_win(line->score) && !mover->request.rating)
            return position.mover;
        if (!turn_play(&position, report.lines[0].turns, NULL))
            return opponent(position.mover);
    }
    return position_outcome(&position).winner;
}

int duel_pair(Duellist duellists[2], int stacks, uint64_t seed) {
    Position start;
    bool placed = duellists[0].places_at_random || duellists[1].places_at_random;
    if (stacks && !placed)
        start = even_start(duellists->searcher, stacks, seed);
    else
        duel_start(&start, placed ? START_TOURNAMENT : duellists->start, seed);
    return (duel_game((Duellist *[]){&duellists[0], &duellists[1]}, &start, seed, NULL) == WHITE) +
           (duel_game((Duellist *[]){&duellists[1], &duellists[0]}, &start, seed, NULL) == BLACK);
}
