#include "match/tournament.h"

#include "base/file.h"
#include "base/status.h"
#include "io/limits.h"
#include "match/games/arbiter.h"
#include "match/notice.h"
#include "match/records/sgfout.h"
#include "match/statistics/progress.h"
#include "match/statistics/report.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_SECOND = 4, STOP_SIGNALS = 3, DESCRIPTORS_PER_PLAYER = 4, OTHER_DESCRIPTORS = 32 };

typedef struct {
    Results results;
    Host host;
    PlayerCache players;
    SgfOut sgfout;
    ProgressLine progress;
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
    event_base_loopbreak(match->host.loop);
}

/* A shard sees only a part of the games, so it leaves the decision to `report`. */
static bool is_decided(const Results *results) {
    return results->settings->has_sprt && results->settings->shards == 1 &&
           standings_sprt(&results->standings).decision != SPRT_UNDECIDED;
}

static bool next_game(Match *match, GameId *id) {
    const Settings *settings = match->results.settings;
    for (;;) {
        *id = schedule_game(settings, match->next_game);
        if (id->round > settings->rounds)
            return false;
        match->next_game++;
        if (schedule_in_shard(settings, id->round) &&
            !standings_has(&match->results.standings, id->number))
            return true;
    }
}

static void deal(Match *match, Arbiter *arbiter) {
    GameId id;
    if (is_decided(&match->results)) {
        stop(match, STATUS_DONE);
    } else if (!next_game(match, &id)) {
        if (!match->games_in_play)
            stop(match, STATUS_DONE);
    } else if (arbiter_start(arbiter, id, &match->results.openings)) {
        match->games_in_play++;
    } else {
        fail(&match->error, "out of memory");
        stop(match, STATUS_FAILED);
    }
}

/* The file comes first: the standings never hold a game that it lacks. */
static bool store_game(Match *match, const Arbiter *arbiter) {
    const GameResult *played = &arbiter->played;
    int loser = played->id.engines[opponent(played->result.winner)];
    char blame[NAME_SIZE + sizeof arbiter->cause.text];
    const char *comment = NULL;
    if (is_forfeit(played->result.reason)) {
        snprintf(blame, sizeof blame, "%s %s", match->results.settings->engines[loser].name,
                 arbiter->cause.text);
        comment = blame;
    }
    Buffer line = {0};
    results_write(&match->results, played, &arbiter->game, comment, &line);
    bool ok = sgfout_append(&match->sgfout, &line, &match->error) &&
              standings_add(&match->results.standings, played, &arbiter->game, &match->error);
    buffer_destroy(&line);
    if (ok)
        progress_game(&match->progress, played, comment);
    return ok;
}

static bool check_outputs(Match *match) {
    if (match->host.log_errno)
        return fail(&match->error, "%s: %s", match->results.settings->log_path,
                    strerror(match->host.log_errno));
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
    progress_show(&match->progress, host_now(&match->host));
    if (++match->ticks % TICKS_PER_SECOND == 0 && !sgfout_sync(&match->sgfout, &match->error))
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
        match->signals[index] = evsignal_new(match->host.loop, numbers[index], on_signal, match);
        if (!match->signals[index] || evsignal_add(match->signals[index], NULL) < 0)
            return fail(&match->error, "cannot watch for signals");
    }
    return true;
}

static bool claim_descriptors(const PlayerCache *players, Error *error) {
    long needed = players->count * DESCRIPTORS_PER_PLAYER + OTHER_DESCRIPTORS;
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

static bool make_arbiters(Match *match) {
    const Settings *settings = match->results.settings;
    match->ticker = evtimer_new(match->host.loop, on_tick, match);
    match->arbiters =
        aligned_alloc(_Alignof(Arbiter), (size_t)settings->concurrency * sizeof(Arbiter));
    if (!match->ticker || !match->arbiters)
        return fail(&match->error, "out of memory");
    for (int index = 0; index < settings->concurrency; index++)
        match->arbiters[index] = (Arbiter){
            .settings = settings, .players = &match->players, .handler = on_game, .context = match};
    return true;
}

static bool prepare(Match *match) {
    Results *results = &match->results;
    Settings *settings = results->settings;
    Error *error = &match->error;
    return (!settings->openings || openings_load(settings->openings, &results->openings, error)) &&
           check_paths(settings, error) && host_init(&match->host, settings->log_path, error) &&
           watch_signals(match) &&
           player_cache_init(&match->players, &match->host, settings, error) &&
           claim_descriptors(&match->players, error) && make_arbiters(match) &&
           player_cache_start_all(&match->players, settings, error) &&
           sgfout_open(&match->sgfout, results, error) && results_begin(results, error);
}

static void play(Match *match) {
    progress_init(&match->progress, &match->results.standings, host_now(&match->host));
    for (int index = 0; index < match->results.settings->concurrency && !match->stopped; index++)
        deal(match, &match->arbiters[index]);
    timer_start(match->ticker, 0);
    if (!match->stopped)
        loop_run(match->host.loop);
    progress_hide(&match->progress);
}

static void note_failure(Match *match) {
    notice("%s", match->error.text);
    match->status = STATUS_FAILED;
}

/* However the match ended, its games are safe and its standings are shown. */
static void conclude(Match *match) {
    const Settings *settings = match->results.settings;
    const Standings *standings = &match->results.standings;
    putchar('\n');
    report_print(standings, stdout);
    if (match->status == STATUS_FAILED)
        note_failure(match);
    if (!sgfout_close(&match->sgfout, &match->error))
        note_failure(match);
    if (settings->json_path && !report_save_json(standings, settings->json_path, &match->error))
        note_failure(match);
    if (match->status != STATUS_DONE)
        notice("%s after %d games%s", match->status == STATUS_FAILED ? "stopped" : "interrupted",
               standings->games,
               settings->sgf_path ? "; the same command with -resume goes on from there" : "");
}

static void destroy(Match *match) {
    player_cache_destroy(&match->players);
    sgfout_close(&match->sgfout, NULL);
    free(match->arbiters);
    event_discard(match->ticker);
    for (int index = 0; index < STOP_SIGNALS; index++)
        event_discard(match->signals[index]);
    host_destroy(&match->host);
    results_destroy(&match->results);
}

int tournament_run(Settings *settings) {
    Match match = {.results.settings = settings};
    if (prepare(&match)) {
        play(&match);
        conclude(&match);
    } else if (!match.stopped) {
        note_failure(&match);
    }
    destroy(&match);
    return match.status;
}
