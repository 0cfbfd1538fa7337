#include "match/statistics/standings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REPETITION_SLOTS = 1 << 16 };

/* How often one game has been seen. */
typedef struct Repetition {
    uint32_t key;
    int count;
} Repetition;

bool standings_init(Standings *standings, const Settings *settings, Error *error) {
    size_t cells = (size_t)settings->engine_count * (size_t)settings->engine_count;
    *standings = (Standings){
        .settings = settings,
        .wins = calloc(cells, sizeof(uint64_t)),
        .pairs = calloc(cells, sizeof(Sample)),
        .repetitions = calloc(REPETITION_SLOTS, sizeof(Repetition)),
    };
    return (standings->wins && standings->pairs && standings->repetitions) ||
           fail(error, "out of memory");
}

void standings_destroy(Standings *standings) {
    free(standings->wins);
    free(standings->pairs);
    free(standings->results);
    free(standings->repetitions);
    *standings = (Standings){0};
}

bool standings_has(const Standings *standings, int number) {
    return (size_t)number < standings->results_size && standings->results[number];
}

static int cell_of(const Standings *standings, int engine, int other) {
    return engine * standings->settings->engine_count + other;
}

uint64_t standings_wins(const Standings *standings, int winner, int loser) {
    return standings->wins[cell_of(standings, winner, loser)];
}

const Sample *standings_pairs(const Standings *standings, int engine, int other) {
    return &standings->pairs[cell_of(standings, engine, other)];
}

SprtState standings_sprt(const Standings *standings) {
    return sprt_state(&standings->settings->sprt, standings_pairs(standings, 0, 1));
}

static bool make_room(Standings *standings, int number, Error *error) {
    if ((size_t)number < standings->results_size)
        return true;
    size_t size = (size_t)number + (size_t)number / 4 + 1024;
    uint8_t *results = realloc(standings->results, size);
    if (!results)
        return fail(error, "out of memory");
    memset(results + standings->results_size, 0, size - standings->results_size);
    standings->results = results;
    standings->results_size = size;
    return true;
}

static uint64_t game_key(const Standings *standings, const GameId *id, const Game *game) {
    Position start;
    game_start(game, &start);
    int seating = cell_of(standings, id->engines[WHITE], id->engines[BLACK]);
    uint64_t key = random_mix(position_key(&start) + (uint64_t)seating);
    for (const Step *step = game->steps; step < game->steps + game->step_count; step++)
        key = random_mix(key + (uint64_t)step->turn.first * ACTION_CODES + step->turn.second);
    return key;
}

/* The table never grows. Of the games that share a slot it follows the one with the least key,
 * which is the same in whatever order they come. */
static void count_repeats(Standings *standings, uint64_t key) {
    Repetition *slot = &standings->repetitions[key % REPETITION_SLOTS];
    uint32_t rest = (uint32_t)(key >> 32);
    if (slot->count && rest == slot->key) {
        slot->count++;
        standings->repeats++;
    } else if (!slot->count || rest < slot->key) {
        standings->repeats -= slot->count ? slot->count - 1 : 0;
        *slot = (Repetition){rest, 1};
    }
}

bool standings_add(Standings *standings, const GameResult *played, const Game *game, Error *error) {
    const GameId *id = &played->id;
    if (!make_room(standings, id->number, error))
        return false;
    int winner = id->engines[played->result.winner];
    int loser = id->engines[opponent(played->result.winner)];
    uint8_t result = (uint8_t)(1 + played->result.winner);
    standings->results[id->number] = result;
    if (standings_has(standings, id->number ^ 1)) {
        /* The same colour winning both games means that each engine won one. */
        int cell = standings->results[id->number ^ 1] == result ? CELLS / 2 : CELLS - 1;
        standings->pairs[cell_of(standings, winner, loser)].counts[cell]++;
        standings->pairs[cell_of(standings, loser, winner)].counts[CELLS - 1 - cell]++;
    }
    standings->games++;
    standings->white_wins += played->result.winner == WHITE;
    standings->wins[cell_of(standings, winner, loser)]++;
    standings->stats[loser].losses[played->result.reason]++;
    if (id->round > standings->last_round)
        standings->last_round = id->round;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        TimeUsed *used = &standings->stats[id->engines[colour]].used;
        used->turns += played->used[colour].turns;
        if (used->time <= INT64_MAX - played->used[colour].time)
            used->time += played->used[colour].time;
    }
    count_repeats(standings, game_key(standings, id, game));
    return true;
}

static int compare_ranks(const void *left, const void *right) {
    const Rank *one = left;
    const Rank *other = right;
    long lead = lround(100 * one->rating) - lround(100 * other->rating);
    return lead ? (lead < 0) - (lead > 0) : one->engine - other->engine;
}

void standings_rank(const Standings *standings, Rank *ranks) {
    int count = standings->settings->engine_count;
    double ratings[MAX_ENGINES];
    fit_ratings(count, standings->wins, ratings);
    for (int engine = 0; engine < count; engine++) {
        Rank *rank = &ranks[engine];
        *rank = (Rank){.engine = engine, .rating = ratings[engine]};
        for (int other = 0; other < count; other++) {
            rank->wins += standings_wins(standings, engine, other);
            rank->losses += standings_wins(standings, other, engine);
            for (int cell = 0; cell < CELLS; cell++)
                rank->pairs.counts[cell] += standings_pairs(standings, engine, other)->counts[cell];
        }
    }
    qsort(ranks, (size_t)count, sizeof *ranks, compare_ranks);
}
