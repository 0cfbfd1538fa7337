#include "match/games/schedule.h"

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
    GameId id = {.round = 1 + number / games_per_round(settings)};
    id.engines[number & 1] = first;
    id.engines[~number & 1] = second;
    return id;
}

bool schedule_has(const Settings *settings, const GameId *id) {
    int white = id->engines[WHITE];
    int black = id->engines[BLACK];
    return white != black && !(settings->gauntlet && white && black) &&
           id->round <= schedule_max_rounds(settings);
}

bool schedule_in_shard(const Settings *settings, int round) {
    return (round - 1) % settings->shards == settings->shard - 1;
}

bool schedule_is_open_ended(const Settings *settings) {
    return settings->has_sprt && settings->rounds == schedule_max_rounds(settings);
}

int schedule_share(const Settings *settings) {
    int rounds = (settings->rounds + settings->shards - settings->shard) / settings->shards;
    return rounds * games_per_round(settings);
}
