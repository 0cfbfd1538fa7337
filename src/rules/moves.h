/* Move generation and making a move, for all points at once. It is inlined into each kernel, so it
 * runs on that kernel's instruction set. Nothing here checks a rule or the end of the game. */
#ifndef TZAAR_RULES_MOVES_H
#define TZAAR_RULES_MOVES_H

#include "base/lanes.h"
#include "rules/action_code.h"
#include "rules/position.h"

/* What each point sees. Heights are positive for the mover's stacks, and negative for the others.
 */
typedef struct {
    Lanes heights;
    Lanes seen[DIRECTIONS]; /* the height at the end of each link, or 0 */
} Sight;

HOT_INLINE void signed_heights(const Position *position, Lanes *heights) {
    FOR_EACH_PART (part) {
        Bytes stacks = bytes_load(position->stacks, part);
        Bytes theirs = (stacks ^ bytes_all((int)position->mover << COLOUR_SHIFT)) < 0;
        heights->parts[part] = ((stacks & HEIGHT_BITS) ^ theirs) - theirs;
    }
}

/* The value that `lanes`, any 64 bytes, holds for the stack that each point sees in one direction.
 * A point that sees none gets the value of NO_POINT, or 0. */
HOT_INLINE Bytes across_link(const Position *position, const void *lanes, int direction, int part) {
    PartRange ahead =
        direction < AXES ? (PartRange){part, PARTS - 1} : (PartRange){FIRST_PART, part};
    return bytes_lookup(lanes, bytes_load(position->links[direction], part), ahead);
}

HOT_INLINE void sight_init(Sight *sight, const Position *position) {
    signed_heights(position, &sight->heights);
    FOR_UNROLLED (direction, DIRECTIONS) {
        FOR_EACH_PART (part) {
            sight->seen[direction].parts[part] =
                across_link(position, &sight->heights, direction, part);
        }
    }
}

/* Negative where a stack of the mover can capture the stack that it sees. */
HOT_INLINE Bytes can_capture(Bytes height, Bytes seen) {
    return seen & ~(height + seen);
}

/* Negative where a stack of the mover sees a friend. */
HOT_INLINE Bytes can_stack(Bytes height, Bytes seen) {
    return -height & -seen;
}

/* The mover's stacks that have an action in one direction. */
HOT_INLINE PointSet sight_sources(const Sight *sight, int direction, bool stacking_too) {
    PointSet sources = 0;
    FOR_EACH_PART (part) {
        Bytes height = sight->heights.parts[part];
        Bytes seen = sight->seen[direction].parts[part];
        Bytes able = can_capture(height, seen);
        if (stacking_too)
            able |= can_stack(height, seen);
        sources |= bytes_signs(able, part);
    }
    return sources;
}

/* The opponent's stacks that the mover can capture. */
HOT_INLINE PointSet sight_prey(const Sight *sight) {
    PointSet prey = 0;
    FOR_EACH_PART (part) {
        Bytes tallest = {0};
        FOR_UNROLLED (direction, DIRECTIONS) {
            tallest = bytes_max(tallest, sight->seen[direction].parts[part]);
        }
        prey |= bytes_signs(can_capture(tallest, sight->heights.parts[part]), part);
    }
    return prey;
}

/* Lists captures and, for a second action, stacking moves and then the pass. */
HOT_INLINE int moves_generate(const Position *position, const Sight *sight, Action *actions) {
    bool second = position->phase == PHASE_SECOND;
    int count = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        FOR_EACH_POINT (from, sight_sources(sight, direction, second))
            actions[count++] = action_move(from, position->links[direction][from]);
    }
    if (second)
        actions[count++] = PASS;
    return count;
}

/* What moves_generate would return. It looks at each pair of stacks in line from one end only. */
HOT_INLINE int moves_count(const Position *position) {
    Lanes heights;
    signed_heights(position, &heights);
    int captures = 0;
    int friendly_pairs = 0;
    FOR_UNROLLED (axis, AXES) {
        PointSet hostile = 0;
        PointSet friendly = 0;
        FOR_EACH_PART (part) {
            Bytes near = heights.parts[part];
            Bytes far = across_link(position, &heights, axis, part);
            hostile |= bytes_signs(can_capture(near, far) | can_capture(far, near), part);
            friendly |= bytes_signs(can_stack(near, far), part);
        }
        captures += set_size(hostile);
        friendly_pairs += set_size(friendly);
    }
    return position->phase == PHASE_SECOND ? captures + 2 * friendly_pairs + 1 : captures;
}

HOT_INLINE void moves_advance_phase(Position *after, const Position *before) {
    bool same_turn = before->phase == PHASE_FIRST;
    after->mover = same_turn ? before->mover : opponent(before->mover);
    after->phase = same_turn ? PHASE_SECOND : PHASE_FIRST;
}

/* What moves_make would leave on the target. */
HOT_INLINE Stack moves_landed(Stack moved, Stack covered) {
    bool stacking = stack_colour(moved) == stack_colour(covered);
    return (Stack)(moved + (stacking ? stack_height(covered) : 0));
}

/* What an action changes in the stacks_key. */
HOT_INLINE uint64_t moves_key_change(Action action, Stack moved, Stack covered) {
    Point to = action_to(action);
    return action == PASS ? 0
                          : stack_key(action_from(action), moved) ^ stack_key(to, covered) ^
                                stack_key(to, moves_landed(moved, covered));
}

HOT_INLINE uint64_t moves_stacks_key(const Position *before, Action action) {
    return before->stacks_key ^ moves_key_change(action, before->stacks[action_from(action)],
                                                 before->stacks[action_to(action)]);
}

/* The position_key that an action leads to, without playing it. */
HOT_INLINE uint64_t moves_key_after(const Position *before, Action action) {
    Position after;
    after.stacks_key = moves_stacks_key(before, action);
    moves_advance_phase(&after, before);
    return position_key(&after);
}

/* moves_make for a position whose key is not needed. */
HOT_LEAF void moves_make_keyless(Position *restrict after, const Position *restrict before,
                                 Action action) {
    if (action == PASS) {
        *after = *before;
        moves_advance_phase(after, before);
        return;
    }
    Point from = action_from(action);
    Point to = action_to(action);
    Stack landed = moves_landed(before->stacks[from], before->stacks[to]);

    /* Whole vectors are written, as a vector load would stall on a byte stored just before it. */
    FOR_EACH_PART (part) {
        Bytes points = bytes_numbers(part);
        Bytes stacks = bytes_load(before->stacks, part) & (points != bytes_all(from));
        bytes_store(after->stacks, part,
                    bytes_select(points == bytes_all(to), bytes_all(landed), stacks));
    }
    /* Whoever saw the source now sees what the source saw. */
    FOR_UNROLLED (direction, DIRECTIONS) {
        Bytes beyond = bytes_all(before->links[direction][from]);
        FOR_EACH_PART (part) {
            Bytes links = bytes_load(before->links[direction], part);
            bytes_store(after->links[direction], part,
                        bytes_select(links == bytes_all(from), beyond, links));
        }
    }

    PointSet untouched = ~(set_of(from) | set_of(to));
    FOR_UNROLLED (colour, COLOURS) {
        PointSet set = before->by_colour[colour];
        after->by_colour[colour] = (set & untouched) | (set >> from & 1) << to;
    }
    FOR_UNROLLED (type, TYPES) {
        PointSet set = before->by_type[type];
        after->by_type[type] = (set & untouched) | (set >> from & 1) << to;
    }
    moves_advance_phase(after, before);
}

/* Plays a capture, a stacking move or a pass. `after` and `before` must differ. */
HOT_INLINE void moves_make(Position *restrict after, const Position *restrict before,
                           Action action) {
    moves_make_keyless(after, before, action);
    after->stacks_key = moves_stacks_key(before, action);
}

#endif
