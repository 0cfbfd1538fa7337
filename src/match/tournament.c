#include "match/tournament.h"

#include "base/integer.h"
#include "base/status.h"
#include "io/limits.h"
#include "match/games/arbiter.h"
#include "match/notice.h"
#include "match/outputs.h"
#include "match/records/game_record.h"
#include "match/records/sgfout.h"
#include "match/statistics/progress.h"
#include "match/statistics/report.h"
#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_SECOND = 4, TICKS_PER_PAGE = 5 * TICKS_PER_SECOND };
enum { DESCRIPTORS_PER_PLAYER = 4, OTHER_DESCRIPTORS = 32 };
enum { MAX_REPEATED_ROUNDS = 20 };

typedef struct {
    Settings *settings;
    Results results;
    Host host;
    PlayerCache players;
    SgfOut sgfout;
    ProgressLine progress;
    Solvers solvers;
    Arbiter *arbiters;
    StopSignals signals;
    struct event *ticker;
    int ticks;
    int next_game;
    int games_in_play;
    bool gone[MAX_ENGINES]; /* it cannot start, so its games are left to -resume */
    int gone_count;
    bool repeats_itself;
    bool page_failed;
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

/* Of a file of openings, the last lines may still be new. */
static bool only_repeats(const Results *results) {
    const Standings *standings = &results->standings;
    return standings->repeats_in_a_row >=
               MAX_REPEATED_ROUNDS * schedule_pairings(results->settings) &&
           (size_t)standings->last_round >= results->openings.count;
}

static bool has_pairing_left(const Match *match) {
    return match->settings->engine_count - match->gone_count >= 2 &&
           !(match->settings->gauntlet && match->gone[0]);
}

static bool next_game(Match *match, GameId *id) {
    const Settings *settings = match->settings;
    while (has_pairing_left(match) && !match->repeats_itself) {
        *id = schedule_game(settings, match->next_game);
        if (id->round > settings->rounds)
            return false;
        match->next_game++;
        if (schedule_in_shard(settings, id->round) && !results_have(&match->results, id) &&
            !match->gone[id->engines[WHITE]] && !match->gone[id->engines[BLACK]])
            return true;
    }
    return false;
}

/* No game is in play, and none is left that could be. */
static void stop_at_end(Match *match) {
    int missing = schedule_share(match->settings) - match->results.standings.games;
    if (match->repeats_itself)
        fail(&match->error,
             "the match only repeats itself: its last %d rounds brought no new pair of games",
             MAX_REPEATED_ROUNDS);
    else
        fail(&match->error, "games are missing, since %s cannot start",
             match->gone_count == 1 ? "an engine" : "some engines");
    stop(match, missing ? STATUS_FAILED : STATUS_DONE);
}

static void start_next_game(Match *match, Arbiter *arbiter) {
    GameId id;
    if (is_decided(&match->results)) {
        stop(match, STATUS_DONE);
    } else if (!next_game(match, &id)) {
        if (!match->games_in_play)
            stop_at_end(match);
    } else if (arbiter_start(arbiter, id, &match->results.openings)) {
        match->games_in_play++;
    } else {
        fail(&match->error, "out of memory");
        stop(match, STATUS_FAILED);
    }
}

static void go_on_without(Match *match, const EngineSettings *engine, const Error *cause) {
    bool *gone = &match->gone[engine - match->settings->engines];
    if (*gone)
        return;
    *gone = true;
    match->gone_count++;
    progress_hide(&match->progress);
    notice("%s%s", cause->text, has_pairing_left(match) ? "; the others play on" : "");
}

/* An engine that has yet to play a game is more likely to be mistyped than gone. */
static bool on_absence_at_start(void *context, const EngineSettings *absent, const Error *cause) {
    Match *match = context;
    Settings *settings = match->settings;
    if (!settings->resume || settings->engine_count == 2 ||
        !results_find_engine(settings, &settings->engines[absent - settings->engines]))
        return false;
    go_on_without(match, absent, cause);
    return true;
}

/* The file comes first: the standings never hold a game that it lacks. */
static bool store_game(Match *match, const Arbiter *arbiter) {
    Results *results = &match->results;
    Record record = {0};
    Buffer line = {0};
    bool ok =
        game_record_make(&record, match->settings, buffer_text(&results->config), &arbiter->played,
                         &arbiter->game, arbiter->notes, arbiter->comment, &match->error);
    if (ok) {
        GameResult played = arbiter->played;
        for (Colour colour = WHITE; colour < COLOURS; colour++)
            played.ratings[colour] = game_record_rating(&record, colour);
        sgf_write(&record, &line);
        buffer_add_char(&line, '\n');
        ok = sgfout_append(&match->sgfout, &line, &match->error) &&
             results_add(results, &played, &record, &match->error);
    }
    buffer_destroy(&line);
    record_destroy(&record);
    return ok;
}

static void show_game(Match *match, const Arbiter *arbiter) {
    const Standings *standings = &match->results.standings;
    int interval = match->settings->rating_interval;
    progress_game(&match->progress, &arbiter->played, arbiter->comment);
    if (interval && standings->games % interval == 0 &&
        standings->games < schedule_share(match->settings) && !is_decided(&match->results)) {
        progress_hide(&match->progress);
        putchar('\n');
        report_print(standings, stdout);
        putchar('\n');
    }
}

static bool check_outputs(Match *match) {
    if (match->host.log_errno)
        return fail(&match->error, "%s: %s", match->settings->log_path,
                    strerror(match->host.log_errno));
    return !ferror(stdout) || fail(&match->error, "cannot write to standard output");
}

static void on_game(void *context, Arbiter *arbiter, const Error *failure) {
    Match *match = context;
    match->games_in_play--;
    if (arbiter->absent)
        go_on_without(match, arbiter->absent, failure);
    else if (failure)
        match->error = *failure;
    bool stored = !failure && store_game(match, arbiter);
    if (stored)
        show_game(match, arbiter);
    match->repeats_itself |= only_repeats(&match->results);
    if ((stored || arbiter->absent) && check_outputs(match))
        start_next_game(match, arbiter);
    else
        stop(match, STATUS_FAILED);
}

/* The games matter more than their page, so they go on without it. */
static void update_page(Match *match) {
    Error error;
    bool failed = !match_page_update(&match->results.page, &match->results.standings, &error);
    if (failed && !match->page_failed) {
        progress_hide(&match->progress);
        notice("warning: %s", error.text);
    }
    match->page_failed |= failed;
}

static void on_tick(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Match *match = context;
    progress_show(&match->progress, host_now(&match->host));
    if (++match->ticks % TICKS_PER_SECOND == 0 && !sgfout_sync(&match->sgfout, &match->error))
        stop(match, STATUS_FAILED);
    if (match->ticks % TICKS_PER_PAGE == 0)
        update_page(match);
    timer_start(match->ticker, SECOND / TICKS_PER_SECOND);
}

static void on_signal(evutil_socket_t number, short what, void *context) {
    (void)what;
    stop(context, STATUS_SIGNAL + number);
}

static bool claim_descriptors(const PlayerCache *players, Error *error) {
    long needed = players->count * DESCRIPTORS_PER_PLAYER + OTHER_DESCRIPTORS;
    return file_allow_open(needed) == needed ||
           fail(error, "this -concurrency needs %ld open files, which is over \"ulimit -n\"",
                needed);
}

static bool make_arbiters(Match *match) {
    const Settings *settings = match->settings;
    match->arbiters =
        aligned_alloc(_Alignof(Arbiter), (size_t)settings->concurrency * sizeof(Arbiter));
    if (!match->arbiters)
        return fail(&match->error, "out of memory");
    Solvers *solvers = &match->solvers;
    bool ok = solvers_init(solvers, match->host.loop, settings, &match->error);
    for (int index = 0; index < settings->concurrency; index++) {
        Session *solver = ok && solvers->pool
                              ? session_create(solvers->pool, &solvers->settings, &match->error)
                              : NULL;
        ok = ok && (solver || !solvers->pool);
        match->arbiters[index] =
            (Arbiter){settings, &match->players, solver, on_game, .context = match};
    }
    return ok;
}

static bool start_engines(Match *match) {
    Settings *settings = match->settings;
    Error *error = &match->error;
    settings->concurrency = int_clamp(schedule_share(settings), 1, settings->concurrency);
    if (!host_init(&match->host, settings->log_path, error))
        return false;
    match->ticker = evtimer_new(match->host.loop, on_tick, match);
    return (match->ticker || fail(error, "out of memory")) &&
           stop_signals_catch(&match->signals, match->host.loop, on_signal, match, error) &&
           player_cache_init(&match->players, &match->host, settings, error) &&
           claim_descriptors(&match->players, error) && make_arbiters(match) &&
           player_cache_start_all(&match->players, settings, on_absence_at_start, match, error);
}

/* The paths are checked twice, since two names of one file only show once it exists. */
static bool prepare(Match *match) {
    Results *results = &match->results;
    Settings *settings = match->settings;
    Error *error = &match->error;
    if (!results_init(results, RESULTS_OF_MATCH, settings, error))
        return false;
    results->page.planned = schedule_is_open_ended(settings) ? 0 : schedule_share(settings);
    return (!settings->openings || openings_load(settings->openings, &results->openings, error)) &&
           outputs_check(settings, error) && start_engines(match) &&
           sgfout_open(&match->sgfout, results, error) && outputs_check(settings, error) &&
           results_begin(results, error) &&
           match_page_save(&results->page, &results->standings, MATCH_RUNNING, error);
}

static void play(Match *match) {
    match->results.standings.repeats_in_a_row = 0; /* an engine may have joined */
    progress_init(&match->progress, match->settings, &match->results.standings,
                  host_now(&match->host));
    for (int index = 0; index < match->settings->concurrency && !match->stopped; index++)
        start_next_game(match, &match->arbiters[index]);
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
    const Settings *settings = match->settings;
    const Standings *standings = &match->results.standings;
    putchar('\n');
    report_print(standings, stdout);
    if (match->status == STATUS_FAILED)
        note_failure(match);
    if (!sgfout_close(&match->sgfout, &match->error))
        note_failure(match);
    if (!outputs_save_json(settings, standings, &match->error))
        note_failure(match);
    MatchState state = match->status == STATUS_DONE ? MATCH_OVER : MATCH_CUT_SHORT;
    if (!match_page_save(&match->results.page, standings, state, &match->error))
        note_failure(match);
    bool resumable = settings->sgf_path && !match->repeats_itself;
    if (match->status != STATUS_DONE)
        notice("%s after %d games%s", match->status == STATUS_FAILED ? "stopped" : "interrupted",
               standings->games,
               resumable ? "; the same command with -resume goes on from there" : "");
}

static void destroy(Match *match) {
    player_cache_destroy(&match->players);
    sgfout_close(&match->sgfout, NULL);
    for (int index = 0; match->arbiters && index < match->settings->concurrency; index++)
        if (match->arbiters[index].solver)
            session_destroy(match->arbiters[index].solver);
    solvers_destroy(&match->solvers);
    free(match->arbiters);
    event_discard(match->ticker);
    stop_signals_release(&match->signals);
    host_destroy(&match->host);
    results_destroy(&match->results);
}

int tournament_run(Settings *settings) {
    Match match = {.settings = settings};
    if (prepare(&match)) {
        play(&match);
        conclude(&match);
    } else if (!match.stopped) {
        note_failure(&match);
    }
    destroy(&match);
    return match.status;
}
