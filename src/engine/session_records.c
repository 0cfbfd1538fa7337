/* A session's game as a record, and back. */
#include "engine/session.h"

#include "record/reader.h"

#include <string.h>

bool session_load(Session *session, const char *path, uint64_t number, int most_turns,
                  Error *error) {
    Record *record = aligned_alloc(_Alignof(Record), sizeof *record);
    if (!record)
        return fail(error, "out of memory");
    record->properties = (Buffer){0};
    if (!session_check_file(session, path, error) || !record_load(path, number, record, error)) {
        record_destroy(record);
        free(record);
        return fail_within(error, "cannot load file");
    }
    session_setup(session, &record->game.position);
    session->source = record;
    session->game = record->game;
    while (session->game.step_count > most_turns)
        game_undo(&session->game);
    return true;
}

/* How many turns two games with one start have in common, and whether that is all of both. */
static int shared_turns(const Game *one, const Game *other, bool *same) {
    PlayedTurn ones[MAX_TURNS];
    PlayedTurn others[MAX_TURNS];
    int one_count = game_turns(one, ones);
    int other_count = game_turns(other, others);
    int shared = 0;
    while (shared < one_count && shared < other_count &&
           ones[shared].turn.first == others[shared].turn.first &&
           ones[shared].turn.second == others[shared].turn.second)
        shared++;
    *same = shared == one_count && shared == other_count;
    return shared;
}

void session_record(const Session *session, Record *record) {
    *record = (Record){.game = session->game};
    if (!session->source)
        return;
    bool same = false;
    int shared = shared_turns(&session->game, &session->source->game, &same);
    size_t cursor = 0;
    for (Property property; record_next_property(session->source, &cursor, &property);)
        if (property.turn <= shared && (same || strcmp(property.name, "RE") != 0))
            record_add(record, property);
}
