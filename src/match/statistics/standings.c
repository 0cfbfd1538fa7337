#include "match/statistics/standings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool standings_init(Standings *standings, Error *error) {
    *standings = (Standings){
        .anchor = NO_ANCHOR,
        .engines = calloc(MAX_RATED, sizeof(EngineStats)),
        .table = calloc(1, sizeof(CrossTable)),
    };
    return (standings->engines && standings->table) || fail(error, "out of memory");
}

void standings_destroy(Standings *standings) {
    for (int engine = 0; engine < standings->engine_count; engine++)
        buffer_destroy(&standings->engines[engine].command);
    free(standings->engines);
    free(standings->table);
    key_map_destroy(&standings->seen);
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
    EngineStats *stats = &standings->engines[standings->engine_count];
    snprintf(stats->name, sizeof stats->name, "%s", name);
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
    return standings->engines[winner].wins[loser];
}

const Sample *standings_pairs(const Standings *standings, int engine, int other) {
    return &standings->table->pairs[engine][other];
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

/* Its lowest bit is the winner, which is all else that a pair needs of its first game. */
uint64_t game_key(const GameResult *played, const Game *game, int plies) {
    Position start = game->position;
    if (plies < game->step_count)
        position_restore(&start, &game->steps[plies].before);
    int seating = played->id.engines[WHITE] * MAX_RATED + played->id.engines[BLACK];
    uint64_t key = key_combine(position_key(&start), (uint64_t)seating);
    for (int step = plies; step < game->step_count; step++) {
        Turn turn = game->steps[step].turn;
        key = random_mix(key + (uint64_t)turn.first * ACTION_CODES + turn.second);
    }
    return ((key | 2) & ~(uint64_t)1) | played->result.winner;
}

/* Counts a key in `repeats` if it has been seen before. */
static bool note_key(Standings *standings, uint64_t key, int *repeats, Error *error) {
    *repeats += key_map_get(&standings->seen, random_mix(key)) != 0;
    return key_map_put(&standings->seen, random_mix(key), true, error);
}

static bool add_pair(Standings *standings, int winner, int loser, uint64_t key, uint64_t other_key,
                     Error *error) {
    int repeats = 0;
    if (!note_key(standings, key + other_key, &repeats, error))
        return false;
    standings->repeated_pairs += repeats;
    standings->repeats_in_a_row = repeats ? standings->repeats_in_a_row + 1 : 0;
    if (repeats)
        return true;
    /* The same colour winning both games means that each engine won one. */
    int cell = (key & 1) == (other_key & 1) ? CELLS / 2 : CELLS - 1;
    standings->table->pairs[winner][loser].counts[cell]++;
    standings->table->pairs[loser][winner].counts[CELLS - 1 - cell]++;
    return true;
}

bool standings_add(Standings *standings, const GameResult *played, uint64_t key, uint64_t other_key,
                   Error *error) {
    const GameId *id = &played->id;
    int winner = id->engines[played->result.winner];
    int loser = id->engines[opponent(played->result.winner)];
    standings->engines[winner].wins[loser]++;
    meet(standings, winner, loser);
    standings->games++;
    standings->white_wins += played->result.winner == WHITE;
    standings->adjudicated += played->result.reason == REASON_ADJUDICATION;
    standings->engines[loser].losses[played->result.reason]++;
    if (id->round > standings->last_round)
        standings->last_round = id->round;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        EngineStats *stats = &standings->engines[id->engines[colour]];
        int rating = played->ratings[colour];
        if (rating)
            stats->rating = !stats->rated_games++ || stats->rating == rating ? rating : -1;
        else
            stats->unrated_games += played->used[colour].turns > 0;
        TimeUsed *used = &stats->used;
        used->turns += played->used[colour].turns;
        if (used->time <= INT64_MAX - played->used[colour].time)
            used->time += played->used[colour].time;
    }
    return note_key(standings, key, &standings->repeated_games, error) &&
           (!other_key || add_pair(standings, winner, loser, key, other_key, error));
}

static int compare_ranks(const void *left, const void *right) {
    const Rank *one = left;
    const Rank *other = right;
    long lead = one->rating.linked - other->rating.linked;
    if (!lead)
        lead = lround(100 * one->rating.elo) - lround(100 * other->rating.elo);
    return lead ? (lead < 0) - (lead > 0) : one->engine - other->engine;
}

/* On a busy machine a clock may cut a turn short in a few games. */
static bool is_fixed(const EngineStats *stats) {
    return stats->rating > 0 && stats->rated_games >= 9 * stats->unrated_games;
}

/* The ranks are in the order of the engines. */
static void put_on_scale(const Standings *standings, Rank *ranks) {
    FixedRating anchors[MAX_RATED];
    int anchor_count = 0;
    for (int engine = 0; engine < standings->engine_count; engine++) {
        ranks[engine].fixed = is_fixed(&standings->engines[engine]);
        if (ranks[engine].fixed)
            anchors[anchor_count++] = (FixedRating){engine, standings->engines[engine].rating};
    }
    if (!anchor_count)
        return;
    Rating ratings[MAX_RATED];
    fit_ratings(standings->table, standings->engine_count, anchors, anchor_count, ratings);
    for (int engine = 0; engine < standings->engine_count; engine++)
        ranks[engine].on_scale = ratings[engine];
}

void standings_rank(const Standings *standings, Rank *ranks) {
    int count = standings->engine_count;
    Rating ratings[MAX_RATED];
    FixedRating anchor = {standings->anchor, standings->anchor_rating};
    fit_ratings(standings->table, count, &anchor, anchor.engine != NO_ANCHOR, ratings);
    for (int engine = 0; engine < count; engine++) {
        Rank *rank = &ranks[engine];
        *rank = (Rank){.engine = engine, .rating = ratings[engine]};
        rank->rating.linked |= !standings->pooled; /* a match will link them */
        for (int other = 0; other < count; other++) {
            rank->wins += standings_wins(standings, engine, other);
            rank->losses += standings_wins(standings, other, engine);
            for (int cell = 0; cell < CELLS; cell++)
                rank->pairs.counts[cell] += standings_pairs(standings, engine, other)->counts[cell];
        }
    }
    put_on_scale(standings, ranks);
    qsort(ranks, (size_t)count, sizeof *ranks, compare_ranks);
}
