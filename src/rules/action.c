#include "rules/action.h"

#include "rules/moves.h"

static int list_placements(const Position *position, Action *actions) {
    static const PieceType by_letter[TYPES] = {TZARRA, TOTT, TZAAR};
    int count = 0;
    for (int i = 0; i < TYPES; i++) {
        if (!position_in_hand(position, position->mover, by_letter[i]))
            continue;
        FOR_EACH_POINT (point, ALL_POINTS & ~position_occupied(position))
            actions[count++] = action_place(by_letter[i], point);
    }
    return count;
}

int legal_actions(const Position *position, Action actions[MAX_ACTIONS]) {
    if (position->phase == PHASE_PLACE)
        return list_placements(position, actions);
    if (position_is_over(position))
        return 0;
    Sight sight;
    sight_init(&sight, position);
    int count = moves_generate(position, &sight, actions);
    PointSet targets[NO_POINT + 1] = {0};
    for (int i = 0; i < count; i++)
        targets[action_from(actions[i])] |= set_of(action_to(actions[i]));
    FOR_EACH_POINT (from, position->by_colour[position->mover] | set_of(action_from(PASS)))
        FOR_EACH_POINT (to, targets[from])
            *actions++ = action_move(from, to);
    return count;
}

static bool check_placement(const Position *position, Action action, Error *error) {
    if (!action_is_placement(action))
        return fail(error, "%s must place a piece, as in Z@c3", colour_name(position->mover));
    if (position->stacks[action_to(action)] != EMPTY)
        return fail(error, "%s is occupied", point_text(action_to(action)).text);
    if (!position_in_hand(position, position->mover, action_placed_type(action)))
        return fail(error, "%s has no %s left to place", colour_name(position->mover),
                    type_name(action_placed_type(action)));
    return true;
}

static bool check_path(const Position *position, Point from, Point to, Error *error) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (position->links[direction][from] == to)
            return true;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (Point point = from; point != NO_POINT; point = point_step(point, direction))
            if (point == to)
                return fail(error, "%s cannot jump over %s", point_text(from).text,
                            point_text(position->links[direction][from]).text);
    int dx = point_x(to) - point_x(from);
    int dy = point_y(to) - point_y(from);
    if (dx == 0 || dy == 0 || dx == dy)
        return fail(error, "%s cannot cross the hole to %s", point_text(from).text,
                    point_text(to).text);
    return fail(error, "%s and %s are not in a line", point_text(from).text, point_text(to).text);
}

static bool check_move(const Position *position, Point from, Point to, Error *error) {
    Stack moved = position->stacks[from];
    Stack target = position->stacks[to];
    if (moved == EMPTY)
        return fail(error, "%s is empty", point_text(from).text);
    if (stack_colour(moved) != position->mover)
        return fail(error, "%s is %s's, and %s is to move", point_text(from).text,
                    colour_name(stack_colour(moved)), colour_name(position->mover));
    if (from == to)
        return fail(error, "%s must move to another point", point_text(from).text);
    if (target == EMPTY)
        return fail(error, "%s is empty, and a move must end on a stack", point_text(to).text);
    if (!check_path(position, from, to, error))
        return false;
    if (stack_colour(target) == position->mover)
        return position->phase == PHASE_SECOND ||
               fail(error, "the first action must capture, but %s is %s's own", point_text(to).text,
                    colour_name(position->mover));
    if (stack_height(target) > stack_height(moved))
        return fail(error, "%s (height %d) cannot capture %s (height %d)", point_text(from).text,
                    stack_height(moved), point_text(to).text, stack_height(target));
    return true;
}

bool action_check(const Position *position, Action action, Error *error) {
    if (action != PASS && (action_to(action) >= POINTS || action_from(action) >= NO_POINT))
        return fail(error, "there is no such point");
    if (position_is_over(position))
        return fail(error, "the game is over");
    if (position->phase == PHASE_PLACE)
        return check_placement(position, action, error);
    if (action_is_placement(action))
        return fail(error, "placing is over");
    if (action == PASS)
        return position->phase == PHASE_SECOND ||
               fail(error, "the first action must capture, and cannot be passed");
    return check_move(position, action_from(action), action_to(action), error);
}

static void place(Position *position, PieceType type, Point point) {
    Layout layout = position_layout(position);
    layout.stacks[point] = stack_of(position->mover, type, 1);
    layout.mover = opponent(position->mover);
    if ((position_occupied(position) | set_of(point)) == ALL_POINTS)
        layout.phase = PHASE_OPENING;
    position_restore(position, &layout);
}

void action_play(Position *position, Action action) {
    if (action_is_placement(action)) {
        place(position, action_placed_type(action), action_to(action));
        return;
    }
    Position before = *position;
    moves_make(position, &before, action);
    if (position->phase == PHASE_SECOND &&
        position_lacks_type(position, opponent(position->mover))) {
        position->mover = opponent(position->mover);
        position->phase = PHASE_FIRST;
    }
}

/* For a second action given after the turn was over. */
static bool check_surplus(Phase phase, Action action, Error *error) {
    if (phase == PHASE_PLACE)
        return fail(error, "a turn is one placement while placing");
    if (phase == PHASE_SECOND)
        return fail(error, "only the second action of this turn is left");
    if (action == PASS)
        return true;
    return fail(error, "%s",
                phase == PHASE_OPENING ? "the opening turn is a single capture"
                                       : "the first action wins, and ends the turn");
}

bool turn_play(Position *position, Turn *turn, Error *error) {
    if (!action_check(position, turn->first, error))
        return false;
    Position after = *position;
    action_play(&after, turn->first);
    if (turn->second != NO_ACTION && after.mover != position->mover) {
        if (!check_surplus(position->phase, turn->second, error))
            return false;
        turn->second = NO_ACTION;
    }
    if (turn->second != NO_ACTION) {
        if (!action_check(&after, turn->second, error))
            return false;
        action_play(&after, turn->second);
    }
    *position = after;
    return true;
}

static Action random_action(const Position *position, Random *random) {
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    return count ? actions[random_below(random, count)] : NO_ACTION;
}

Turn turn_random(const Position *position, Random *random) {
    Turn turn = {random_action(position, random), NO_ACTION};
    Position after = *position;
    action_play(&after, turn.first);
    if (after.mover == position->mover)
        turn.second = random_action(&after, random);
    return turn;
}
