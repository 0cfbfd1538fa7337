/* Playing in a session's record, loading it, walking through it and editing it. A function that
 * fails changes nothing. */
#ifndef TZAAR_ENGINE_SESSION_RECORD_H
#define TZAAR_ENGINE_SESSION_RECORD_H

#include "engine/session.h"

enum { MAX_GUEST_TURNS = 5000 }; /* in a record, with all its variations */

#define TEXT_NAME "the text" /* in errors, where a file's name would stand */

/* Plays a whole turn, or half of one, for the side to move. Once the plan is played, it ponders. */
bool session_play(Session *session, Turn turn, Error *error);
bool session_undo(Session *session, Error *error);

/* With the rest of a record that was just loaded in part, as a walk sees it. */
bool session_view_whole(const Session *session, RecordView *view, Error *error);

/* Which game of a file or a text to load, from 1, and how many of its turns to play at most. */
typedef struct {
    int game;
    int turns;
} GameChoice;

/* Each begins a new game. What the record lost on the way is in session->record->loss. */
bool session_load_file(Session *session, const char *path, GameChoice choice, Error *error);
bool session_load_text(Session *session, const Buffer *text, GameChoice choice, Error *error);

typedef enum { WALK_BACK, WALK_FORWARD, WALK_TO_CHILD, WALK_TO_NODE, WALK_TO_END } Walk;

/* `amount` is a count of turns, or the number of a child or a node. */
bool session_walk(Session *session, Walk walk, int amount, Error *error);

/* As session_play, but the main line stays as it is. */
bool session_try(Session *session, Turn turn, Error *error);

bool session_promote(Session *session, bool ends_here, Error *error);
bool session_delete_turn(Session *session, Error *error);

/* Null removes each. */
bool session_set_comment(Session *session, const char *comment, Error *error);
bool session_set_name(Session *session, Colour colour, const char *name, Error *error);
bool session_set_result(Session *session, const Result *result, Error *error);

static inline const char *name_property(Colour colour) {
    return colour == WHITE ? "PW" : "PB";
}

#endif
