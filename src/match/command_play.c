/* Plays a match: hands games to free arbiters, and stores and counts each result. */
#include "match/commands.h"

#include "base/file.h"
#include "base/status.h"
#include "match/arbiter.h"
#include "match/archive.h"
#include "match/audition.h"
#include "match/notice.h"
#include "match/progress.h"
#include "match/report.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_SECOND = 4, STOP_SIGNALS = 3, DESCRIPTORS_PER_PLAYER = 4, OTHER_DESCRIPTORS = 32 };

typedef struct {
    Ledger ledger;
    Hub hub;
    Roster roster;
    Archive archive;
    Progress progress;
    Arbiter *arbiters;
    struct event *signals[STOP_SIGNALS];
    struct event *ticker;
    int ticks;
    int next_game;
    int games_in_play;
    bool stopped;
    int status;
    Error error;
} Match;

/* Games still in play are dropped, and left to -resume. */
static void stop(Match *match, int status) {
    if (!match->stopped)
        match->status = status;
    match->stopped = true;
    event_base_loopbreak(match->hub.loop);
}

/* A shard sees only a part of the games, so it leaves the decision to `report`. */
static bool is_decided(const Ledger *ledger) {
    return ledger->settings.has_sprt && ledger->settings.shards == 1 &&
           standings_sprt(&ledger->standings).decision != SPRT_UNDECIDED;
}

static bool next_fixture(Match *match, Fixture *fixture) {
    const Settings *settings = &match->ledger.settings;
    for (;;) {
        *fixture = schedule_fixture(settings, match->next_game);
        if (fixture->round > settings->rounds)
            return false;
        match->next_game++;
        if (schedule_in_shard(settings, fixture->round) &&
            !standings_has(&match->ledger.standings, fixture->number))
            return true;
    }
}

static void deal(Match *match, Arbiter *arbiter) {
    Fixture fixture;
    if (is_decided(&match->ledger)) {
        stop(match, STATUS_DONE);
    } else if (!next_fixture(match, &fixture)) {
        if (!match->games_in_play)
            stop(match, STATUS_DONE);
    } else if (arbiter_start(arbiter, fixture, &match->ledger.openings)) {
        match->games_in_play++;
    } else {
        fail(&match->error, "out of memory");
        stop(match, STATUS_FAILED);
    }
}

/* The file comes first: the standings never hold a game that it lacks. */
static bool store_game(Match *match, const Arbiter *arbiter) {
    const Entry *entry = &arbiter->entry;
    int loser = entry->fixture.engines[opponent(entry->result.winner)];
    char blame[NAME_SIZE + sizeof arbiter->cause.text];
    const char *comment = NULL;
    if (is_forfeit(entry->result.reason)) {
        snprintf(blame, sizeof blame, "%s %s", match->ledger.settings.engines[loser].name,
                 arbiter->cause.text);
        comment = blame;
    }
    Buffer line = {0};
    ledger_write(&match->ledger, entry, &arbiter->game, comment, &line);
    bool ok = archive_append(&match->archive, &line, &match->error) &&
              standings_add(&match->ledger.standings, entry, &arbiter->game, &match->error);
    buffer_destroy(&line);
    if (ok)
        progress_game(&match->progress, entry, comment);
    return ok;
}

static bool check_outputs(Match *match) {
    if (match->hub.log_errno)
        return fail(&match->error, "%s: %s", match->ledger.settings.log_path,
                    strerror(match->hub.log_errno));
    return !ferror(stdout) || fail(&match->error, "cannot write to standard output");
}

static void on_game(void *context, Arbiter *arbiter, const Error *failure) {
    Match *match = context;
    match->games_in_play--;
    if (failure)
        match->error = *failure;
    if (failure || !store_game(match, arbiter) || !check_outputs(match))
        stop(match, STATUS_FAILED);
    else
        deal(match, arbiter);
}

static void on_tick(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Match *match = context;
    progress_show(&match->progress, hub_now(&match->hub));
    if (++match->ticks % TICKS_PER_SECOND == 0 && !archive_sync(&match->archive, &match->error))
        stop(match, STATUS_FAILED);
    timer_start(match->ticker, SECOND / TICKS_PER_SECOND);
}

static void on_signal(evutil_socket_t number, short what, void *context) {
    (void)what;
    stop(context, STATUS_SIGNAL + number);
}

static bool watch_signals(Match *match) {
    static const int numbers[STOP_SIGNALS] = {SIGINT, SIGTERM, SIGHUP};
    for (int index = 0; index < STOP_SIGNALS; index++) {
        struct sigaction before;
        sigaction(numbers[index], NULL, &before);
        if (numbers[index] == SIGHUP && before.sa_handler == SIG_IGN)
            continue; /* under nohup */
        match->signals[index] = evsignal_new(match->hub.loop, numbers[index], on_signal, match);
        if (!match->signals[index] || evsignal_add(match->signals[index], NULL) < 0)
            return fail(&match->error, "cannot watch for signals");
    }
    return true;
}

static bool claim_descriptors(const Roster *roster, Error *error) {
    long needed = roster->count * DESCRIPTORS_PER_PLAYER + OTHER_DESCRIPTORS;
    return file_allow_open(needed) == needed ||
           fail(error, "this -concurrency needs %ld open files, which is over \"ulimit -n\"",
                needed);
}

static bool is_same_file(const char *one, const char *other) {
    struct stat first;
    struct stat second;
    if (!one || !other)
        return false;
    if (stat(one, &first) < 0 || stat(other, &second) < 0)
        return !strcmp(one, other);
    return S_ISREG(first.st_mode) && file_is_same(&first, &second);
}

static bool check_unshared(const Settings *settings, const char *flag, const char *path,
                           Error *error) {
    bool shared = is_same_file(path, settings->log_path) || is_same_file(path, settings->json_path);
    for (int engine = 0; engine < settings->engine_count; engine++)
        shared |= is_same_file(path, settings->engines[engine].stderr_path);
    return !shared || fail(error, "%s: %s needs a file of its own", path, flag);
}

static bool check_paths(const Settings *settings, Error *error) {
    return check_unshared(settings, "-sgfout", settings->sgf_path, error) &&
           check_unshared(settings, "-openings", settings->openings, error) &&
           (!settings->json_path || report_check_json_path(settings->json_path, error));
}

static bool seat_arbiters(Match *match) {
    const Settings *settings = &match->ledger.settings;
    match->ticker = evtimer_new(match->hub.loop, on_tick, match);
    match->arbiters =
        aligned_alloc(_Alignof(Arbiter), (size_t)settings->concurrency * sizeof(Arbiter));
    if (!match->ticker || !match->arbiters)
        return fail(&match->error, "out of memory");
    for (int index = 0; index < settings->concurrency; index++)
        match->arbiters[index] = (Arbiter){
            .settings = settings, .roster = &match->roster, .handler = on_game, .context = match};
    return true;
}

static bool prepare(Match *match) {
    Ledger *ledger = &match->ledger;
    Settings *settings = &ledger->settings;
    Error *error = &match->error;
    return (!settings->openings || openings_load(settings->openings, &ledger->openings, error)) &&
           check_paths(settings, error) && hub_init(&match->hub, settings->log_path, error) &&
           watch_signals(match) && roster_init(&match->roster, &match->hub, settings, error) &&
           claim_descriptors(&match->roster, error) && seat_arbiters(match) &&
           audition(&match->roster, settings, error) &&
           archive_open(&match->archive, ledger, error) && ledger_settle(ledger, error);
}

static void play(Match *match) {
    progress_init(&match->progress, &match->ledger.standings, hub_now(&match->hub));
    for (int index = 0; index < match->ledger.settings.concurrency && !match->stopped; index++)
        deal(match, &match->arbiters[index]);
    timer_start(match->ticker, 0);
    if (!match->stopped)
        loop_run(match->hub.loop);
    progress_hide(&match->progress);
}

static void note_failure(Match *match) {
    notice("%s", match->error.text);
    match->status = STATUS_FAILED;
}

/* However the match ended, its games are safe and its standings are shown. */
static void conclude(Match *match) {
    const Settings *settings = &match->ledger.settings;
    const Standings *standings = &match->ledger.standings;
    putchar('\n');
    report_print(standings, stdout);
    if (match->status == STATUS_FAILED)
        note_failure(match);
    if (!archive_close(&match->archive, &match->error))
        note_failure(match);
    if (settings->json_path && !report_save_json(standings, settings->json_path, &match->error))
        note_failure(match);
    if (match->status != STATUS_DONE)
        notice("%s after %d games%s", match->status == STATUS_FAILED ? "stopped" : "interrupted",
               standings->games,
               settings->sgf_path ? "; the same command with -resume goes on from there" : "");
}

static void destroy(Match *match) {
    roster_destroy(&match->roster);
    archive_close(&match->archive, NULL);
    free(match->arbiters);
    event_discard(match->ticker);
    for (int index = 0; index < STOP_SIGNALS; index++)
        event_discard(match->signals[index]);
    hub_destroy(&match->hub);
    ledger_destroy(&match->ledger);
}

int command_play(int count, char *const *words) {
    Match match = {0};
    if (!settings_parse(&match.ledger.settings, count, words, &match.error)) {
        notice("%s (see tzaar-match --help)", match.error.text);
        match.status = STATUS_USAGE;
    } else if (prepare(&match)) {
        play(&match);
        conclude(&match);
    } else if (!match.stopped) {
        note_failure(&match);
    }
    destroy(&match);
    return match.status;
}
