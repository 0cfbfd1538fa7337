#include "engine/options.h"

#include "base/number.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { DAY_MS = 24 * 60 * 60 * 1000, MINUTE_MS = 60 * 1000 };

enum { EVAL_NETWORK, EVAL_HANDWRITTEN };

struct NetworkFile {
    int users;
    Network *network;
    char path[];
};

static const char *const truths[] = {"false", "true", "off", "on", "no", "yes", "0", "1", NULL};
static const char *const evaluations[] = {"network", "handwritten", NULL};

#define INT(initial, least, most) KIND_INT, initial, least, most, NULL
#define WORDS(kind, choices) kind, 0, 0, 0, choices

static const OptionSpec specs[OPTIONS] = {
    [OPTION_THREADS] = {"threads", "N", "search threads", INT(1, 1, MAX_THREADS)},
    [OPTION_HASH] = {"hash", "MIB", "size of the search's table",
                     INT(DEFAULT_HASH_MIB, 1, MAX_HASH_MIB)},
    [OPTION_MOVETIME] = {"movetime", "MS", "time per turn; 0 is no limit", INT(0, 0, DAY_MS)},
    [OPTION_NODES] = {"nodes", "N", "nodes per turn; 0 is no limit", INT(0, 0, INT64_MAX)},
    [OPTION_DEPTH] = {"depth", "N", "each step doubles the work; 0 is no limit",
                      INT(0, 0, MAX_DEPTH)},
    [OPTION_LEVEL] = {"level", "N", "strength, from 1 (a beginner) to 10",
                      INT(MAX_LEVEL, 1, MAX_LEVEL)},
    [OPTION_RATING] = {"rating", "N", "strength in Elo; 0 is the level's", INT(0, 0, MAX_RATING)},
    [OPTION_PRACTICAL] = {"practical", "N", "the rating behind practical chances",
                          INT(LEVEL_4_RATING, 0, MAX_RATING)},
    [OPTION_SEED] = {"seed", "N", "varies weak levels and placing", INT(0, 0, UINT64_MAX)},
    [OPTION_OVERHEAD] = {"overhead", "MS", "clock time kept back per turn", INT(20, 0, MINUTE_MS)},
    [OPTION_PONDER] = {"ponder", "BOOL", "think on the opponent's time", WORDS(KIND_BOOL, truths)},
    [OPTION_RESIGN] = {"resign", "BOOL", "resign once the loss is proved",
                       WORDS(KIND_BOOL, truths)},
    [OPTION_SIMD] = {"simd", "PATH", "auto, portable, sse4, avx2 or avx512",
                     WORDS(KIND_CHOICE, cpu_path_names)},
    [OPTION_EVAL] = {"eval", "KIND", "network or handwritten", WORDS(KIND_CHOICE, evaluations)},
    [OPTION_EVALFILE] = {"evalfile", "FILE", "the network's weights", WORDS(KIND_STRING, NULL)},
};

const OptionSpec *option_spec(OptionId id) {
    return &specs[id];
}

bool option_find(const char *name, OptionId *id, Error *error) {
    for (*id = 0; *id < OPTIONS; ++*id)
        if (!strcasecmp(name, specs[*id].name))
            return true;
    return fail(error, "syntax error: there is no option \"%.64s\"; see list_options", name);
}

Options options_initial(void) {
    Options options = {0};
    for (OptionId id = 0; id < OPTIONS; id++)
        options.values[id] = specs[id].initial;
    return options;
}

Options options_copy(const Options *options) {
    if (options->network_file)
        options->network_file->users++;
    return *options;
}

void options_destroy(Options *options) {
    NetworkFile *file = options->network_file;
    options->network_file = NULL;
    if (file && --file->users == 0) {
        network_destroy(file->network);
        free(file);
    }
}

static bool set_network_file(Options *options, const char *path, Error *error) {
    NetworkFile *file = NULL;
    if (*path && strcmp(path, BUILT_IN_NETWORK) != 0) {
        size_t size = strlen(path) + 1;
        file = malloc(sizeof *file + size);
        if (!file)
            return fail(error, "out of memory");
        file->users = 1;
        memcpy(file->path, path, size);
        file->network = network_load(path, error);
        if (!file->network) {
            free(file);
            return fail_within(error, "cannot load file");
        }
    }
    options_destroy(options);
    options->network_file = file;
    return true;
}

static bool parse_rating(const OptionSpec *spec, const char *text, uint64_t *value, Error *error) {
    if (parse_unsigned(text, value) && (!*value || (*value >= MIN_RATING && *value <= MAX_RATING)))
        return true;
    return fail(error, "%s takes 0, or a rating from %d to %d, not \"%.64s\"", spec->name,
                MIN_RATING, MAX_RATING, text);
}

static bool parse_value(OptionId id, const char *text, uint64_t *value, Error *error) {
    const OptionSpec *spec = &specs[id];
    if (id == OPTION_RATING || id == OPTION_PRACTICAL)
        return parse_rating(spec, text, value, error);
    if (spec->kind == KIND_INT) {
        if (parse_unsigned(text, value) && *value >= spec->least && *value <= spec->most)
            return true;
        return fail(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.64s\"",
                    spec->name, spec->least, spec->most, text);
    }
    bool is_bool = spec->kind == KIND_BOOL;
    for (uint64_t index = 0; spec->choices[index]; index++) {
        *value = is_bool ? index % 2 : index;
        if (!strcasecmp(text, spec->choices[index]))
            return true;
    }
    return fail(error, "%s takes %s, not \"%.64s\"", spec->name,
                is_bool ? "true or false" : spec->summary, text);
}

bool options_set(Options *options, OptionId id, const char *text, Error *error) {
    if (id == OPTION_EVALFILE)
        return set_network_file(options, text, error);
    uint64_t value = 0;
    if (!parse_value(id, text, &value, error))
        return fail_within(error, "syntax error");
    if (id == OPTION_SIMD && !cpu_supports((CpuPath)value))
        return fail(error, "this CPU cannot run the %s path", cpu_path_names[value]);
    options->values[id] = value;
    if (id == OPTION_LEVEL || (id == OPTION_RATING && !value))
        options->values[OPTION_RATING] = (uint64_t)level_rating((int)options->values[OPTION_LEVEL]);
    return true;
}

bool options_check_machine(const Options *options, Error *error) {
    Searcher *trial = options_create_searcher(options, error);
    searcher_destroy(trial);
    return trial != NULL;
}

Searcher *options_create_searcher(const Options *options, Error *error) {
    return searcher_create((int)options->values[OPTION_THREADS], (int)options->values[OPTION_HASH],
                           error);
}

void options_print(const Options *options, OptionId id, Buffer *text) {
    if (id == OPTION_EVALFILE)
        buffer_add(text, options->network_file ? options->network_file->path : BUILT_IN_NETWORK);
    else if (specs[id].kind == KIND_INT)
        buffer_printf(text, "%" PRIu64, options->values[id]);
    else
        buffer_add(text, specs[id].choices[options->values[id]]);
}

const Network *options_network(const Options *options) {
    if (options->values[OPTION_EVAL] == EVAL_HANDWRITTEN)
        return NULL;
    return options->network_file ? options->network_file->network : network_builtin();
}

SearchRequest options_request(const Options *options) {
    const Network *network = options_network(options);
    return (SearchRequest){.resigns = options->values[OPTION_RESIGN],
                           .practical_rating = (int)options->values[OPTION_PRACTICAL],
                           .seed = options->values[OPTION_SEED],
                           .path = cpu_resolve((CpuPath)options->values[OPTION_SIMD]),
                           .evaluation = {network, .handwritten = !network}};
}
