/* Makes tasks of a session's options and clocks, and takes their results. */
#ifndef TZAAR_ENGINE_SESSION_SEARCHES_H
#define TZAAR_ENGINE_SESSION_SEARCHES_H

#include "engine/session.h"

/* Zero is no limit. */
typedef struct {
    uint64_t nodes;
    int depth;
    Micros time;
} Limits;

static inline bool limits_given(Limits limits) {
    return limits.nodes || limits.depth || limits.time;
}

/* Zero asks for the best turn of all, without end. */
typedef struct {
    Limits limits;
    int lines;
    int only_count;
    Turn only[MAX_LINES]; /* as in a SearchRequest */
} Analysis;

/* Each starts a search of the current position and returns at once; the runner calls the listener
 * later. None plays a turn. Starting another, or any change to the game or the options, abandons
 * the one that is running. All but perft and review fail if the game is over. */
bool session_think(Session *session, Listener listener, Error *error);
bool session_advise(Session *session, Listener listener, Error *error); /* no level, no clock */
bool session_analyze(Session *session, const Analysis *analysis, Listener listener, Error *error);
bool session_count_visits(Session *session, Limits limits, Listener listener, Error *error);
bool session_solve(Session *session, Micros time_or_0, Listener listener, Error *error);
bool session_perft(Session *session, int depth, Listener listener, Error *error);
bool session_review(Session *session, Limits limits, StrengthChoice strength, Listener listener,
                    Error *error);

/* As session_think, for a turn that will be played. Unless the session would resign, it charges the
 * clock, keeps a proof, and makes the turn its `plan`, for session_play whole or in halves. */
bool session_choose_turn(Session *session, Listener listener, Error *error);
bool session_would_resign(const Session *session, const Task *search);

/* The network's opinion, at once and without a search. */
bool session_evaluate(const Session *session, PositionReport *report, Error *error);

/* Thinks on the opponent's time, if the options ask for it. */
void session_ponder(Session *session);

#endif
