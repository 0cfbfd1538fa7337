/* tzaar-match check COMMAND [KEY=VALUE]... */
#include "match/commands.h"

#include "base/status.h"
#include "match/notice.h"
#include "match/player.h"
#include "match/probe.h"

#include <string.h>

#define PATIENCE (20 * SECOND)

typedef struct {
    Probe probe;
    int departures;
    int bars; /* departures that would cost it games */
} Check;

/* `cause` is null for a point that holds. */
static void print_point(Check *check, const char *title, Weight weight, const char *cause) {
    printf("%-7s  %s\n", !cause ? "ok" : weight == WEIGHT_OTHER ? "departs" : "FAILS", title);
    if (cause) {
        printf("%-7s    %s\n", "", cause);
        check->departures++;
        check->bars += weight != WEIGHT_OTHER;
    }
    fflush(stdout);
}

static bool lists(const Check *check, const char *command) {
    return lists_command(buffer_text(&check->probe.commands), command);
}

static bool run_point(Check *check, const Checkpoint *point) {
    if (point->optional && !lists(check, point->optional)) {
        printf("%-7s  %s (optional, and not listed)\n", "skipped", point->optional);
        return true;
    }
    Error error;
    bool ok = probe_run(&check->probe, point, &error);
    print_point(check, point->title, point->weight, ok ? NULL : error.text);
    return ok;
}

static void check_list(Check *check) {
    static const char *const needed[] = {
        "protocol_version", "name", "list_commands", "newgame", "setup", "play", "genmove", "quit"};
    Buffer missing = {0};
    for (size_t index = 0; index < sizeof needed / sizeof *needed; index++)
        if (!lists(check, needed[index]))
            buffer_printf(&missing, "%s %s", missing.length ? "," : "it lacks", needed[index]);
    print_point(check, "list_commands has the commands that a match needs", WEIGHT_NEEDED,
                missing.data);
    buffer_destroy(&missing);
}

static const char *run_points(Check *check) {
    const Checkpoint *point = CHECKPOINTS;
    for (; point->weight == WEIGHT_FIRST; point++)
        if (!run_point(check, point))
            return "it does not start, or does not speak GTP version 2.";
    check_list(check);
    if (!lists(check, "setup") && !lists(check, "tzaar_protocol") && lists(check, "boardsize"))
        return "it speaks GTP, but plays Go or another game, not TZAAR.";
    for (; point->title; point++)
        run_point(check, point);

    const char *misspelling = check->probe.misspelling.text;
    const char *chatter = check->probe.chatter.text;
    print_point(check, "turns are written in the canonical form", WEIGHT_OTHER,
                *misspelling ? misspelling : NULL);
    print_point(check, "nothing but replies reaches standard output", WEIGHT_OTHER,
                *chatter ? chatter : NULL);
    if (check->bars)
        return "it cannot play in tzaar-match until the points marked FAILS hold.";
    return check->departures ? "it can play in tzaar-match, but departs from the protocol."
                             : "it follows the protocol in every point checked.";
}

/* A program's own arguments may follow it: `check gnugo --mode gtp`. */
static bool read_engine(int count, char *const *words, EngineSettings *engine, Error *error) {
    engine->startup = engine->timeout = PATIENCE;
    for (int at = 0; at < count; at++) {
        bool is_key = words[at][strspn(words[at], "abcdefghijklmnopqrstuvwxyz")] == '=' ||
                      !strncmp(words[at], "option.", strlen("option."));
        if (is_key && !engine_settings_set(engine, words[at], error))
            return false;
        if (!is_key && engine_location(engine) && !words_add(&engine->arguments, words[at], error))
            return false;
        if (!is_key && !engine_location(engine) && words[at][strspn(words[at], " \t\r\n")])
            engine->command = words[at];
    }
    return engine_location(engine) || fail(error, "needs the engine's command");
}

static int check_engine(const EngineSettings *engine) {
    Hub hub;
    Error error;
    Check check = {.probe = {.hub = &hub, .engine = engine}};
    bool started = hub_init(&hub, NULL, &error);
    if (started)
        printf("\nVerdict: %s\n", run_points(&check));
    else
        notice("%s", error.text);
    probe_destroy(&check.probe);
    hub_destroy(&hub);
    return started && !check.departures ? STATUS_DONE : STATUS_FAILED;
}

int command_check(int count, char *const *words) {
    EngineSettings engine;
    engine_settings_init(&engine);
    Error error;
    int status = STATUS_USAGE;
    if (read_engine(count, words, &engine, &error))
        status = check_engine(&engine);
    else
        notice("check: %s (see tzaar-match --help)", error.text);
    engine_settings_destroy(&engine);
    return status;
}
