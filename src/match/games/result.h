/* What is known of a finished game, beside its turns. */
#ifndef TZAAR_MATCH_GAMES_RESULT_H
#define TZAAR_MATCH_GAMES_RESULT_H

#include "match/games/schedule.h"
#include "match/players/search_info.h"
#include "record/result.h"

/* The turns that an engine chose itself, and the time from asking for each to having it. */
typedef struct {
    uint64_t turns;
    Micros time;
} TimeUsed;

typedef struct {
    GameId id;
    Result result;
    TimeUsed used[COLOURS];
    int ratings[COLOURS]; /* at which each says that it played all its turns; or 0 */
} GameResult;

/* Of one turn. */
typedef struct {
    bool chosen; /* by an engine, and not at random */
    Micros time;
    SearchInfo info;
} TurnNote;

static inline bool is_forfeit(Reason reason) {
    return reason > REASON_RESIGN && reason < REASON_ADJUDICATION;
}

#endif
