#include "programs/tzaar/game_input.h"

static void note_fault(GameInput *input, const Error *error) {
    input->complain(input->context, error);
    input->faults++;
}

/* Asking for the first game by its number makes an empty file a fault. */
static ReadStatus begin_file(GameInput *input, Error *error) {
    input->path = *input->paths++;
    input->paths_left--;
    input->reader = reader_open(input->path, error);
    return input->reader && reader_find(input->reader, 1, &input->record, error) ? READ_GAME
                                                                                 : READ_BAD;
}

static void end_file(GameInput *input) {
    Error note;
    if (reader_tell_titles(input->reader, &note))
        input->complain(input->context, &note);
    reader_close(input->reader);
    input->reader = NULL;
}

bool game_input_next(GameInput *input) {
    while (input->reader || input->paths_left) {
        Error error;
        ReadStatus status = input->reader ? reader_next(input->reader, &input->record, &error)
                                          : begin_file(input, &error);
        if (status == READ_END) {
            end_file(input);
        } else if (status != READ_GAME) {
            note_fault(input, &error);
        } else {
            if (input->record.loss.length) {
                fail(&error, "%s", input->record.loss.data);
                note_fault(input, &error);
            }
            return true;
        }
    }
    return false;
}

void game_input_destroy(GameInput *input) {
    reader_close(input->reader);
    record_destroy(&input->record);
}
