#include "match/games/starts.h"

enum { DRAWS_PER_TURN = 64, SHUFFLE_PASSES = 4 };

static Random round_random(uint64_t seed, int round) {
    return (Random){random_mix(random_mix(seed) + (uint64_t)round)};
}

/* False if every turn drawn would end the game: that is for the engines to do. */
static bool play_random_turn(Game *game, Random *random) {
    for (int draw = 0; draw < DRAWS_PER_TURN; draw++) {
        game_play(game, turn_random(&game->position, random), NULL);
        if (!position_is_over(&game->position))
            return true;
        game_undo(game);
    }
    return false;
}

static void play_random_turns(const Position *start, int plies, Random *random, Game *game) {
    game_init(game, start);
    while (game->step_count < plies && play_random_turn(game, random))
        continue;
}

/* A permutation of the numbers below `count`, without a table: a Feistel network on enough bits,
 * applied again until the result is in range. */
static size_t shuffle(size_t index, size_t count, uint64_t seed) {
    int half = 1;
    while ((uint64_t)1 << 2 * half < count)
        half++;
    uint64_t mask = ((uint64_t)1 << half) - 1;
    uint64_t value = index;
    do {
        Random keys = {seed};
        for (int pass = 0; pass < SHUFFLE_PASSES; pass++) {
            uint64_t low = value & mask;
            value = low << half | ((value >> half ^ random_mix(low + random_next(&keys))) & mask);
        }
    } while (value >= count);
    return (size_t)value;
}

static size_t choose_opening(const Settings *settings, int round, size_t count) {
    size_t index = ((size_t)(round - 1) + (size_t)(settings->first_opening - 1)) % count;
    return settings->shuffled || settings->balanced ? shuffle(index, count, settings->seed) : index;
}

void start_round(const Settings *settings, const Openings *openings, int round, Game *game) {
    Random random = round_random(settings->seed, round);
    Position start;
    if (openings->count)
        position_restore(&start,
                         &openings->layouts[choose_opening(settings, round, openings->count)]);
    else if (settings->balanced)
        position_start(&start, START_BALANCED, choose_opening(settings, round, BOOK_SIZE));
    else
        position_start(&start, settings->start, random_next(&random));
    play_random_turns(&start, settings->plies, &random, game);
}
