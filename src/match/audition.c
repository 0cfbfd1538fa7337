#include "match/audition.h"

#include "match/notice.h"

#include <string.h>

typedef struct {
    Hub *hub;
    int awaited;
    Error *error;
    bool failed;
} Audition;

static void on_answer(void *context, Player *player, const Answer *answer) {
    Audition *audition = context;
    if (answer->kind == ANSWER_GIVEN) {
        audition->awaited--;
    } else {
        audition->failed = true;
        fail(audition->error, "cannot start the engine \"%.150s\": %s",
             engine_location(player->engine), answer->cause);
    }
    if (audition->failed || !audition->awaited)
        event_base_loopbreak(audition->hub->loop);
}

static bool is_taken(const Settings *settings, const char *name) {
    for (int engine = 0; engine < settings->engine_count; engine++)
        if (!strcmp(settings->engines[engine].name, name))
            return true;
    return false;
}

/* Two of a kind become "tzaar" and "tzaar-2". */
static void choose_name(Settings *settings, int engine, const char *own_name) {
    char stem[NAME_SIZE - 12];
    snprintf(stem, sizeof stem, "%.*s", (int)sizeof stem - 1, own_name);
    if (!is_engine_name(stem))
        snprintf(stem, sizeof stem, "engine");
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", stem);
    for (int copy = 2; is_taken(settings, name); copy++)
        snprintf(name, sizeof name, "%s-%d", stem, copy);
    memcpy(settings->engines[engine].name, name, sizeof name);
}

static void warn_of_clock(const Player *player) {
    const EngineSettings *engine = player->engine;
    if (engine->pace == PACE_FREE || player->takes_time_left)
        return;
    if (!player->takes_time_settings)
        notice("warning: %s has no time commands, but its clock runs all the same", engine->name);
    else if (engine->increment && !player->takes_time_increment)
        notice("warning: %s lists neither time_increment nor time_left, so it cannot know of its "
               "increment",
               engine->name);
}

bool audition(Roster *roster, Settings *settings, Error *error) {
    int count = settings->engine_count;
    Audition state = {roster->hub, count, error, false};
    Player *players[MAX_ENGINES];
    for (int engine = 0; engine < count; engine++) {
        players[engine] = roster_take(roster, &settings->engines[engine], on_answer, &state);
        if (!player_wake(players[engine]))
            state.failed = !fail(error, "out of memory");
    }
    if (!state.failed)
        loop_run(roster->hub->loop);

    bool ok = !state.failed && (!state.awaited || fail(error, "interrupted"));
    for (int engine = 0; engine < count; engine++) {
        roster_release(players[engine]);
        if (!ok)
            continue;
        if (!settings->engines[engine].name[0])
            choose_name(settings, engine, players[engine]->own_name);
        link_rename(&players[engine]->link, settings->engines[engine].name);
        warn_of_clock(players[engine]);
    }
    return ok;
}
