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
    *record = (Record){0};
    if (!session_check_file(session, path, error) ||
        !record_load_opening(path, number, most_turns, record, error)) {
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

void session_record(const Session *session, Record *record) {
    *record = (Record){0};
    if (!session->source || !record_copy(record, session->source, NULL)) {
        record_init(record, &session->game, NULL);
        return;
    }
    Node *last = record_add_line(record, &session->game, NULL);
    if (!last)
        return;
    record_promote(record, last);
    if (node_next(last))
        record_take_back(record, node_next(last));
}
