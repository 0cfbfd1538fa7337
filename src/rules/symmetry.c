#include "rules/symmetry.h"

Action action_image(Action action, int symmetry) {
    if (action == PASS || action == NO_ACTION)
        return action;
    Point from = action_from(action);
    return action_move(action_is_placement(action) ? from : point_image(from, symmetry),
                       point_image(action_to(action), symmetry));
}

static Layout layout_image(Layout layout, int symmetry) {
    Layout image = layout;
    for (Point point = 0; point < POINTS; point++)
        image.stacks[point_image(point, symmetry)] = layout.stacks[point];
    return image;
}

void game_transform(Game *game, int symmetry) {
    for (Step *step = game->steps; step < game->steps + game->step_count; step++)
        *step = (Step){
            layout_image(step->before, symmetry),
            {action_image(step->turn.first, symmetry), action_image(step->turn.second, symmetry)}};
    Layout last = layout_image(position_layout(&game->position), symmetry);
    position_restore(&game->position, &last);
}
