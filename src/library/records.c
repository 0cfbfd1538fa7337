#include "library/c_locale.h"
#include "library/public.h"
#include "record/reader.h"
#include "record/save.h"
#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>

#define NAME_OF_BYTES "the text"

struct TzaarReader {
    RecordReader *games;
    Buffer path, sgf, loss;
};

static TzaarReader *open_reader(const char *path, const void *bytes, size_t count, Error *error) {
    TzaarReader *reader = calloc(1, sizeof *reader);
    if (reader && path)
        buffer_add(&reader->path, path);
    CallersLocale callers = c_locale_enter();
    if (!reader || reader->path.failed)
        fail(error, "out of memory");
    else
        reader->games = path ? reader_open_regular(buffer_text(&reader->path), error)
                             : reader_open_bytes(NAME_OF_BYTES, bytes, count, error);
    c_locale_leave(callers);
    if (reader && reader->games)
        return reader;
    tzaar_reader_close(reader);
    return NULL;
}

TzaarReader *tzaar_reader_open(const char *path, TzaarError *error) {
    return open_reader(path, NULL, 0, own_error(error));
}

TzaarReader *tzaar_reader_open_bytes(const void *bytes, size_t count, TzaarError *error) {
    return open_reader(NULL, bytes, count, own_error(error));
}

void tzaar_reader_close(TzaarReader *reader) {
    if (!reader)
        return;
    reader_close(reader->games);
    buffer_destroy(&reader->path);
    buffer_destroy(&reader->sgf);
    buffer_destroy(&reader->loss);
    free(reader);
}

static bool describe(TzaarReader *reader, const Record *game, TzaarRecord *record, Error *error) {
    buffer_clear(&reader->sgf);
    buffer_clear(&reader->loss);
    buffer_add(&reader->loss, buffer_text(&game->loss));
    if (!sgf_write_checked(game, &reader->sgf, error))
        return reader_blame(reader->games, error);
    Result result;
    bool decided = record_result(game, &result);
    *record = (TzaarRecord){.sgf = buffer_text(&reader->sgf),
                            .loss = buffer_text(&reader->loss),
                            .winner = decided ? (TzaarColour)result.winner : TZAAR_NOBODY,
                            .reason = decided ? reason_name(result.reason) : ""};
    return !reader->loss.failed || fail(error, "out of memory");
}

TzaarReadStatus tzaar_reader_next(TzaarReader *reader, TzaarRecord *record, TzaarError *error) {
    CallersLocale callers = c_locale_enter();
    Record game = {0};
    ReadStatus status = reader_next(reader->games, &game, own_error(error));
    bool good = status == READ_GAME && describe(reader, &game, record, own_error(error));
    record_destroy(&game);
    c_locale_leave(callers);
    return good ? TZAAR_READ_GAME : status == READ_END ? TZAAR_READ_END : TZAAR_READ_BAD;
}

static bool rewrite_games(const char *text, Destination *destination, Buffer *out, Error *error) {
    RecordReader *reader = reader_open_bytes(NAME_OF_BYTES, text, strlen(text), error);
    Record game = {0};
    bool good = reader;
    for (ReadStatus status; good && (status = reader_next(reader, &game, error)) != READ_END;) {
        good = status == READ_GAME && (!game.loss.length || fail(error, "%s", game.loss.data)) &&
               sgf_write_checked(&game, out, error);
        buffer_add_char(out, '\n');
        if (good)
            destination_add(destination, &game);
    }
    record_destroy(&game);
    reader_close(reader);
    return good;
}

/* Keeps the titles of the file that the games were read from, and notes what else they lack. */
static bool compare_with_origin(Destination *destination, Buffer *titles, Error *error) {
    RecordReader *reader = reader_open_regular(destination->path, error);
    if (!reader)
        return false;
    reader_keep_asides(reader, titles);
    Record old = {0};
    for (ReadStatus status; (status = reader_next(reader, &old, NULL)) != READ_END;) {
        if (status != READ_GAME || old.loss.length)
            destination->left_out = "what could not be read";
        else if (reader_place(reader).game > destination->records)
            destination->left_out = "its other games";
    }
    record_destroy(&old);
    reader_close(reader);
    return true;
}

bool tzaar_save_records(const char *path, const char *text, bool in_place, TzaarError *error) {
    if (!path)
        return fail(own_error(error), "the path is null");
    CallersLocale callers = c_locale_enter();
    char *origin = (char *)path;
    Destination destination = {.path = path, .inputs = &origin, .input_count = in_place};
    Buffer games = {0};
    Buffer whole = {0};
    bool ready = rewrite_games(text, &destination, &games, own_error(error)) &&
                 (!in_place || compare_with_origin(&destination, &whole, own_error(error)));
    buffer_add(&whole, buffer_text(&games));
    whole.failed |= games.failed;
    bool saved = ready && save_text(&destination, &whole, own_error(error));
    buffer_destroy(&whole);
    buffer_destroy(&games);
    c_locale_leave(callers);
    return saved;
}
