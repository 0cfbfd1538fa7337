#include "programs/tzaar/analyze_input.h"

bool position_input_next(PositionInput *input, InputPosition *found) {
    const GameInput *games = &input->games;
    if (!input->node) {
        if (!game_input_next(&input->games))
            return false;
        input->node = input->main_node = games->record.root;
    }
    const Node *node = input->node;
    const Node *next = node_next(node);
    bool on_main_line = node == input->main_node;
    Game game;
    record_line(&games->record, node, &game);
    Result result = {0};
    bool decided = on_main_line && record_result(&games->record, &result);
    *found = (InputPosition){.position = game.position,
                             .path = games->path,
                             .game = reader_place(games->reader).game,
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
