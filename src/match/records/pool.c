#include "match/records/pool.h"

#include "match/records/config.h"

#include <stdio.h>
#include <string.h>

static uint64_t hash(ConfigPart part) {
    uint64_t key = 0xcbf29ce484222325U; /* FNV-1a */
    for (size_t at = 0; at < part.length; at++)
        key = (key ^ (unsigned char)part.text[at]) * 0x100000001b3U;
    return random_mix(key);
}

static uint64_t hash_text(const char *text) {
    return hash((ConfigPart){text, text ? strlen(text) : 0});
}

static uint64_t clock_key(const TimeControl *clock) {
    return key_combine(
        key_combine(key_combine(clock->kind, (uint64_t)clock->turns), (uint64_t)clock->time),
        (uint64_t)clock->increment);
}

static bool has_time_odds(const Settings *match) {
    for (int engine = 1; engine < match->engine_count; engine++)
        if (clock_key(&match->engines[engine].clock) != clock_key(&match->engines[0].clock))
            return true;
    return false;
}

/* All that makes an engine what it is. A seed does not, nor a clock that its opponents have too. */
static uint64_t identity_of(const EngineSettings *engine, bool time_odds) {
    uint64_t key = key_combine(hash_text(engine->name), hash_text(engine_location(engine)));
    key = key_combine(key, hash_text(engine->directory));
    for (int index = 0; index < engine->arguments.count; index++)
        key = key_combine(key, hash_text(engine->arguments.items[index]));
    for (int index = 0; index < engine->options.count; index++) /* in any order */
        if (!value_of(engine->options.items[index], "seed"))
            key += hash_text(engine->options.items[index]);
    return key_combine(key, time_odds ? clock_key(&engine->clock) : 0);
}

/* A second engine called "new" becomes "new (2)". Gives -1 if there is no room. */
static int add_engine(Standings *standings, const char *name) {
    int first = standings_find(standings, name);
    if (first < 0)
        return standings_engine(standings, name);
    char numbered[NAME_SIZE + 16];
    int number = 1;
    do
        snprintf(numbered, sizeof numbered, "%s (%d)", name, ++number);
    while (standings_find(standings, numbered) >= 0);
    int engine = standings_engine(standings, numbered);
    if (engine >= 0)
        standings->engines[first].has_namesake = standings->engines[engine].has_namesake = true;
    return engine;
}

/* Changes the number of an engine in its match to that in the standings. */
static bool identify(RatingPool *pool, Standings *standings, const Settings *match, int *number,
                     Error *error) {
    const EngineSettings *engine = &match->engines[*number];
    bool time_odds = has_time_odds(match);
    uint64_t key = pool->by_name ? hash_text(engine->name) : identity_of(engine, time_odds);
    uint64_t known = key_map_get(&pool->engines, key);
    if (known) {
        *number = (int)known - 1;
        return true;
    }
    *number = add_engine(standings, engine->name);
    if (*number < 0)
        return fail(error, "a report holds at most %d engines", MAX_RATED);
    Buffer *command = &standings->engines[*number].command;
    config_write_command(engine, time_odds, command);
    return command->failed ? fail(error, "out of memory")
                           : key_map_put(&pool->engines, key, (uint64_t)*number + 1, error);
}

bool rating_pool_add(RatingPool *pool, Standings *standings, const char *config,
                     const Settings *match, GameResult *played, const Game *game, bool *duplicate,
                     Error *error) {
    uint64_t engines[COLOURS];
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        int *number = &played->id.engines[colour];
        uint64_t flag = hash(config_engine(config, *number));
        if (!identify(pool, standings, match, number, error))
            return false;
        engines[colour] = key_combine(flag, (uint64_t)*number);
    }
    uint64_t start = key_combine(hash(config_starts(config)), (uint64_t)played->id.round);
    uint64_t slot = key_combine(key_combine(start, engines[WHITE]), engines[BLACK]);
    uint64_t other_slot = key_combine(key_combine(start, engines[BLACK]), engines[WHITE]);
    uint64_t content = game_key(played, game, match->plies);
    uint64_t with_times = key_combine(slot, content);
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        with_times = key_combine(with_times, (uint64_t)played->used[colour].time);
    *duplicate = key_map_get(&pool->games, with_times);
    if (*duplicate)
        return true;
    uint64_t run = 0; /* a match that was played again fills each slot again */
    while (key_map_get(&pool->games, key_combine(slot, run)))
        run++;
    uint64_t other_key = key_map_get(&pool->games, key_combine(other_slot, run));
    return standings_add(standings, played, content, other_key, error) &&
           key_map_put(&pool->games, with_times, content, error) &&
           key_map_put(&pool->games, key_combine(slot, run), content, error);
}

void rating_pool_destroy(RatingPool *pool) {
    key_map_destroy(&pool->engines);
    key_map_destroy(&pool->games);
}
