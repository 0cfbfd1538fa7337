/* One controller's game, clocks and options, and the search that runs beside them. It knows no
 * protocol. A function that fails changes nothing. */
#ifndef TZAAR_ENGINE_SESSION_H
#define TZAAR_ENGINE_SESSION_H

#include "engine/clocks.h"
#include "engine/record_view.h"
#include "engine/task.h"
#include "rules/start.h"

typedef struct {
    Start start;
    bool seeded; /* if not, each random start draws a fresh seed */
    uint64_t seed;
} StartChoice;

/* What the command line decides for every session. */
typedef struct {
    Options options;
    StartChoice start;

    /* For a server's guests: no files, no pondering, and no more threads or hash than above. */
    bool confined;
    Micros longest_search; /* 0 for no limit */
} SessionSettings;

/* Read the fields freely. Set `stop_pending`, clear `plan`, change `clocks` with clocks.h, and the
 * rest with the functions below and in the other session_*.h. */
typedef struct {
    Game game;
    uint64_t games_begun; /* grows with every new game, and every jump within the record */
    Record *record;       /* null until one is loaded or changed; read it through session_view */
    Anchor anchor;
    bool loaded_in_part; /* and nothing has been played or taken back since */
    Clocks clocks;
    Options options;
    const SessionSettings *settings;

    Line last_line; /* the best of the last search; it has no turns if this game has seen none */
    uint64_t last_nodes;
    int last_rating; /* at which it played; or 0 */
    Turn plan;       /* what is left to play of the turn from session_choose_turn */

    int played_at[COLOURS]; /* the rating of the last turn chosen for each side in this game */

    bool stop_pending; /* while it is set, a task is stopped before it starts */
    bool choosing;     /* the running task is from session_choose_turn */
    Runner *runner;
    Task *task; /* the one that is running, or null */
    Listener listener;
    uint64_t table_id;
    uint64_t proof_table_id; /* that of the last turn chosen, if it was proved; or 0 */
} Session;

/* The runner and the settings must outlive it. It begins with the settings' start. */
Session *session_create(Runner *runner, const SessionSettings *settings, Error *error);
void session_destroy(Session *session);

/* Later searches start with an empty table. */
void session_forget_searches(Session *session);

/* Each begins a new game: it restarts the clocks and forgets what searches learned. */
void session_new_game(Session *session, StartChoice choice);
void session_setup(Session *session, const Position *position);

bool session_view(const Session *session, RecordView *view, Error *error);
void session_drop_record(Session *session);

/* Both fail in the protocol's words: "game over: ..." or "illegal move: ...". The second is
 * otherwise turn_play. */
bool check_unfinished(const Position *position, Error *error);
bool check_turn(Position *position, Turn *turn, Error *error);

bool session_check_unfinished(const Session *session, Error *error);

/* Fails with "game over: ..." or "illegal move: ..." unless `colour` is to move. */
bool session_check_mover(const Session *session, Colour colour, Error *error);

/* Ends the running search early, with the best that it has. */
void session_stop(Session *session);

/* Stops it, and its listener hears no more. */
void session_abandon(Session *session);

#endif
