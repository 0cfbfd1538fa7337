#include "match/roster.h"

#include <stdlib.h>

bool roster_init(Roster *roster, Hub *hub, const Settings *settings, Error *error) {
    /* With two engines nobody ever has to make room, nor with many at a single table. */
    int count = COLOURS * settings->concurrency + settings->engine_count;
    *roster = (Roster){.hub = hub, .players = calloc((size_t)count, sizeof(Player))};
    if (!roster->players)
        return fail(error, "out of memory");
    roster->count = count;
    return true;
}

/* One that is starting or in a game would be slow to hear a quit. */
static void retire(Player *player) {
    if (player->step == STEP_DONE && !player->handler)
        link_quit(&player->link);
    link_destroy(&player->link);
}

void roster_destroy(Roster *roster) {
    for (int index = 0; index < roster->count; index++)
        retire(&roster->players[index]);
    free(roster->players);
    *roster = (Roster){0};
}

Player *roster_take(Roster *roster, const EngineSettings *engine, PlayerHandler *handler,
                    void *context) {
    Player *player = roster->players;
    for (Player *other = player + 1; other < roster->players + roster->count; other++) {
        if (!player->handler && player->engine == engine)
            break;
        if (!other->handler &&
            (player->handler || other->engine == engine || other->last_used < player->last_used))
            player = other;
    }
    if (player->engine != engine)
        retire(player);
    player->hub = roster->hub;
    player->engine = engine;
    player->handler = handler;
    player->context = context;
    player->last_used = ++roster->uses;
    return player;
}

void roster_release(Player *player) {
    player->handler = NULL;
}
