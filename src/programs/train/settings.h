/* tzaar-train's command line. */
#ifndef TZAAR_PROGRAMS_TRAIN_SETTINGS_H
#define TZAAR_PROGRAMS_TRAIN_SETTINGS_H

#include "train/duel.h"

/* A player, from the flags; the rival's flags default to the first player's. */
typedef struct {
    const char *network; /* a file, "builtin" or "none" */
    const char *tuning;
    uint64_t nodes;
    int micros;
    int clock;
    int rating;
    Start start;
    bool places_at_random;
} PlayerFlags;

typedef struct {
    PlayerFlags players[2];
    uint64_t games;
    int stacks;
    uint64_t seed;
    double epochs;
    double rate;
    double decay;
    int threads;
    double gain; /* Elo for a sequential test to look for, or 0 */
    char **files;
    int file_count;
} TrainSettings;

/* `argv[0]` is the subcommand. */
bool train_settings_parse(TrainSettings *settings, int argc, char **argv, Error *error);

/* A duellist with all that its request points to. */
typedef struct {
    Network *loaded;
    SearchParameters parameters;
} Equipment;

/* Call duellist_destroy even after a failure. */
bool duellist_init(Duellist *duellist, Equipment *equipment, const PlayerFlags *flags,
                   Error *error);
void duellist_destroy(Duellist *duellist, Equipment *equipment);

#endif
