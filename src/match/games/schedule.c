#include "match/games/schedule.h"

enum { DRAWS_PER_TURN = 64 };

/* Pairings run 0-1, 0-2, ..., 1-2, ..., so a gauntlet is the start of a round robin. */
int schedule_pairings(const Settings *settings) {
    int count = settings->engine_count;
    return settings->gauntlet ? count - 1 : count * (count - 1) / 2;
}

static int games_per_round(const Settings *settings) {
    return GAMES_PER_PAIR * schedule_pairings(settings);
}

int schedule_max_rounds(const Settings *settings) {
    return MAX_GAMES / games_per_round(settings);
}

GameId schedule_game(const Settings *settings, int number) {
    int first = 0;
    int second = 1 + number % games_per_round(settings) / GAMES_PER_PAIR;
    while (second >= settings->engine_count) {
        first++;
        second -= settings->engine_count - first - 1;
    }
    GameId id = {.number = number, .round = 1 + number / games_per_round(settings)};
    id.engines[number & 1] = first;
    id.engines[~number & 1] = second;
    return id;
}

bool schedule_find(const Settings *settings, GameId *id) {
    bool swapped = id->engines[WHITE] > id->engines[BLACK];
    int first = id->engines[swapped];
    int second = id->engines[!swapped];
    int pairing = first * (2 * settings->engine_count - first - 1) / 2 + second - first - 1;
    if (first < 0 || first == second || pairing >= schedule_pairings(settings) || id->round < 1 ||
        id->round > schedule_max_rounds(settings))
        return false;
    id->number = (id->round - 1) * games_per_round(settings) + GAMES_PER_PAIR * pairing + swapped;
    return true;
}

bool schedule_in_shard(const Settings *settings, int round) {
    return (round - 1) % settings->shards == settings->shard - 1;
}

int schedule_share(const Settings *settings) {
    int rounds = (settings->rounds + settings->shards - settings->shard) / settings->shards;
    return rounds * games_per_round(settings);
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

void schedule_open_game(const Settings *settings, const Openings *openings, int round, Game *game) {
    Random random = {random_mix(random_mix(settings->seed) + (uint64_t)round)};
    Position start;
    if (openings->count)
        position_restore(&start, &openings->layouts[(size_t)(round - 1) % openings->count]);
    else
        position_start(&start, settings->start, random_next(&random));
    game_init(game, &start);
    while (game->step_count < settings->plies && play_random_turn(game, &random))
        continue;
}
