/* Streams the games of some files. What is bad in them is named and skipped. */
#ifndef TZAAR_PROGRAMS_TZAAR_GAME_INPUT_H
#define TZAAR_PROGRAMS_TZAAR_GAME_INPUT_H

#include "record/reader.h"

/* Give the first four fields, and leave the rest zero. */
typedef struct {
    char *const *paths;
    int paths_left;
    void (*complain)(void *context, const Error *error);
    void *context;

    uint64_t faults; /* the files, games and variations that were skipped */
    const char *path;
    RecordReader *reader;
    Record record;
} GameInput;

/* Reads a game into `record`. False once none is left. */
bool game_input_next(GameInput *input);
void game_input_destroy(GameInput *input);

#endif
