#include "programs/tzaar/review_input.h"

#include "base/text.h"
#include "programs/subcommand.h"
#include "record/reader.h"
#include "review/summary.h"

#include <stdio.h>
#include <stdlib.h>

static bool name_files(ReviewInput *input, const char *const *paths, int count, Error *error) {
    input->names = calloc((size_t)count, sizeof *input->names);
    if (!input->names)
        return fail(error, "out of memory");
    for (input->name_count = 0; input->name_count < count; input->name_count++)
        add_input_name(&input->names[input->name_count], paths[input->name_count]);
    return true;
}

static bool has_room(const ReviewInput *input, Error *error) {
    return input->count + input->skipped_count < MAX_REVIEWED_GAMES ||
           fail(error, "there are more than %d games, which is the limit of one review",
                MAX_REVIEWED_GAMES);
}

/* Takes over what `record` holds. */
static bool keep(ReviewInput *input, Record *record, Origin origin, Error *error) {
    InputGame *game = aligned_alloc(_Alignof(InputGame), sizeof *game);
    if (!game)
        return fail(error, "out of memory");
    if (record->loss.length) {
        fprintf(stderr, "tzaar review: %s\n", buffer_text(&record->loss));
        input->lossy_count++;
        input->partial = true;
    }
    *game = (InputGame){*record, origin, input->asides};
    input->asides = (Buffer){0};
    *record = (Record){0};
    input->games[input->count++] = game;
    return true;
}

static void skip(ReviewInput *input, const Error *cause) {
    Buffer clean = {0};
    text_add_clean(&clean, cause->text);
    Error *kept = &input->skipped[input->skipped_count++];
    fail(kept, "%s", buffer_text(&clean));
    buffer_destroy(&clean);
    subcommand_complain("review", kept);
    input->partial = true;
}

static RecordReader *open_file(ReviewInput *input, const char *path, Error *error) {
    RecordReader *reader = reader_open(path, error);
    if (reader)
        reader_keep_asides(reader, &input->asides);
    return reader;
}

bool input_read_one(ReviewInput *input, const char *path, uint64_t number, Error *error) {
    Record record = {0};
    RecordReader *reader =
        name_files(input, &path, 1, error) ? open_file(input, path, error) : NULL;
    bool found = reader && reader_find(reader, number, &record, error) &&
                 keep(input, &record, (Origin){buffer_text(input->names), number, number}, error);
    Error ignored;
    while (found && reader_next(reader, &record, &ignored) != READ_END)
        input->games[0]->origin.games = reader_place(reader).game;
    input->partial |= found && input->games[0]->origin.games > 1;
    reader_close(reader);
    record_destroy(&record);
    return found;
}

static bool read_games(ReviewInput *input, RecordReader *reader, const char *name,
                       const char *player, Error *error) {
    Record record = {0};
    Origin origin = {.file = name};
    int first = input->count;
    bool going = true;
    Error cause;
    /* Asking for the first game by its number makes an empty file a fault. */
    ReadStatus status = reader_find(reader, 1, &record, &cause) ? READ_GAME : READ_BAD;
    for (; going && status != READ_END; status = reader_next(reader, &record, &cause)) {
        origin.game = reader_place(reader).game;
        if (status == READ_GAME && player && !plays_as(&record, WHITE, player) &&
            !plays_as(&record, BLACK, player))
            input->partial = true;
        else if (!has_room(input, error))
            going = false;
        else if (status == READ_GAME)
            going = keep(input, &record, origin, error);
        else
            skip(input, &cause);
    }
    for (int i = first; i < input->count; i++)
        input->games[i]->origin.games = origin.game;
    record_destroy(&record);
    return going;
}

bool input_read_all(ReviewInput *input, char **paths, int count, const char *player, Error *error) {
    bool going = name_files(input, (const char *const *)paths, count, error);
    for (int i = 0; going && i < count; i++) {
        Error cause;
        RecordReader *reader = open_file(input, paths[i], &cause);
        going = reader ? read_games(input, reader, buffer_text(&input->names[i]), player, error)
                       : has_room(input, error);
        if (going && !reader)
            skip(input, &cause);
        reader_close(reader);
    }
    if (!going || input->count > 0)
        return going;
    return player ? fail(error, "no game has a player named \"%s\"", player)
                  : fail(error, "there is no game to review");
}

void input_destroy(ReviewInput *input) {
    for (int i = 0; i < input->count; i++) {
        record_destroy(&input->games[i]->record);
        buffer_destroy(&input->games[i]->asides);
        free(input->games[i]);
    }
    for (int i = 0; i < input->name_count; i++)
        buffer_destroy(&input->names[i]);
    buffer_destroy(&input->asides);
    free(input->names);
    free(input);
}
