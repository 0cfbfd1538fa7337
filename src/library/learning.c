/* Many boards in one call, so that a slow language pays for one. */
#include "library/board.h"
#include "rules/mask_kernel.h"

#include <string.h>

enum { OPPONENT_PLANES = TYPES, PHASE_PLANES = 2 * TYPES };

/* Where the points lie in a plane, which is worked out once for all boards. */
typedef struct {
    int cells[POINTS];
    int8_t ones[GRID * GRID];
} PlaneMap;

static PlaneMap map_plane(void) {
    PlaneMap map = {0};
    for (Point point = 0; point < POINTS; point++) {
        map.cells[point] = GRID * point_x(point) + point_y(point);
        map.ones[map.cells[point]] = 1;
    }
    return map;
}

static void observe(const Position *position, const PlaneMap *map, TzaarObservation *observation) {
    int8_t(*planes)[GRID * GRID] = memset(observation, 0, sizeof *observation);
    FOR_EACH_POINT (point, position_occupied(position)) {
        Stack stack = position->stacks[point];
        int side = stack_colour(stack) == position->mover ? 0 : OPPONENT_PLANES;
        planes[side + (int)stack_type(stack)][map->cells[point]] = (int8_t)stack_height(stack);
    }
    memcpy(planes[PHASE_PLANES + position->phase], map->ones, sizeof map->ones);
}

void tzaar_boards_observe(TzaarBoard *const *boards, size_t count, TzaarObservation *observations,
                          TzaarMask *masks, int8_t *movers) {
    PlaneMap map = map_plane();
    MaskKernel *mark_legal = ON_PATH(CPU_AUTO, mask_kernel);
    for (size_t i = 0; i < count; i++) {
        const Position *position = &boards[i]->game.position;
        if (observations)
            observe(position, &map, &observations[i]);
        if (masks)
            mark_legal(position, masks[i].legal);
        if (movers)
            movers[i] = (int8_t)position->mover;
    }
}

bool tzaar_boards_play(TzaarBoard *const *boards, size_t count, const TzaarAction *actions,
                       int8_t *rewards, TzaarError *error) {
    for (size_t i = 0; i < count; i++) {
        TzaarColour actor = tzaar_board_mover(boards[i]);
        if (!tzaar_board_play_action(boards[i], actions[i], error)) {
            for (size_t played = 0; played < i; played++)
                game_undo(&boards[played]->game);
            return fail_within(own_error(error), "board %zu, action %d", i, actions[i]);
        }
        TzaarColour winner = tzaar_board_winner(boards[i]);
        rewards[i] = (int8_t)(winner == TZAAR_NOBODY ? 0 : winner == actor ? 1 : -1);
    }
    return true;
}
