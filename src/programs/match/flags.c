#include "programs/match/flags.h"

#include "base/integer.h"
#include "base/number.h"
#include "io/command_line.h"
#include "io/limits.h"
#include "match/games/schedule.h"
#include "programs/match/fastchess.h"
#include "rules/game.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define CHECK_PATIENCE (20 * SECOND)

enum { MAX_SCORE = 1000000, MAX_BOOK = 10000000, MAX_TITLE = 200 };

static bool read_engine(const Flag *flag, const char *word, Error *error) {
    return settings_read_engine(flag->target, word, error);
}

static bool read_each(const Flag *flag, const char *word, Error *error) {
    Settings *settings = flag->target;
    for (int engine = 0; word && engine < MAX_ENGINES; engine++)
        if (!engine_settings_set(&settings->engines[engine], word, error))
            return false;
    return true;
}

static bool read_startup_ms(const Flag *flag, const char *text, Error *error) {
    Settings *settings = flag->target;
    int milliseconds = 0;
    if (!parse_count(text, 1, INT_MAX, &milliseconds, error))
        return false;
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        settings->engines[engine].startup = milliseconds * MILLISECOND;
    return true;
}

/* As in fastchess, 0 is a game for each processor, and -N leaves N of them free. */
static bool read_concurrency(const Flag *flag, const char *text, Error *error) {
    int *games = flag->target;
    if (!parse_count(text, -MAX_CONCURRENCY, MAX_CONCURRENCY, games, error))
        return false;
    if (*games <= 0)
        *games = int_clamp((int)usable_processors() + *games, 1, MAX_CONCURRENCY);
    return true;
}

static bool read_sprt(const Flag *flag, const char *word, Error *error) {
    return settings_read_sprt(flag->target, word, error);
}

static bool read_tournament(const Flag *flag, const char *kind, Error *error) {
    return settings_read_tournament(flag->target, kind, error);
}

static bool read_start(const Flag *flag, const char *kind, Error *error) {
    Settings *settings = flag->target;
    settings->balanced = !strcasecmp(kind, "balanced");
    return start_parse(settings->balanced ? "random" : kind, &settings->start) ||
           fail(error, "expected fixed, random, tournament or balanced, not \"%s\"", kind);
}

static bool read_shard(const Flag *flag, const char *text, Error *error) {
    Settings *settings = flag->target;
    const char *slash = strchr(text, '/');
    char shard[16];
    snprintf(shard, sizeof shard, "%.*s", (int)strcspn(text, "/"), text);
    return (slash && parse_count(slash + 1, 1, MAX_GAMES, &settings->shards, NULL) &&
            parse_count(shard, 1, settings->shards, &settings->shard, NULL)) ||
           fail(error, "expected K/N with K from 1 to N, not \"%s\"", text);
}

/* FILE, or file=FILE as other runners have it. */
static bool read_path(const char *word, const char **path, Error *error) {
    *path = value_of(word, "file") ? value_of(word, "file") : word;
    return **path || fail(error, "expected a file");
}

static bool read_output_path(const Flag *flag, const char *word, Error *error) {
    const char **path = flag->target;
    return read_path(word, path, error) &&
           (strcmp(*path, "-") != 0 ||
            fail(error, "expected a file, not \"-\": standard output has the standings"));
}

typedef struct {
    Settings *settings;
    bool has_file; /* among this flag's words */
} OpeningsFlag;

/* format= needs no reading, since a file's content shows it. */
static bool read_openings(const Flag *flag, const char *word, Error *error) {
    OpeningsFlag *state = flag->target;
    Settings *settings = state->settings;
    const char *value = NULL;
    if (!word) {
        state->has_file = false;
        return settings->openings || fail(error, "expected a file");
    }
    if ((value = value_of(word, "order"))) {
        settings->shuffled = !strcmp(value, "random");
        return settings->shuffled || !strcmp(value, "sequential") ||
               fail(error, "%s: expected random or sequential", word);
    }
    if ((value = value_of(word, "start")))
        return parse_count(value, 1, INT_MAX, &settings->first_opening, error) ||
               fail_within(error, "start=");
    if (value_of(word, "format"))
        return true;
    if (state->has_file)
        return fail(error, "unexpected \"%s\": expected one file, order= and start=", word);
    state->has_file = true;
    return read_path(word, &settings->openings, error);
}

static bool read_resign(const Flag *flag, const char *word, Error *error) {
    Adjudication *rules = flag->target;
    const char *value = NULL;
    if (!rules->turns)
        *rules = (Adjudication){3, 400, true, rules->proof_nodes};
    if (!word)
        return true;
    if ((value = value_of(word, "movecount")))
        return parse_count(value, 1, MAX_TURNS, &rules->turns, error) ||
               fail_within(error, "movecount=");
    if ((value = value_of(word, "score")))
        return parse_count(value, 1, MAX_SCORE, &rules->score, error) ||
               fail_within(error, "score=");
    rules->two_sided = !strcmp(word, "twosided=true");
    return rules->two_sided || !strcmp(word, "twosided=false") ||
           fail(error, "%s: expected movecount=N, score=N, twosided=true or twosided=false", word);
}

static bool read_title(const Flag *flag, const char *title, Error *error) {
    *(const char **)flag->target = title;
    return strlen(title) <= MAX_TITLE || fail(error, "expected at most %d bytes", MAX_TITLE);
}

static bool settle_start(Settings *settings, Error *error) {
    if (settings->openings && settings->start != STARTS)
        return fail(error, "give -start or -openings, not both");
    if (settings->start == STARTS)
        settings->start = START_RANDOM;
    return true;
}

/* -games 2, -repeat and -recover ask other runners for what this one always does. */
static bool read_games(const Flag *flag, const char *count, Error *error) {
    (void)flag;
    return !count || !strcmp(count, "2") ||
           fail(error, "a round is always 2 games for each pairing: set the length with -rounds");
}

static bool check_flags(const Settings *settings, Error *error) {
    if (settings->resume && !settings->sgf_path)
        return fail(error, "-resume needs the match's -sgfout FILE");
    if (settings->shards > 1 && (!settings->has_seed || !settings->rounds))
        return fail(error, "-shard needs -seed and -rounds, so that all shards play one match");
    return settings->rounds <= schedule_max_rounds(settings) ||
           fail(error, "-rounds: at most %d for these engines", schedule_max_rounds(settings));
}

bool read_match_flags(Settings *settings, int argc, char **argv, Error *error) {
    OpeningsFlag openings = {settings, false};
    const Flag flags[] = {
        {"engine", .read = read_engine, .target = settings, .list = true, .least = 1},
        /* It comes first wherever it stands, so that an engine's own keys override it. */
        {"each", .read = read_each, .target = settings, .list = true, .least = 1, .early = true},
        {"startup-ms", .read = read_startup_ms, .target = settings, .early = true},
        {"rounds", .count = &settings->rounds, .least = 1, .most = MAX_GAMES},
        {"concurrency", .read = read_concurrency, .target = &settings->concurrency},
        {"tournament", .read = read_tournament, .target = settings},
        {"start", .read = read_start, .target = settings},
        {"openings", .read = read_openings, .target = &openings, .list = true, .least = 1},
        {"plies", .count = &settings->plies, .most = MAX_TURNS},
        {"seed", .number = &settings->seed, .given = &settings->has_seed},
        {"srand", .number = &settings->seed, .given = &settings->has_seed},
        {"sprt", .read = read_sprt, .target = settings, .list = true, .least = 1},
        {"resign", .read = read_resign, .target = &settings->adjudication, .list = true},
        {"solve", .count = &settings->adjudication.proof_nodes, .least = 1, .most = INT_MAX},
        {"shard", .read = read_shard, .target = settings},
        {"sgfout", .read = read_output_path, .target = &settings->sgf_path},
        {"resume", .given = &settings->resume},
        {"json", .read = read_output_path, .target = &settings->json_path},
        {"html", .read = read_output_path, .target = &settings->html_path},
        {"event", .read = read_title, .target = &settings->event},
        {"site", .read = read_title, .target = &settings->site},
        {"ratinginterval", .count = &settings->rating_interval, .most = MAX_GAMES},
        {"log", .read = read_output_path, .target = &settings->log_path},
        {"games", .read = read_games},
        {"repeat", .read = read_games, .list = true},
        {.name = "recover"},
        {0},
    };
    if (argv[1][0] != '-')
        return fail(error, "unknown command \"%s\"", argv[1]);
    if (!refuse_foreign_flags(argc, argv, error) ||
        !command_line_read(&(CommandFlags){flags, .one_dash = true}, argc, argv, error) ||
        !settings_check(settings, error) || !settle_start(settings, error) ||
        !check_flags(settings, error))
        return false;
    note_differences(argc, argv);
    if (!settings->rounds)
        settings->rounds = settings->has_sprt ? schedule_max_rounds(settings) : 1;
    return true;
}

/* Files follow, so only words with a key are taken. */
static bool is_test_key(const char *word) {
    return value_of(word, "elo0") || value_of(word, "elo1") || value_of(word, "alpha") ||
           value_of(word, "beta") || value_of(word, "model");
}

bool read_report_flags(Settings *settings, ReportSettings *report, int argc, char **argv,
                       Error *error) {
    const char *first_key = NULL;
    const Flag flags[] = {
        {"json", .read = read_output_path, .target = &settings->json_path},
        {"html", .read = read_output_path, .target = &settings->html_path},
        {"pool", .given = &report->pool},
        {"by-name", .given = &report->by_name},
        {"anchor", .text = &report->anchor},
        {"sprt", .text = &first_key},
        {0},
    };
    CommandFlags line = {flags, .one_dash = true, .takes_words = true};
    note_differences(argc, argv);
    if (!command_line_read(&line, argc, argv, error))
        return false;
    bool ok = !first_key || settings_read_sprt(settings, first_key, error);
    for (int at = 0; ok && at < line.word_count; at++) {
        if (first_key && is_test_key(line.words[at]))
            ok = settings_read_sprt(settings, line.words[at], error);
        else
            line.words[report->path_count++] = line.words[at];
    }
    report->paths = line.words;
    if (!ok || (first_key && !settings_read_sprt(settings, NULL, error)))
        return fail_within(error, "-sprt");
    if ((report->anchor || report->by_name) && !report->pool)
        return fail(error, "%s needs -pool", report->anchor ? "-anchor" : "-by-name");
    return report->path_count || fail(error, "needs the record files of a match");
}

bool read_book_flags(Settings *settings, BookSettings *book, int argc, char **argv, Error *error) {
    OpeningsFlag openings = {settings, false};
    *book = (BookSettings){.count = 1000, .margin = 25, .from = 1};
    settings->plies = -1;
    const Flag flags[] = {
        {"engine", .read = read_engine, .target = settings, .list = true, .least = 1},
        {"each", .read = read_each, .target = settings, .list = true, .least = 1, .early = true},
        {"count", .count = &book->count, .least = 1, .most = MAX_BOOK},
        {"margin", .count = &book->margin, .most = MAX_SCORE},
        {"from", .count = &book->from, .least = 1, .most = MAX_GAMES},
        {"start", .read = read_start, .target = settings},
        {"openings", .read = read_openings, .target = &openings, .list = true, .least = 1},
        {"plies", .count = &settings->plies, .most = MAX_TURNS},
        {"seed", .number = &settings->seed, .given = &settings->has_seed},
        {0},
    };
    if (!refuse_foreign_flags(argc, argv, error) ||
        !command_line_read(&(CommandFlags){flags, .one_dash = true}, argc, argv, error) ||
        !settle_start(settings, error))
        return false;
    if (settings->plies < 0)
        settings->plies = settings->openings ? 0 : 2;
    if (!settings->has_seed)
        settings->seed = settings_fresh_seed();
    if (book->from > 1 && !settings->has_seed)
        return fail(error, "-from needs the -seed of the book that it goes on with");
    return settings->engine_count || fail(error, "needs -engine cmd=COMMAND");
}

bool read_check_words(EngineSettings *engine, int argc, char **argv, Error *error) {
    engine->startup = engine->timeout = CHECK_PATIENCE;
    for (char **word = argv + 1; word < argv + argc; word++) {
        bool is_key = (*word)[strspn(*word, "abcdefghijklmnopqrstuvwxyz")] == '=' ||
                      !strncmp(*word, "option.", strlen("option."));
        if (is_key && !engine_settings_set(engine, *word, error))
            return false;
        if (!is_key && engine_location(engine) && !words_add(&engine->arguments, *word, error))
            return false;
        if (!is_key && !engine_location(engine) && (*word)[strspn(*word, " \t\r\n")])
            engine->command = *word;
    }
    return engine_location(engine) || fail(error, "needs the engine's command");
}
