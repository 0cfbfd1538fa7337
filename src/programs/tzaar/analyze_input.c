#include "programs/tzaar/analyze_input.h"

static void note_fault(PositionInput *input, const Error *error) {
    input->complain(input->context, error);
    input->faults++;
}

/* Asking for the first game by its number makes an empty file a fault. */
static ReadStatus begin_file(PositionInput *input, Error *error) {
    input->path = *input->paths++;
    input->paths_left--;
    input->reader = reader_open(input->path, error);
    return input->reader && reader_find(input->reader, 1, &input->record, error) ? READ_GAME
                                                                                 : READ_BAD;
}

static void end_file(PositionInput *input) {
    Error note;
    if (reader_tell_titles(input->reader, &note))
        input->complain(input->context, &note);
    reader_close(input->reader);
    input->reader = NULL;
}

static bool read_game(PositionInput *input) {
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
            input->node = input->main_node = input->record.root;
            return true;
        }
    }
    return false;
}

bool position_input_next(PositionInput *input, InputPosition *found) {
    if (!input->node && !read_game(input))
        return false;
    const Node *node = input->node;
    const Node *next = node_next(node);
    bool on_main_line = node == input->main_node;
    Game game;
    record_line(&input->record, node, &game);
    Result result = {0};
    bool decided = on_main_line && record_result(&input->record, &result);
    *found = (InputPosition){.position = game.position,
                             .path = input->path,
                             .game = reader_place(input->reader).game,
                             .number = game.step_count + !node->half,
                             .played = next ? next->turn : (Turn){NO_ACTION, NO_ACTION},
                             .variation = !on_main_line,
                             .decided = decided,
                             .winner = result.winner};
    if (on_main_line)
        input->main_node = next;
    input->node = node_walk(node);
    return true;
}

void position_input_destroy(PositionInput *input) {
    reader_close(input->reader);
    record_destroy(&input->record);
}
