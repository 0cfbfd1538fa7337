/* -html: one page with the standings and the latest games. */
#ifndef TZAAR_MATCH_PAGE_PAGE_H
#define TZAAR_MATCH_PAGE_PAGE_H

#include "match/background.h"
#include "match/statistics/standings.h"
#include "record/record.h"

#include <jansson.h>

enum { PAGE_GAMES = 200, PAGE_FORFEITS = 50, TEST_POINTS = 256 };

typedef struct {
    int number; /* from 1, as the games came */
    Buffer sgf;
} PageGame;

typedef enum { MATCH_RUNNING, MATCH_OVER, MATCH_CUT_SHORT, MATCH_REPORTED } MatchState;

/* Fill in `path`, and leave the rest zero. With a null path it does nothing. */
typedef struct {
    const char *path;
    int64_t planned;                            /* how many games it is known to need, or 0 */
    PageGame games[PAGE_GAMES + PAGE_FORFEITS]; /* two rings, so that no flood hides the forfeits */
    int game_count, forfeit_count;
    Sample test_points[TEST_POINTS]; /* the first pairing, after every 2^`thinning` pairs */
    int point_count, thinning;

    /* What the writer's thread works on. */
    Background writer;
    json_t *data;
    Buffer records;
} MatchPage;

/* For a game that the standings have just had. */
void match_page_add(MatchPage *page, const Standings *standings, const GameResult *played,
                    const Record *record);

/* Rewrites the file without waiting, unless the last writing is still under way. False if that one
 * has failed. */
bool match_page_update(MatchPage *page, const Standings *standings, Error *error);

bool match_page_save(MatchPage *page, const Standings *standings, MatchState state, Error *error);
void match_page_destroy(MatchPage *page);

#endif
