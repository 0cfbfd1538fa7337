#include "programs/match/flags.h"

#include "base/number.h"
#include "match/games/schedule.h"

#include <stdio.h>
#include <string.h>

#define CHECK_PATIENCE (20 * SECOND)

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

static bool read_sprt(const Flag *flag, const char *word, Error *error) {
    return settings_read_sprt(flag->target, word, error);
}

static bool read_tournament(const Flag *flag, const char *kind, Error *error) {
    return settings_read_tournament(flag->target, kind, error);
}

static bool read_start(const Flag *flag, const char *kind, Error *error) {
    return start_parse(kind, flag->target) ||
           fail(error, "expected fixed, random or tournament, not \"%s\"", kind);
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
static bool read_path(const Flag *flag, const char *word, Error *error) {
    const char **path = flag->target;
    *path = value_of(word, "file") ? value_of(word, "file") : word;
    return **path || fail(error, "expected a file");
}

static bool read_output_path(const Flag *flag, const char *word, Error *error) {
    return read_path(flag, word, error) &&
           (strcmp(*(const char **)flag->target, "-") != 0 ||
            fail(error, "expected a file, not \"-\": standard output has the standings"));
}

/* -games 2, -repeat and -recover ask other runners for what this one always does. */
static bool read_games(const Flag *flag, const char *count, Error *error) {
    (void)flag;
    return !count || !strcmp(count, "2") ||
           fail(error, "a round is always 2 games for each pairing: set the length with -rounds");
}

static bool check_flags(const Settings *settings, Error *error) {
    if (settings->openings && settings->start != STARTS)
        return fail(error, "give -start or -openings, not both");
    if (settings->resume && !settings->sgf_path)
        return fail(error, "-resume needs the match's -sgfout FILE");
    if (settings->shards > 1 && (!settings->has_seed || !settings->rounds))
        return fail(error, "-shard needs -seed and -rounds, so that all shards play one match");
    return settings->rounds <= schedule_max_rounds(settings) ||
           fail(error, "-rounds: at most %d for these engines", schedule_max_rounds(settings));
}

bool read_match_flags(Settings *settings, int argc, char **argv, Error *error) {
    const Flag flags[] = {
        {"engine", .read = read_engine, .target = settings, .list = true, .least = 1},
        /* It comes first wherever it stands, so that an engine's own keys override it. */
        {"each", .read = read_each, .target = settings, .list = true, .least = 1, .early = true},
        {"rounds", .count = &settings->rounds, .least = 1, .most = MAX_GAMES},
        {"concurrency", .count = &settings->concurrency, .least = 1, .most = MAX_CONCURRENCY},
        {"tournament", .read = read_tournament, .target = settings},
        {"start", .read = read_start, .target = &settings->start},
        {"openings", .read = read_path, .target = &settings->openings},
        {"plies", .count = &settings->plies, .most = MAX_TURNS},
        {"seed", .number = &settings->seed, .given = &settings->has_seed},
        {"srand", .number = &settings->seed, .given = &settings->has_seed},
        {"sprt", .read = read_sprt, .target = settings, .list = true, .least = 1},
        {"shard", .read = read_shard, .target = settings},
        {"sgfout", .read = read_output_path, .target = &settings->sgf_path},
        {"resume", .given = &settings->resume},
        {"json", .read = read_output_path, .target = &settings->json_path},
        {"log", .read = read_output_path, .target = &settings->log_path},
        {"games", .read = read_games},
        {"repeat", .read = read_games, .list = true},
        {.name = "recover"},
        {0},
    };
    if (argv[1][0] != '-')
        return fail(error, "unknown command \"%s\"", argv[1]);
    if (!command_line_read(&(CommandFlags){flags, .one_dash = true}, argc, argv, error) ||
        !settings_check(settings, error) || !check_flags(settings, error))
        return false;
    if (settings->start == STARTS)
        settings->start = START_RANDOM;
    if (!settings->rounds)
        settings->rounds = settings->has_sprt ? schedule_max_rounds(settings) : 1;
    return true;
}

bool read_report_flags(CommandFlags *line, const char **json_path, int argc, char **argv,
                       Error *error) {
    const Flag flags[] = {{"json", .read = read_output_path, .target = json_path}, {0}};
    *line = (CommandFlags){flags, .one_dash = true, .takes_words = true};
    bool ok = command_line_read(line, argc, argv, error);
    line->flags = NULL;
    return ok && (line->word_count || fail(error, "needs the record files of a match"));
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
