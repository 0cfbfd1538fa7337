#include "match/settings/settings.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

void settings_init(Settings *settings) {
    *settings = (Settings){.start = STARTS,
                           .first_opening = 1,
                           .sprt = {NAN, NAN, 0.05, 0.05, .normalized = false},
                           .concurrency = 1,
                           .shard = 1,
                           .shards = 1};
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        engine_settings_init(&settings->engines[engine]);
}

void settings_destroy(Settings *settings) {
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        engine_settings_destroy(&settings->engines[engine]);
}

bool settings_read_engine(Settings *settings, const char *word, Error *error) {
    if (settings->engine_count == MAX_ENGINES)
        return fail(error, "a match holds at most %d engines", MAX_ENGINES);
    EngineSettings *engine = &settings->engines[settings->engine_count];
    if (word)
        return engine_settings_set(engine, word, error);
    settings->engine_count++;
    return engine_location(engine) || fail(error, "needs cmd=COMMAND or tcp=HOST:PORT");
}

int settings_find_engine(const Settings *settings, const char *name) {
    int engine = settings->engine_count - 1;
    while (engine >= 0 && strcmp(settings->engines[engine].name, name) != 0)
        engine--;
    return engine;
}

static bool check_sprt(const Sprt *sprt, Error *error) {
    if (!(sprt->elo0 < sprt->elo1 && fmax(-sprt->elo0, sprt->elo1) <= (double)MAX_TESTED_ELO))
        return fail(error, "needs elo0 below elo1, both within %d of 0", MAX_TESTED_ELO);
    return (fmin(sprt->alpha, sprt->beta) >= 1e-9 && sprt->alpha + sprt->beta < 1) ||
           fail(error, "alpha and beta must be above 0, and add up to less than 1");
}

bool settings_read_sprt(Settings *settings, const char *word, Error *error) {
    static const char *const keys[] = {"elo0", "elo1", "alpha", "beta"};
    Sprt *sprt = &settings->sprt;
    double *values[] = {&sprt->elo0, &sprt->elo1, &sprt->alpha, &sprt->beta};
    settings->has_sprt = true;
    if (!word)
        return check_sprt(sprt, error);
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++)
        if (value_of(word, keys[index]))
            return parse_real(value_of(word, keys[index]), values[index]) ||
                   fail(error, "%s: not a number", word);
    sprt->normalized = !strcmp(word, "model=normalized");
    return sprt->normalized || !strcmp(word, "model=logistic") ||
           fail(error,
                "%s: expected elo0=, elo1=, alpha=, beta=, model=logistic or model=normalized",
                word);
}

bool settings_read_tournament(Settings *settings, const char *kind, Error *error) {
    settings->gauntlet = !strcmp(kind, "gauntlet");
    return settings->gauntlet || !strcmp(kind, "roundrobin") || !strcmp(kind, "round-robin") ||
           fail(error, "expected roundrobin or gauntlet, not \"%s\"", kind);
}

bool settings_check(const Settings *settings, Error *error) {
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
