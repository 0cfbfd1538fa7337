#include "match/book.h"

#include "match/games/starts.h"
#include "match/key_map.h"
#include "match/notice.h"
#include "match/players/cache.h"
#include "match/players/search_info.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_MISSES = 10000 /* in a row, after which no more starts are to be expected */ };

typedef struct {
    const Settings *settings;
    const BookSettings *book;
    Host host;
    PlayerCache cache;
    Player *players[MAX_ENGINES];
    const Player *failed;
    Response response; /* the latest */
    Openings openings;
    KeyMap tried;
} Maker;

static void on_response(void *context, Player *player, const Response *response) {
    Maker *maker = context;
    if (maker->failed)
        return;
    maker->response = *response;
    maker->failed = response->kind == RESPONSE_OK ? NULL : player;
    event_base_loopbreak(player->host->loop);
}

static bool await(Maker *maker, Error *error) {
    loop_run(maker->host.loop);
    return !maker->failed ||
           fail(error, "%s %s", maker->failed->engine->name, maker->response.cause);
}

static bool ask_for_info(Maker *maker, Player *player, const Position *position, SearchInfo *info,
                         Error *error) {
    player_add_game(player, position);
    connection_send(&player->connection, player->engine->timeout);
    if (!await(maker, error))
        return false;
    player_ask_turn(player, position->mover, time_control_start(&player->engine->clock));
    if (!await(maker, error))
        return false;
    player_ask_info(player);
    if (!await(maker, error))
        return false;
    *info = search_info_parse(maker->response.text);
    return true;
}

static bool try_round(Maker *maker, int round, bool *kept, Error *error) {
    Game game;
    start_round(maker->settings, &maker->openings, round, &game);
    uint64_t key = random_mix(position_key(&game.position));
    *kept = !key_map_get(&maker->tried, key);
    if (*kept && !key_map_put(&maker->tried, key, true, error))
        return false;
    int64_t score = 0;
    for (int engine = 0; *kept && engine < maker->settings->engine_count; engine++) {
        SearchInfo info;
        if (!ask_for_info(maker, maker->players[engine], &game.position, &info, error))
            return fail_within(error, "round %d", round);
        *kept = search_info_score(&info, &score) && llabs(score) <= maker->book->margin;
    }
    if (*kept)
        print_line(stdout, "%s # round %d, score %" PRId64, position_text(&game.position).text,
                   round, score);
    return !ferror(stdout) || fail(error, "cannot write to standard output");
}

static bool fill(Maker *maker, Error *error) {
    const BookSettings *book = maker->book;
    if (book->from == 1)
        print_line(stdout, "# Starts with scores within %d of even; seed %" PRIu64, book->margin,
                   maker->settings->seed);
    for (int round = book->from, found = 0, misses = 0; found < book->count; round++) {
        bool kept = false;
        if (misses == MAX_MISSES || round > MAX_GAMES)
            return fail(error,
                        "stopped with %d of %d starts: the last %d tried were repeats, or had no "
                        "score within the margin",
                        found, book->count, misses);
        if (!try_round(maker, round, &kept, error))
            return false;
        found += kept;
        misses = kept ? 0 : misses + 1;
    }
    return true;
}

bool make_book(Settings *settings, const BookSettings *book, Error *error) {
    Maker maker = {.settings = settings, .book = book};
    bool ok = (!settings->openings || openings_load(settings->openings, &maker.openings, error)) &&
              host_init(&maker.host, NULL, error) &&
              player_cache_init(&maker.cache, &maker.host, settings, error) &&
              player_cache_start_all(&maker.cache, settings, NULL, NULL, error);
    int taken = 0;
    for (; ok && taken < settings->engine_count; taken++) {
        const EngineSettings *engine = &settings->engines[taken];
        maker.players[taken] = player_cache_take(&maker.cache, engine, on_response, &maker);
        ok = maker.players[taken]->has_search_info ||
             fail(error, "%s does not list search_info, so it gives no scores", engine->name);
    }
    ok = ok && fill(&maker, error);
    while (taken)
        player_release(maker.players[--taken]);
    player_cache_destroy(&maker.cache);
    host_destroy(&maker.host);
    openings_destroy(&maker.openings);
    key_map_destroy(&maker.tried);
    return ok;
}
