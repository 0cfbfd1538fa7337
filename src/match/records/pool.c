#include "match/records/pool.h"

#include "match/notice.h"
#include "match/records/config.h"

#include <string.h>

static uint64_t hash(ConfigPart part) {
    uint64_t key = 0xcbf29ce484222325U; /* FNV-1a */
    for (size_t at = 0; at < part.length; at++)
        key = (key ^ (unsigned char)part.text[at]) * 0x100000001b3U;
    return random_mix(key);
}

static uint64_t combine(uint64_t key, uint64_t more) {
    return random_mix(random_mix(key) + more);
}

/* What follows "-engine name=NAME". */
static const char *after_name(const char *command) {
    const char *rest =
        strstr(command, " cmd=") ? strstr(command, " cmd=") : strstr(command, " tcp=");
    return rest ? rest + 1 : command;
}

static bool check_command(RatingPool *pool, const Standings *standings, int engine,
                          ConfigPart command, Error *error) {
    uint64_t key = hash(command);
    if (key_set_has(&pool->seen, key))
        return true;
    Buffer text = {0};
    Buffer *first = &pool->commands[engine];
    buffer_append(first->length ? &text : first, command.text, command.length);
    if (text.length)
        notice("warning: the name %s stands for different commands, which are rated as one: \"%s\" "
               "and \"%s\"",
               standings->engines[engine].name, after_name(first->data), after_name(text.data));
    buffer_destroy(&text);
    return key_set_add(&pool->seen, key, error);
}

/* A match that was played again fills each slot again: `copy` counts those. */
static uint64_t result_key(uint64_t slot, uint64_t copy, Colour winner) {
    return combine(slot, copy * COLOURS + winner);
}

static Colour winner_of(const RatingPool *pool, uint64_t slot, uint64_t copy) {
    Colour winner = WHITE;
    while (winner < COLOURS && !key_set_has(&pool->seen, result_key(slot, copy, winner)))
        winner++;
    return winner;
}

bool rating_pool_add(RatingPool *pool, Standings *standings, const char *config,
                     const int stored[COLOURS], const GameResult *played, const Game *game,
                     bool *duplicate, Error *error) {
    uint64_t engines[COLOURS];
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        ConfigPart engine = config_engine(config, stored[colour]);
        engines[colour] = hash(engine);
        if (!check_command(pool, standings, played->id.engines[colour], config_command(engine),
                           error))
            return false;
    }
    uint64_t start = combine(hash(config_starts(config)), (uint64_t)played->id.round);
    uint64_t slot = combine(combine(start, engines[WHITE]), engines[BLACK]);
    uint64_t other_slot = combine(combine(start, engines[BLACK]), engines[WHITE]);
    uint64_t identity = combine(slot, game_key(&played->id, game));
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        identity = combine(identity, (uint64_t)played->used[colour].time);
    *duplicate = key_set_has(&pool->seen, identity);
    if (*duplicate)
        return true;
    uint64_t copy = 0;
    while (winner_of(pool, slot, copy) != COLOURS)
        copy++;
    standings_add(standings, played, game, winner_of(pool, other_slot, copy));
    return key_set_add(&pool->seen, identity, error) &&
           key_set_add(&pool->seen, result_key(slot, copy, played->result.winner), error);
}

void rating_pool_destroy(RatingPool *pool) {
    key_set_destroy(&pool->seen);
    for (int engine = 0; engine < MAX_RATED; engine++)
        buffer_destroy(&pool->commands[engine]);
}
