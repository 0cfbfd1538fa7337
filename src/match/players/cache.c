#include "match/players/cache.h"

#include "match/notice.h"
#include "match/players/launch.h"

#include <stdlib.h>
#include <string.h>

bool player_cache_init(PlayerCache *players, Host *host, const Settings *settings, Error *error) {
    /* With two engines nobody ever has to make room, nor with many at a single table. */
    int count = COLOURS * settings->concurrency + settings->engine_count;
    *players = (PlayerCache){.host = host, .all = calloc((size_t)count, sizeof(Player))};
    if (!players->all)
        return fail(error, "out of memory");
    players->count = count;
    return true;
}

/* One that is starting or in a game would be slow to hear a quit. */
static void retire(Player *player) {
    if (player->step == STEP_DONE && !player->handler)
        connection_quit(&player->connection);
    connection_destroy(&player->connection);
}

void player_cache_destroy(PlayerCache *players) {
    for (int index = 0; index < players->count; index++)
        retire(&players->all[index]);
    free(players->all);
    *players = (PlayerCache){0};
}

Player *player_cache_take(PlayerCache *players, const EngineSettings *engine,
                          PlayerHandler *handler, void *context) {
    Player *player = players->all;
    for (Player *other = player + 1; other < players->all + players->count; other++) {
        if (!player->handler && player->engine == engine)
            break;
        if (!other->handler &&
            (player->handler || other->engine == engine || other->last_used < player->last_used))
            player = other;
    }
    if (player->engine != engine)
        retire(player);
    player->host = players->host;
    player->engine = engine;
    player->handler = handler;
    player->context = context;
    player->last_used = ++players->uses;
    return player;
}

void player_release(Player *player) {
    player->handler = NULL;
}

/* Two of a kind become "tzaar" and "tzaar-2". */
static void choose_name(Settings *settings, int engine, const char *own_name) {
    char stem[NAME_SIZE - 12];
    snprintf(stem, sizeof stem, "%.*s", (int)sizeof stem - 1, own_name);
    if (!is_engine_name(stem))
        snprintf(stem, sizeof stem, "engine");
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", stem);
    for (int copy = 2; settings_find_engine(settings, name) >= 0; copy++)
        snprintf(name, sizeof name, "%s-%d", stem, copy);
    memcpy(settings->engines[engine].name, name, sizeof name);
}

static void warn_of_clock(const Player *player) {
    const EngineSettings *engine = player->engine;
    if (engine->clock.kind == CLOCK_NONE || player->takes_time_left)
        return;
    if (!player->takes_time_settings)
        notice("warning: %s has no time commands, but its clock runs all the same", engine->name);
    else if (engine->clock.increment && !player->takes_time_increment)
        notice("warning: %s lists neither time_increment nor time_left, so it cannot know of its "
               "increment",
               engine->name);
}

typedef struct {
    int awaited;
    bool failed;
    AbsenceHandler *on_absence;
    void *context;
    Error *error;
} Startup;

static void on_started(void *context, Player *player, const Response *response) {
    Startup *startup = context;
    player_release(player); /* one that ends later is started again for its game */
    if (response->kind != RESPONSE_OK) {
        fail(startup->error, "cannot start the engine \"%.150s\": %s",
             engine_location(player->engine), response->cause);
        startup->failed = !startup->on_absence ||
                          !startup->on_absence(startup->context, player->engine, startup->error);
    }
    if (!--startup->awaited || startup->failed)
        event_base_loopbreak(player->host->loop);
}

bool player_cache_start_all(PlayerCache *players, Settings *settings, AbsenceHandler *on_absence,
                            void *context, Error *error) {
    for (int engine = 0; engine < settings->engine_count; engine++)
        if (!find_program(&settings->engines[engine], error))
            return false;
    Startup startup = {settings->engine_count, false, on_absence, context, error};
    for (int engine = 0; engine < settings->engine_count; engine++)
        if (!player_start(
                player_cache_take(players, &settings->engines[engine], on_started, &startup)))
            return fail(error, "out of memory");
    loop_run(players->host->loop);
    bool ok = !startup.failed && (!startup.awaited || fail(error, "interrupted"));
    for (int engine = 0; engine < settings->engine_count; engine++) {
        Player *player = &players->all[engine]; /* an empty cache is filled in order */
        player_release(player);
        if (!ok || player->step != STEP_DONE)
            continue;
        if (!settings->engines[engine].name[0])
            choose_name(settings, engine, player->own_name);
        connection_rename(&player->connection, settings->engines[engine].name);
        warn_of_clock(player);
        if (settings->adjudication.turns && !player->has_search_info)
            notice("warning: %s does not list search_info, so -resign gets no scores from it",
                   player->engine->name);
    }
    return ok;
}
