#include "match/statistics/progress.h"

#include "match/notice.h"
#include "match/players/launch.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

void progress_init(ProgressLine *progress, const Settings *settings, const Standings *standings,
                   Micros now) {
    const char *terminal = getenv("TERM");
    *progress = (ProgressLine){
        .settings = settings,
        .standings = standings,
        .live = isatty(STDOUT_FILENO) && !(terminal && !strcmp(terminal, "dumb")),
        .games_before = standings->games,
        .started = now,
    };
    printf("Seed %" PRIu64, settings->seed);
    if (settings->shards > 1)
        printf(", shard %d of %d", settings->shard, settings->shards);
    if (standings->games)
        printf(", resuming after %d games", standings->games);
    putchar('\n');
    for (int engine = 0; engine < settings->engine_count; engine++) {
        Buffer program = {0};
        describe_program(&settings->engines[engine], &program);
        print_line(stdout, "Engine %s is %s", settings->engines[engine].name,
                   buffer_text(&program));
        buffer_destroy(&program);
    }
}

static void add_count(Buffer *line, const ProgressLine *progress) {
    buffer_printf(line, "Game %d", progress->standings->games);
    if (!schedule_is_open_ended(progress->settings))
        buffer_printf(line, " of %d", schedule_share(progress->settings));
}

static void add_score(Buffer *line, const Standings *standings) {
    if (standings->engine_count == 2)
        buffer_printf(line, "; %s %" PRIu64 "-%" PRIu64, standings->engines[0].name,
                      standings_wins(standings, 0, 1), standings_wins(standings, 1, 0));
    if (standings->has_sprt)
        buffer_printf(line, ", LLR %.2f", standings_sprt(standings).llr);
}

void progress_game(ProgressLine *progress, const GameResult *played, const char *comment) {
    bool forfeited = is_forfeit(played->result.reason);
    if (progress->live && !forfeited)
        return;
    const EngineSettings *engines = progress->settings->engines;
    Colour winner = played->result.winner;
    Buffer line = {0};
    add_count(&line, progress);
    buffer_printf(&line, ", round %d: %s (%s) beats %s by %s", played->id.round,
                  engines[played->id.engines[winner]].name, colour_title(winner),
                  engines[played->id.engines[opponent(winner)]].name,
                  reason_name(played->result.reason));
    if (forfeited)
        buffer_printf(&line, " (%s)", comment);
    add_score(&line, progress->standings);
    progress_hide(progress);
    print_line(stdout, "%s", buffer_text(&line));
    buffer_destroy(&line);
}

/* A test is taken to drift on as it has so far, unless the rounds run out first. */
static double games_left(const Settings *settings, const Standings *standings) {
    double left = schedule_share(settings) - standings->games;
    if (!settings->has_sprt || settings->shards > 1)
        return left;
    SprtState test = standings_sprt(standings);
    double done = test.llr / (test.llr > 0 ? test.upper : test.lower);
    return done > 0 && done <= 1 && standings->games * (1 - done) < left * done
               ? standings->games * (1 - done) / done
               : left;
}

static void add_time_left(Buffer *line, const ProgressLine *progress, Micros now) {
    int played = progress->standings->games - progress->games_before;
    double elapsed = (double)(now - progress->started) / SECOND;
    double left =
        played ? games_left(progress->settings, progress->standings) * elapsed / played : -1;
    if (left < 0 || left >= 1000 * 3600) {
        buffer_add(line, ", -:--:-- left");
        return;
    }
    int seconds = (int)left + 1;
    buffer_printf(line, ", %d:%02d:%02d left", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/* A line that wrapped could not be wiped. */
static int fitting_length(const Buffer *line) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    size_t length = size.ws_col ? size.ws_col - 1U : 79;
    if (length >= line->length)
        return (int)line->length;
    while (length && (line->data[length] & 0xc0) == 0x80)
        length--;
    return (int)length;
}

void progress_show(ProgressLine *progress, Micros now) {
    if (!progress->live)
        return;
    const Standings *standings = progress->standings;
    Buffer line = {0};
    add_count(&line, progress);
    add_time_left(&line, progress, now);
    add_score(&line, standings);
    const Sample *pairs = standings_pairs(standings, 0, 1);
    if (standings->engine_count == 2 && sample_size(pairs)) {
        Estimate estimate = sample_estimate(pairs, GAMES_PER_PAIR);
        buffer_printf(&line, ", Elo %+.0f +/- %.0f", estimate.elo, estimate.elo_margin);
    }
    printf(CLEAR_LINE "%.*s", fitting_length(&line), buffer_text(&line));
    fflush(stdout);
    progress->shown = true;
    buffer_destroy(&line);
}

void progress_hide(ProgressLine *progress) {
    if (progress->shown)
        fputs(CLEAR_LINE, stdout);
    progress->shown = false;
}
