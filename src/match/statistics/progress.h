/* How a match is going, on standard output: a live line on a terminal, and else a line a game. */
#ifndef TZAAR_MATCH_STATISTICS_PROGRESS_H
#define TZAAR_MATCH_STATISTICS_PROGRESS_H

#include "match/statistics/standings.h"

typedef struct {
    const Settings *settings;
    const Standings *standings;
    bool live;
    bool shown; /* the live line is on the screen */
    int games_before;
    Micros started;
} ProgressLine;

/* Prints the seed, and which file each engine is. */
void progress_init(ProgressLine *progress, const Settings *settings, const Standings *standings,
                   Micros now);

/* For a game that the standings have just had. `comment` may be empty. */
void progress_game(ProgressLine *progress, const GameResult *played, const char *comment);

/* Draws the live line, or wipes it. */
void progress_show(ProgressLine *progress, Micros now);
void progress_hide(ProgressLine *progress);

#endif
