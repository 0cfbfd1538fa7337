#include "match/statistics/standings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPETITION_SLOTS = 1 << 16 };

/* How often one game has been seen. */
typedef struct Repetition {
    uint32_t key;
    int count;
} Repetition;

bool standings_init(Standings *standings, Error *error) {
    *standings = (Standings){
        .anchor = NO_ANCHOR,
        .engines = calloc(MAX_RATED, sizeof(EngineStats)),
        .table = calloc(1, sizeof(CrossTable)),
        .repetitions = calloc(REPETITION_SLOTS, sizeof(Repetition)),
    };
    return (standings->engines && standings->table && standings->repetitions) ||
           fail(error, "out of memory");
}

void standings_destroy(Standings *standings) {
    free(standings->engines);
    free(standings->table);
    free(standings->repetitions);
    *standings = (Standings){0};
}

int standings_find(const Standings *standings, const char *name) {
    int engine = standings->engine_count - 1;
    while (engine >= 0 && strcmp(standings->engines[engine].name, name) != 0)
        engine--;
    return engine;
}

int standings_engine(Standings *standings, const char *name) {
    int engine = standings_find(standings, name);
    if (engine >= 0 || standings->engine_count == MAX_RATED)
        return engine;
    snprintf(standings->engines[standings->engine_count].name, NAME_SIZE, "%s", name);
    return standings->engine_count++;
}

static void meet(Standings *standings, int one, int other) {
    standings->engines[one].meets[other] = standings->engines[other].meets[one] = true;
}

void standings_expect(Standings *standings, const Settings *settings) {
    standings->seed = settings->seed;
    standings->has_sprt = settings->has_sprt;
    standings->sprt = settings->sprt;
    for (int pairing = 0; pairing < schedule_pairings(settings); pairing++) {
        GameId id = schedule_game(settings, GAMES_PER_PAIR * pairing);
        int first = standings_engine(standings, settings->engines[id.engines[WHITE]].name);
        int second = standings_engine(standings, settings->engines[id.engines[BLACK]].name);
        if (first >= 0 && second >= 0)
            meet(standings, first, second);
    }
}

uint64_t standings_wins(const Standings *standings, int winner, int loser) {
    return standings->table->cells[winner][loser].wins;
}

const Sample *standings_pairs(const Standings *standings, int engine, int other) {
    return &standings->table->cells[engine][other].pairs;
}

SprtState standings_sprt(const Standings *standings) {
    return sprt_state(&standings->sprt, standings_pairs(standings, 0, 1));
}

bool standings_next_pairing(const Standings *standings, int *first, int *second) {
    for (; *first < standings->engine_count; *second = ++*first)
        while (++*second < standings->engine_count)
            if (standings->engines[*first].meets[*second])
                return true;
    return false;
}

uint64_t game_key(const GameId *id, const Game *game) {
    Position start;
    game_start(game, &start);
    int seating = id->engines[WHITE] * MAX_RATED + id->engines[BLACK];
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

void standings_add(Standings *standings, const GameResult *played, const Game *game,
                   Colour other_winner) {
    const GameId *id = &played->id;
    int winner = id->engines[played->result.winner];
    int loser = id->engines[opponent(played->result.winner)];
    HeadToHead *won = &standings->table->cells[winner][loser];
    won->wins++;
    if (other_winner != COLOURS) {
        /* The same colour winning both games means that each engine won one. */
        int cell = other_winner == played->result.winner ? CELLS / 2 : CELLS - 1;
        won->pairs.counts[cell]++;
        standings->table->cells[loser][winner].pairs.counts[CELLS - 1 - cell]++;
    }
    meet(standings, winner, loser);
    standings->games++;
    standings->white_wins += played->result.winner == WHITE;
    standings->adjudicated += played->result.reason == REASON_ADJUDICATION;
    standings->engines[loser].losses[played->result.reason]++;
    if (id->round > standings->last_round)
        standings->last_round = id->round;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        TimeUsed *used = &standings->engines[id->engines[colour]].used;
        used->turns += played->used[colour].turns;
        if (used->time <= INT64_MAX - played->used[colour].time)
            used->time += played->used[colour].time;
    }
    count_repeats(standings, game_key(id, game));
}

static int compare_ranks(const void *left, const void *right) {
    const Rank *one = left;
    const Rank *other = right;
    long lead = one->rating.linked - other->rating.linked;
    if (!lead)
        lead = lround(100 * one->rating.elo) - lround(100 * other->rating.elo);
    return lead ? (lead < 0) - (lead > 0) : one->engine - other->engine;
}

void standings_rank(const Standings *standings, Rank *ranks) {
    int count = standings->engine_count;
    Rating ratings[MAX_RATED];
    fit_ratings(standings->table, count, standings->anchor, ratings);
    for (int engine = 0; engine < count; engine++) {
        Rank *rank = &ranks[engine];
        *rank = (Rank){.engine = engine, .rating = ratings[engine]};
        rank->rating.elo += standings->anchor_rating;
        rank->rating.linked |= !standings->pooled; /* a match will link them */
        for (int other = 0; other < count; other++) {
            rank->wins += standings_wins(standings, engine, other);
            rank->losses += standings_wins(standings, other, engine);
            for (int cell = 0; cell < CELLS; cell++)
                rank->pairs.counts[cell] += standings_pairs(standings, engine, other)->counts[cell];
        }
    }
    qsort(ranks, (size_t)count, sizeof *ranks, compare_ranks);
}
