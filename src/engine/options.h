/* The settings that `set_option` and the flags share, described by one table. */
#ifndef TZAAR_ENGINE_OPTIONS_H
#define TZAAR_ENGINE_OPTIONS_H

#include "base/buffer.h"
#include "base/cpu.h"
#include "search/levels.h"

#include <stdint.h>

typedef enum {
    OPTION_THREADS,
    OPTION_HASH,
    OPTION_MOVETIME,
    OPTION_NODES,
    OPTION_DEPTH,
    OPTION_LEVEL,
    OPTION_RATING,
    OPTION_PRACTICAL,
    OPTION_SEED,
    OPTION_OVERHEAD,
    OPTION_PONDER,
    OPTION_RESIGN,
    OPTION_SIMD,
    OPTION_EVAL,
    OPTION_EVALFILE,
    OPTIONS,
} OptionId;

typedef enum { KIND_INT, KIND_BOOL, KIND_CHOICE, KIND_STRING } OptionKind;

typedef struct {
    const char *name;
    const char *placeholder; /* stands for the value in --help */
    const char *summary;
    OptionKind kind;
    uint64_t initial, least, most; /* a bool or a choice is an index into `choices` */
    const char *const *choices;
} OptionSpec;

#define BUILT_IN_NETWORK "builtin" /* as a value of `evalfile` */

typedef struct NetworkFile NetworkFile;

typedef struct {
    uint64_t values[OPTIONS];
    NetworkFile *network_file; /* the value of `evalfile`; null for the built-in network */
} Options;

const OptionSpec *option_spec(OptionId id);
bool option_find(const char *name, OptionId *id, Error *error);

Options options_initial(void);

/* A copy shares the network file. All copies are made and destroyed on one thread. */
Options options_copy(const Options *options);
void options_destroy(Options *options);

/* Changes nothing on failure. */
bool options_set(Options *options, OptionId id, const char *text, Error *error);
void options_print(const Options *options, OptionId id, Buffer *text);

/* Both fail if the machine cannot give these threads and this hash. */
bool options_check_machine(const Options *options, Error *error);
Searcher *options_create_searcher(const Options *options, Error *error);

/* At full strength and with no limits, but with all else that the options decide. */
SearchRequest options_request(const Options *options);

/* Null for the hand-written evaluation. */
const Network *options_network(const Options *options);

#endif
