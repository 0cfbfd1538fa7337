#include "engine/session_record.h"

#include "engine/session_options.h"
#include "engine/session_searches.h"
#include "record/reader.h"
#include "record/sgf.h"
#include "rules/notation.h"

bool session_play(Session *session, Turn turn, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    if (!game_play(&session->game, turn, error))
        return fail_within(error, "illegal move");
    session_abandon(session);
    session->loaded_in_part = session->anchor.trying = false;
    Turn plan = session->plan;
    bool planned = turn.first == plan.first;
    session->plan = (Turn){.first = planned && turn.second == NO_ACTION ? plan.second : NO_ACTION};
    if (planned && turn.second == plan.second)
        session_ponder(session);
    return true;
}

bool session_undo(Session *session, Error *error) {
    if (!game_undo(&session->game))
        return fail(error, "cannot undo: the game is at its start");
    session_abandon(session);
    session->loaded_in_part = false;
    session->plan = (Turn){0};
    return true;
}

bool session_view_whole(const Session *session, RecordView *view, Error *error) {
    Anchor anchor = session->anchor;
    anchor.keeps_undone = session->loaded_in_part;
    return record_view_init(view, session->record, anchor, &session->game, error);
}

/* The record moves to the heap. Null if memory is short. */
static Record *move_record(Record *record, Error *error) {
    Record *moved = aligned_alloc(_Alignof(Record), sizeof *moved);
    if (!moved) {
        fail(error, "out of memory");
        return NULL;
    }
    *moved = *record;
    *record = (Record){0};
    return moved;
}

static bool check_turn_count(const Session *session, const Record *record, Error *error) {
    return !session->settings->confined || record->node_count <= MAX_GUEST_TURNS + 1 ||
           fail(error, "this server limits a record to %d turns", MAX_GUEST_TURNS);
}

/* Loading */

static bool load(Session *session, bool found, Record *record, int most_turns, Error *error) {
    Record *kept =
        found && check_turn_count(session, record, error) ? move_record(record, error) : NULL;
    record_destroy(record);
    if (!kept)
        return fail_within(error, "cannot load file");
    session_setup(session, &kept->game.position);
    session->record = kept;
    session->anchor.node = kept->game.step_count;
    session->game = kept->game;
    session->loaded_in_part = kept->game.step_count > most_turns;
    while (session->game.step_count > most_turns)
        game_undo(&session->game);
    return true;
}

bool session_load_file(Session *session, const char *path, GameChoice choice, Error *error) {
    Record record = {0};
    bool found = session_check_file(session, path, error) &&
                 record_load_opening(path, (uint64_t)choice.game, choice.turns, &record, error);
    return load(session, found, &record, choice.turns, error);
}

bool session_load_text(Session *session, const Buffer *text, GameChoice choice, Error *error) {
    Record record = {0};
    RecordReader *reader = reader_open_bytes(TEXT_NAME, buffer_text(text), text->length, error);
    bool found =
        reader && reader_find_opening(reader, (uint64_t)choice.game, choice.turns, &record, error);
    reader_close(reader);
    return load(session, found, &record, choice.turns, error);
}

/* Changes. Each is made to a view, which then becomes the session's record. */

/* It must stay small enough to be saved and read again. */
static bool check_size(const Session *session, const Record *record, Error *error) {
    Buffer text = {0};
    bool fits = check_turn_count(session, record, error) && sgf_write_checked(record, &text, error);
    buffer_destroy(&text);
    return fits || fail_within(error, "record full");
}

/* Ends a change, which has gone well so far if `done`. */
static bool adopt(Session *session, RecordView *view, bool done, Error *error) {
    bool grew = session->record && view->record.node_count > session->record->node_count;
    done = done && (!grew || check_size(session, &view->record, error));
    Record *kept = done ? move_record(&view->record, error) : NULL;
    record_destroy(&view->record);
    if (!kept)
        return false;
    bool trying = session->anchor.trying;
    session_drop_record(session);
    session->record = kept;
    session->anchor = (Anchor){.node = node_number(kept, view->current), .trying = trying};
    return true;
}

static bool adopt_and_go(Session *session, RecordView *view, bool done, Error *error) {
    if (!adopt(session, view, done, error))
        return false;
    session_abandon(session);
    record_line(session->record, view->current, &session->game);
    session->plan = (Turn){0};
    session->games_begun++;
    return true;
}

/* `played` counts the game's turns, of which a half one may have no node. */
static bool walk_back(RecordView *view, int played, int count, Error *error) {
    if (count > played)
        return played ? fail(error, "no such turn: this is only turn %d", played)
                      : fail(error, "no such turn: the game is at its start");
    for (int depth = node_depth(view->current); depth > played - count; depth--)
        view->current = view->current->parent;
    return true;
}

static bool walk_forward(RecordView *view, int count, Error *error) {
    for (; count; count--) {
        if (!node_next(view->current))
            return fail(error, "no such turn: this line ends at turn %d",
                        node_depth(view->current));
        view->current = node_next(view->current);
    }
    return true;
}

static bool walk_to_child(RecordView *view, int number, Error *error) {
    view->current = view->current->child;
    if (!view->current)
        return fail(error, "no such turn: none follows here");
    for (int passed = 0; passed < number; passed++) {
        view->current = view->current->sibling;
        if (!view->current)
            return fail(error, "no such turn: the last choice here is %d", passed);
    }
    return true;
}

static bool walk_view(RecordView *view, const Game *game, Walk walk, int amount, Error *error) {
    PlayedTurn turns[MAX_TURNS];
    if (walk == WALK_BACK)
        return walk_back(view, game_turns(game, turns), amount, error);
    if (walk == WALK_FORWARD)
        return walk_forward(view, amount, error);
    if (walk == WALK_TO_CHILD)
        return walk_to_child(view, amount, error);
    view->current =
        walk == WALK_TO_END ? node_line_end(view->current) : node_numbered(&view->record, amount);
    return view->current ||
           fail(error, "no such turn: the last node is %d", view->record.node_count - 1);
}

bool session_walk(Session *session, Walk walk, int amount, Error *error) {
    RecordView view = {0};
    bool done = session_view_whole(session, &view, error) &&
                walk_view(&view, &session->game, walk, amount, error);
    return adopt_and_go(session, &view, done, error);
}

bool session_try(Session *session, Turn turn, Error *error) {
    Game after = session->game;
    Position position = after.position;
    if (!check_turn(&position, &turn, error))
        return false;
    game_play(&after, turn, NULL);
    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(&after, turns);
    RecordView view = {0};
    bool done = session_view_whole(session, &view, error) &&
                (position.phase == PHASE_SECOND || record_view_try(&view, turns[count - 1], error));
    if (!adopt(session, &view, done, error))
        return false;
    session_play(session, turn, NULL);
    session->anchor.trying = true;
    return true;
}

bool session_promote(Session *session, bool ends_here, Error *error) {
    RecordView view = {0};
    bool done = session_view(session, &view, error);
    if (done && ends_here && view.current->child)
        view.current->ends_line = true;
    if (done)
        record_promote(&view.record, view.current);
    return adopt(session, &view, done, error);
}

bool session_delete_turn(Session *session, Error *error) {
    PlayedTurn turns[MAX_TURNS];
    int played = game_turns(&session->game, turns);
    RecordView view = {0};
    bool done = (played || fail(error, "no such turn: the start cannot be deleted")) &&
                session_view(session, &view, error);
    if (done && node_depth(view.current) == played) {
        Node *deleted = view.current;
        view.current = deleted->parent;
        record_delete(&view.record, deleted);
    }
    return adopt_and_go(session, &view, done, error);
}

/* Sets a property of the current node, or of the game. */
static bool note(Session *session, bool of_game, const char *name, const char *value,
                 Error *error) {
    RecordView view = {0};
    bool done = session_view(session, &view, error);
    if (done)
        node_set(of_game ? view.record.root : view.current, name, value);
    return adopt(session, &view, done && (!value || check_size(session, &view.record, error)),
                 error);
}

bool session_set_comment(Session *session, const char *comment, Error *error) {
    return note(session, false, "C", comment, error);
}

bool session_set_name(Session *session, Colour colour, const char *name, Error *error) {
    return note(session, true, name_property(colour), name, error);
}

bool session_set_result(Session *session, const Result *result, Error *error) {
    RecordView view = {0};
    bool open =
        session_view(session, &view, error) && check_unfinished(&view.record.game.position, error);
    record_destroy(&view.record);
    return open && note(session, true, "RE", result ? result_text(*result).text : NULL, error);
}
