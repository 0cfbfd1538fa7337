/* The hand-written evaluation and order of actions: the network's first teacher, and a mark to
 * measure it by. */
#ifndef TZAAR_EVAL_HANDWRITTEN_H
#define TZAAR_EVAL_HANDWRITTEN_H

#include "eval/census.h"

/* The danger of showing only this many stacks of a type. */
HOT_INLINE int scarcity(int count) {
    static const int16_t danger[16] = {0, 640, 400, 270, 185, 130, 92, 64, 44, 30, 20, 12, 7, 3};
    return danger[count];
}

/* `prey` is what this side can capture, and `exposed` what it can lose. */
HOT_INLINE int handwritten_side(const Position *position, const Census *census, Colour colour,
                                PointSet prey, PointSet exposed) {
    bool moving = colour == position->mover;
    int score = 12 * set_size(position->by_colour[colour]) - 800 / (set_size(prey) + 1);
    score += 40 * set_size(census->tall & position->by_colour[colour]);
    score -= (moving ? 20 : 100) * set_size(census->tall & exposed);
    FOR_UNROLLED (type, TYPES) {
        int top = census->top[colour][type];
        int lead = int_clamp(top - census->tallest[opponent(colour)], -1, 1);
        int danger = scarcity(census->count[colour][type]);
        /* A stack that nothing can capture keeps its type alive by itself. */
        score -= danger * (5 - 3 * lead) / 8;
        score += 240 - 240 / top + 25 * lead;
        score -= danger * set_size(exposed & position->by_type[type]) / (moving ? 64 : 32);
    }
    return score;
}

HOT_LEAF int handwritten_value(const Position *position, const Sight *sight) {
    /* The stacks that can be captured. */
    PointSet ours = 0;
    FOR_EACH_PART (part) {
        Bytes tallest = {0};
        FOR_UNROLLED (direction, DIRECTIONS)
            tallest = bytes_max(tallest, -sight->seen[direction].parts[part]);
        ours |= bytes_signs(can_capture(tallest, -sight->heights.parts[part]), part);
    }
    PointSet theirs = sight_prey(sight);
    Census census;
    census_init(&census, position);
    return handwritten_side(position, &census, position->mover, theirs, ours) -
           handwritten_side(position, &census, opponent(position->mover), ours, theirs);
}

/* Take what is scarce or tall; put what is scarce on top of what is plentiful. Lists the actions as
 * moves_generate does. A logit is worked out in bytes, for all sources at once. */
HOT_LEAF int handwritten_policy(const Position *position, const Sight *sight, Action *actions,
                                int *logits) {
    enum { UNIT = 8, PASS_LOGIT = -100 };
    uint64_t by_kind = 0;
    FOR_UNROLLED (colour, COLOURS)
        FOR_UNROLLED (type, TYPES) {
            int count = set_size(position->by_colour[colour] & position->by_type[type]);
            by_kind |= (uint64_t)(scarcity(count) / (2 * UNIT)) << 8 * (4 * colour + type);
        }
    Lanes scarcities;
    stack_kind_values(&scarcities, position, by_kind);

    bool second = position->phase == PHASE_SECOND;
    int count = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        Lanes units;
        FOR_EACH_PART (part) {
            Bytes seen = sight->seen[direction].parts[part];
            Bytes target = across_link(position, &scarcities, direction, part);
            Bytes capture = target + bytes_class(~seen, 9) * 9;
            Bytes stacking =
                scarcities.parts[part] - target + ((sight->heights.parts[part] > 1) & 5);
            units.parts[part] = bytes_select(seen < 0, capture, stacking);
        }
        FOR_EACH_POINT (from, sight_sources(sight, direction, second)) {
            actions[count] = action_move(from, position->links[direction][from]);
            logits[count++] = UNIT * units.at[from];
        }
    }
    if (second) {
        actions[count] = PASS;
        logits[count++] = PASS_LOGIT;
    }
    return count;
}

#endif
