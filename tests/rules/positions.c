#include "rules/positions.h"

#include "eval/score.h"
#include "rules/notation.h"
#include "rules/start.h"
#include "support/check.h"

#include <string.h>

Position position_of(const char *text) {
    Position position;
    Error error;
    if (!position_parse(text, &position, &error))
        fail_msg("%s: %s", text, error.text);
    return position;
}

Position position_with(const char *stacks, const char *side_and_phase) {
    static const char letters[] = "ZRTzrt";
    Layout layout = {.mover = side_and_phase[0] == 'w' ? WHITE : BLACK,
                     .phase = side_and_phase[2] == '1' ? PHASE_FIRST : PHASE_SECOND};
    while (*stacks) {
        char *letter = NULL;
        int height = (int)strtol(stacks, &letter, 10);
        int kind = (int)(strchr(letters, *letter) - letters);
        Point point = 0;
        assert_true(point_parse((char[]){letter[1], letter[2], 0}, &point, NULL));
        layout.stacks[point] =
            stack_of((Colour)(kind / TYPES), (PieceType)(kind % TYPES), height ? height : 1);
        stacks = letter + 3 + (letter[3] == ' ');
    }
    Position position;
    assert_true(position_set(&position, &layout, NULL));
    return position;
}

Position position_after_random_play(Random *random, int stacks) {
    Position position;
    position_start(&position, START_RANDOM, random_next(random));
    while (set_size(position_occupied(&position)) > stacks) {
        action_play(&position, turn_random(&position, random).first);
        if (position_is_over(&position))
            position_start(&position, START_RANDOM, random_next(random));
    }
    return position;
}

Position position_strewn(Random *random, int stacks) {
    for (;;) {
        Layout layout = {.mover = (Colour)random_below(random, COLOURS),
                         .phase = random_below(random, 4) ? PHASE_FIRST : PHASE_SECOND};
        for (int placed = 0; placed < stacks;) {
            Stack *stack = &layout.stacks[random_below(random, POINTS * 2 / 3)];
            if (*stack != EMPTY)
                continue;
            int height = random_below(random, 2) ? 1 : 1 + random_below(random, 4);
            *stack = stack_of((Colour)(placed % COLOURS), (PieceType)(placed % TYPES), height);
            placed++;
        }
        Position position;
        if (position_set(&position, &layout, NULL) && !position_is_over(&position))
            return position;
    }
}

Position position_image(const Position *position, int symmetry) {
    Layout layout = position_layout(position);
    for (Point point = 0; point < POINTS; point++)
        layout.stacks[point_image(point, symmetry)] = position->stacks[point];
    Position image;
    position_restore(&image, &layout);
    return image;
}

static int seen_from(const Position *position, const Position *later, int actions) {
    int score = exact_score(later);
    score -= score > 0 ? actions : -actions;
    return later->mover == position->mover ? score : -score;
}

int exact_score(const Position *position) {
    /* Only whole values are remembered, so this changes nothing but the time taken. */
    static struct {
        uint64_t key;
        int score;
    } known[1 << 16];
    size_t slot = position_key(position) % (COUNT(known));
    if (known[slot].key == position_key(position))
        return known[slot].score;

    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    if (count == 0)
        return position_outcome(position).winner == position->mover ? SCORE_WIN : -SCORE_WIN;
    int best = -SCORE_WIN;
    for (int i = 0; i < count && best < SCORE_WIN - 1; i++) {
        Position child = *position;
        action_play(&child, actions[i]);
        int score = seen_from(position, &child, 1);
        best = score > best ? score : best;
    }
    known[slot].key = position_key(position);
    return known[slot].score = best;
}

int exact_score_of_turn(const Position *position, Turn turn) {
    Position after = *position;
    assert_true(turn_play(&after, &turn, NULL));
    assert_int_not_equal(after.mover, position->mover);
    return seen_from(position, &after, turn.second == NO_ACTION ? 1 : 2);
}
