/* The games that `tzaar review` is asked for. All are read first, so that faults show at once and
 * the time left can be told. */
#ifndef TZAAR_PROGRAMS_TZAAR_REVIEW_INPUT_H
#define TZAAR_PROGRAMS_TZAAR_REVIEW_INPUT_H

#include "review/findings.h"

enum { MAX_REVIEWED_GAMES = 10000 };

typedef struct {
    Record record;
    Origin origin;
    Buffer asides; /* the titles and comments before it in its file */
} InputGame;

/* Large, so start with calloc. */
typedef struct {
    InputGame *games[MAX_REVIEWED_GAMES];
    int count;
    Error skipped[MAX_REVIEWED_GAMES];
    int skipped_count;
    int lossy_count; /* of games whose record has a `loss` */
    Buffer asides;   /* after the last game */
    bool partial;    /* the files hold something that these records do not */
    Buffer *names;   /* of the files, fit to be shown */
    int name_count;
} ReviewInput;

bool input_read_one(ReviewInput *input, const char *path, uint64_t number, Error *error);

/* Reads every game, or those of `player`. A bad game or file is named on standard error, and
 * skipped. It fails if no game is left. */
bool input_read_all(ReviewInput *input, char **paths, int count, const char *player, Error *error);

/* Frees `input` itself too. */
void input_destroy(ReviewInput *input);

#endif
