/* A session's game as a record and back, and the files that it may open. */
#include "engine/session.h"

#include "base/file.h"
#include "record/reader.h"

#include <string.h>
#include <unistd.h>

static bool is_standard_stream(const struct stat *file) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (file_is_open_as(file, descriptor))
            return true;
    return false;
}

bool session_check_file(const Session *session, const char *path, Error *error) {
    if (session->settings->confined)
        return fail(error, "this server gives no access to files");
    struct stat status;
    if (stat(path, &status) != 0)
        return true; /* it may be new; if not, opening it tells why */
    if (!S_ISREG(status.st_mode))
        return fail(error, "%s: not a regular file", path);
    return !is_standard_stream(&status) ||
           fail(error, "%s: it is the engine's own input or output", path);
}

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
