#include "match/check/compliance.h"

#include "base/status.h"
#include "match/check/checker.h"
#include "match/notice.h"
#include "match/players/launch.h"
#include "match/players/player.h"

typedef struct {
    Checker checker;
    int departures;
    int bars; /* departures that would cost it games */
} Compliance;

/* `cause` is null for a point that holds. */
static void print_point(Compliance *check, const char *title, Importance importance,
                        const char *cause) {
    printf("%-7s  %s\n", !cause ? "ok" : importance == OTHER ? "departs" : "FAILS", title);
    if (cause) {
        print_line(stdout, "%-7s    %s", "", cause);
        check->departures++;
        check->bars += importance != OTHER;
    }
    fflush(stdout);
}

static bool lists(const Compliance *check, const char *command) {
    return lists_command(buffer_text(&check->checker.commands), command);
}

static bool run_point(Compliance *check, const TestCase *point) {
    if (point->optional && !lists(check, point->optional)) {
        printf("%-7s  %s (optional, and not listed)\n", "skipped", point->optional);
        return true;
    }
    Error error;
    bool ok = checker_run(&check->checker, point, &error);
    print_point(check, point->title, point->importance, ok ? NULL : error.text);
    return ok;
}

static void check_list(Compliance *check) {
    static const char *const needed[] = {
        "protocol_version", "name", "list_commands", "newgame", "setup", "play", "genmove", "quit"};
    Buffer missing = {0};
    for (size_t index = 0; index < sizeof needed / sizeof *needed; index++)
        if (!lists(check, needed[index]))
            buffer_printf(&missing, "%s %s", missing.length ? "," : "it lacks", needed[index]);
    print_point(check, "list_commands has the commands that a match needs", NEEDED, missing.data);
    buffer_destroy(&missing);
}

static const char *run_points(Compliance *check) {
    const TestCase *point = TEST_CASES;
    for (; point->importance == FIRST; point++)
        if (!run_point(check, point))
            return "it does not start, or does not speak GTP version 2.";
    check_list(check);
    if (!lists(check, "setup") && !lists(check, "tzaar_protocol") && lists(check, "boardsize"))
        return "it speaks GTP, but plays Go or another game, not TZAAR.";
    for (; point->title; point++)
        run_point(check, point);

    const char *misspelling = check->checker.misspelling;
    const char *chatter = check->checker.chatter;
    print_point(check, "turns are written in the canonical form", OTHER,
                *misspelling ? misspelling : NULL);
    print_point(check, "nothing but replies reaches standard output", OTHER,
                *chatter ? chatter : NULL);
    if (check->bars)
        return "it cannot play in tzaar-match until the points marked FAILS hold.";
    return check->departures ? "it can play in tzaar-match, but departs from the protocol."
                             : "it follows the protocol in every point checked.";
}

int check_compliance(EngineSettings *engine) {
    Host host;
    Error error;
    Compliance check = {.checker = {.host = &host, .engine = engine}};
    bool started = host_init(&host, NULL, &error) && find_program(engine, &error);
    if (started)
        printf("\nVerdict: %s\n", run_points(&check));
    else
        notice("%s", error.text);
    checker_destroy(&check.checker);
    host_destroy(&host);
    return started && !check.departures ? STATUS_DONE : STATUS_FAILED;
}
