#include "rules/game.h"

void game_init(Game *game, const Position *start) {
    game->position = *start;
    game->step_count = 0;
}

void game_start(const Game *game, Position *start) {
    if (game->step_count == 0)
        *start = game->position;
    else
        position_restore(start, &game->steps[0].before);
}

bool game_play(Game *game, Turn turn, Error *error) {
    Layout before = position_layout(&game->position);
    if (!turn_play(&game->position, &turn, error))
        return false;
    game->steps[game->step_count++] = (Step){before, turn};
    return true;
}

bool game_undo(Game *game) {
    if (game->step_count == 0)
        return false;
    position_restore(&game->position, &game->steps[--game->step_count].before);
    return true;
}

int game_turns(const Game *game, PlayedTurn turns[MAX_TURNS]) {
    int count = 0;
    for (int i = 0; i < game->step_count; i++) {
        const Step *step = &game->steps[i];
        if (i > 0 && step->before.phase == PHASE_SECOND)
            turns[count - 1].turn.second = step->turn.first;
        else
            turns[count++] = (PlayedTurn){step->before.mover, step->turn};
    }
    return count;
}
