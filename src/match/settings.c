#include "match/settings.h"

#include "base/number.h"
#include "match/schedule.h"
#include "rules/game.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MANY = INT_MAX };

/* The words between one flag and the next. */
typedef struct {
    char *const *words;
    int count;
} Values;

typedef bool FlagReader(Settings *settings, Values values, Error *error);

typedef struct {
    const char *name;
    int least, most; /* how many values */
    FlagReader *read;
} Flag;

static bool read_keys(EngineSettings *engine, Values values, Error *error) {
    for (int index = 0; index < values.count; index++)
        if (!engine_settings_set(engine, values.words[index], error))
            return false;
    return true;
}

static bool read_engine(Settings *settings, Values values, Error *error) {
    if (settings->engine_count == MAX_ENGINES)
        return fail(error, "a match holds at most %d engines", MAX_ENGINES);
    EngineSettings *engine = &settings->engines[settings->engine_count++];
    return read_keys(engine, values, error) &&
           (engine_location(engine) || fail(error, "needs cmd=COMMAND or tcp=HOST:PORT"));
}

static bool read_each(Settings *settings, Values values, Error *error) {
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        if (!read_keys(&settings->engines[engine], values, error))
            return false;
    return true;
}

static bool read_rounds(Settings *settings, Values values, Error *error) {
    return parse_count(values.words[0], 1, MAX_GAMES, &settings->rounds, error);
}

static bool read_concurrency(Settings *settings, Values values, Error *error) {
    return parse_count(values.words[0], 1, MAX_CONCURRENCY, &settings->concurrency, error);
}

static bool read_plies(Settings *settings, Values values, Error *error) {
    return parse_count(values.words[0], 0, MAX_TURNS, &settings->plies, error);
}

static bool read_seed(Settings *settings, Values values, Error *error) {
    settings->has_seed = true;
    return parse_unsigned(values.words[0], &settings->seed) ||
           fail(error, "expected a whole number, not \"%s\"", values.words[0]);
}

static bool read_start(Settings *settings, Values values, Error *error) {
    return start_parse(values.words[0], &settings->start) ||
           fail(error, "expected fixed, random or tournament, not \"%s\"", values.words[0]);
}

static bool read_tournament(Settings *settings, Values values, Error *error) {
    const char *kind = values.words[0];
    settings->gauntlet = !strcmp(kind, "gauntlet");
    return settings->gauntlet || !strcmp(kind, "roundrobin") || !strcmp(kind, "round-robin") ||
           fail(error, "expected roundrobin or gauntlet, not \"%s\"", kind);
}

static bool read_shard(Settings *settings, Values values, Error *error) {
    const char *text = values.words[0];
    const char *slash = strchr(text, '/');
    char shard[16];
    snprintf(shard, sizeof shard, "%.*s", (int)strcspn(text, "/"), text);
    return (slash && parse_count(slash + 1, 1, MAX_GAMES, &settings->shards, NULL) &&
            parse_count(shard, 1, settings->shards, &settings->shard, NULL)) ||
           fail(error, "expected K/N with K from 1 to N, not \"%s\"", text);
}

static bool read_sprt_key(Sprt *sprt, const char *word, Error *error) {
    const struct {
        const char *key;
        double *value;
    } keys[] = {{"elo0", &sprt->elo0},
                {"elo1", &sprt->elo1},
                {"alpha", &sprt->alpha},
                {"beta", &sprt->beta}};
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        const char *value = value_of(word, keys[index].key);
        if (value)
            return parse_real(value, keys[index].value) || fail(error, "%s: not a number", word);
    }
    return !strcmp(word, "model=logistic") ||
           fail(error, "%s: expected elo0=, elo1=, alpha=, beta= or model=logistic", word);
}

static bool read_sprt(Settings *settings, Values values, Error *error) {
    Sprt *sprt = &settings->sprt;
    *sprt = (Sprt){NAN, NAN, 0.05, 0.05};
    settings->has_sprt = true;
    for (int index = 0; index < values.count; index++)
        if (!read_sprt_key(sprt, values.words[index], error))
            return false;
    if (!(sprt->elo0 < sprt->elo1 && fmax(-sprt->elo0, sprt->elo1) <= (double)MAX_TESTED_ELO))
        return fail(error, "needs elo0 below elo1, both within %d of 0", MAX_TESTED_ELO);
    return (fmin(sprt->alpha, sprt->beta) >= 1e-9 && sprt->alpha + sprt->beta < 1) ||
           fail(error, "alpha and beta must be above 0, and add up to less than 1");
}

/* FILE, or file=FILE as other runners have it. */
static bool read_path(Values values, const char **path, Error *error) {
    const char *value = value_of(values.words[0], "file");
    *path = value ? value : values.words[0];
    return **path || fail(error, "expected a file");
}

bool check_output_path(const char *path, Error *error) {
    return strcmp(path, "-") != 0 ||
           fail(error, "expected a file, not \"-\": standard output has the standings");
}

static bool read_output_path(Values values, const char **path, Error *error) {
    return read_path(values, path, error) && check_output_path(*path, error);
}

static bool read_openings(Settings *settings, Values values, Error *error) {
    return read_path(values, &settings->openings, error);
}

static bool read_sgfout(Settings *settings, Values values, Error *error) {
    return read_output_path(values, &settings->sgf_path, error);
}

static bool read_json(Settings *settings, Values values, Error *error) {
    return read_output_path(values, &settings->json_path, error);
}

static bool read_log(Settings *settings, Values values, Error *error) {
    return read_output_path(values, &settings->log_path, error);
}

static bool read_resume(Settings *settings, Values values, Error *error) {
    (void)values, (void)error;
    settings->resume = true;
    return true;
}

/* -games 2, -repeat and -recover ask other runners for what this one always does. */
static bool read_habit(Settings *settings, Values values, Error *error) {
    (void)settings;
    return !values.count || !strcmp(values.words[0], "2") ||
           fail(error, "a round is always 2 games for each pairing: set the length with -rounds");
}

static const Flag FLAGS[] = {
    {"engine", 1, MANY, read_engine},
    {"each", 1, MANY, read_each},
    {"rounds", 1, 1, read_rounds},
    {"concurrency", 1, 1, read_concurrency},
    {"tournament", 1, 1, read_tournament},
    {"start", 1, 1, read_start},
    {"openings", 1, 1, read_openings},
    {"plies", 1, 1, read_plies},
    {"seed", 1, 1, read_seed},
    {"srand", 1, 1, read_seed},
    {"sprt", 1, MANY, read_sprt},
    {"shard", 1, 1, read_shard},
    {"sgfout", 1, 1, read_sgfout},
    {"resume", 0, 0, read_resume},
    {"json", 1, 1, read_json},
    {"log", 1, 1, read_log},
    {"games", 1, 1, read_habit},
    {"repeat", 0, 1, read_habit},
    {"recover", 0, 0, read_habit},
};

static bool looks_like_flag(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

static bool read_flag(Settings *settings, const char *word, Values values, Error *error) {
    for (const Flag *flag = FLAGS; flag < FLAGS + sizeof FLAGS / sizeof *FLAGS; flag++) {
        if (!is_flag(word, flag->name))
            continue;
        if (values.count < flag->least)
            return fail(error, "%s needs a value", word);
        if (values.count > flag->most)
            return fail(error, "%s: unexpected \"%s\"", word, values.words[flag->most]);
        return flag->read(settings, values, error) || fail_within(error, "%s", word);
    }
    return fail(error, "unknown %s \"%s\"", looks_like_flag(word) ? "flag" : "command", word);
}

/* Reads either the -each flags or all the others. */
static bool read_flags(Settings *settings, Values all, bool each, Error *error) {
    for (int at = 0; at < all.count;) {
        const char *word = all.words[at++];
        Values values = {all.words + at, 0};
        for (; at < all.count && !looks_like_flag(all.words[at]); at++)
            values.count++;
        if (is_flag(word, "each") == each && !read_flag(settings, word, values, error))
            return false;
    }
    return true;
}

static bool check_engines(const Settings *settings, Error *error) {
    if (settings->engine_count < 2)
        return fail(error, "a match needs at least two engines: -engine cmd=COMMAND for each");
    if (settings->has_sprt && settings->engine_count != 2)
        return fail(error, "-sprt compares exactly two engines");
    for (int engine = 0; engine < settings->engine_count; engine++) {
        const char *name = settings->engines[engine].name;
        for (int other = 0; *name && other < engine; other++)
            if (!strcmp(name, settings->engines[other].name))
                return fail(error, "two engines have name=%s", name);
    }
    return true;
}

static bool check_flags(const Settings *settings, Error *error) {
    if (settings->openings && settings->start != STARTS)
        return fail(error, "give -start or -openings, not both");
    if (settings->resume && !settings->sgf_path)
        return fail(error, "-resume needs the match's -sgfout FILE");
    if (settings->shards > 1 && (!settings->has_seed || !settings->rounds))
        return fail(error, "-shard needs -seed and -rounds, so that all shards play one match");
    if (settings->rounds > schedule_max_rounds(settings))
        return fail(error, "-rounds: at most %d for these engines", schedule_max_rounds(settings));
    return true;
}

bool settings_parse(Settings *settings, int count, char *const *words, Error *error) {
    *settings = (Settings){.start = STARTS, .concurrency = 1, .shard = 1, .shards = 1};
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        engine_settings_init(&settings->engines[engine]);

    /* -each comes first wherever it stands, so that an engine's own keys override it. */
    Values all = {words, count};
    if (!read_flags(settings, all, true, error) || !read_flags(settings, all, false, error) ||
        !check_engines(settings, error) || !check_flags(settings, error))
        return false;
    if (settings->start == STARTS)
        settings->start = START_RANDOM;
    if (!settings->rounds)
        settings->rounds = settings->has_sprt ? schedule_max_rounds(settings) : 1;
    return true;
}

void settings_destroy(Settings *settings) {
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        engine_settings_destroy(&settings->engines[engine]);
}
