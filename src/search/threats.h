/* Wins within the turn, found from the rules alone. They take the place of a quiescence search. */
#ifndef TZAAR_SEARCH_THREATS_H
#define TZAAR_SEARCH_THREATS_H

#include "eval/score.h"
#include "rules/moves.h"

/* A way to wipe out a type within the turn. */
typedef struct {
    int captures;    /* 1 or 2; or 0 if there is no way */
    PointSet stacks; /* those that it moves or takes */
} Threat;

/* A stack that the mover's `attacker` can capture, as a set; or 0. */
HOT_INLINE PointSet victim_of(const Position *position, const Sight *sight, Point attacker) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int8_t seen = sight->seen[direction].at[attacker];
        if (seen < 0 && sight->heights.at[attacker] + seen >= 0)
            return set_of(position->links[direction][attacker]);
    }
    return 0;
}

/* A stack of the mover that `point` sees, of at least this height, as a set; or 0. */
HOT_INLINE PointSet attacker_of(const Position *position, const Sight *sight, Point point,
                                int height) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (sight->seen[direction].at[point] >= height)
            return set_of(position->links[direction][point]);
    return 0;
}

/* A first capture exposes `target` by landing beside it, or by getting out of the way. Returns the
 * other stacks that take part, or 0. */
HOT_INLINE PointSet way_to_expose(const Position *position, const Sight *sight, Point target) {
    int height = -sight->heights.at[target];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point next = position->links[direction][target];
        int8_t seen = sight->heights.at[next];
        PointSet captor =
            seen < 0 ? attacker_of(position, sight, next, -seen > height ? -seen : height) : 0;
        if (captor)
            return set_of(next) | captor;
        bool screens = seen > 0 && sight->seen[direction].at[next] >= height;
        PointSet victim = screens ? victim_of(position, sight, next) : 0;
        if (victim)
            return set_of(next) | victim | set_of(position->links[direction][next]);
    }
    return 0;
}

/* Returns the captors, or 0. */
static inline PointSet way_to_take_both(const Position *position, const Sight *sight, PointSet pair,
                                        PointSet prey) {
    FOR_EACH_POINT (target, pair & prey) {
        Point other = set_first(pair ^ set_of(target));
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (sight->seen[direction].at[target] + sight->heights.at[target] < 0)
                continue;
            Point from = position->links[direction][target];
            Position after;
            Sight then;
            moves_make_keyless(&after, position, action_move(from, target));
            sight_init(&then, &after);
            PointSet second = attacker_of(&after, &then, other, -sight->heights.at[other]);
            if (second)
                return set_of(from) | second;
        }
    }
    return 0;
}

/* The mover's quickest. */
HOT_INLINE Threat find_threat(const Position *position, const Sight *sight, PointSet prey) {
    Threat threat = {0};
    for (PieceType type = TZAAR; type < TYPES; type++) {
        PointSet targets = position_showing(position, opponent(position->mover), type);
        int count = set_size(targets);
        if (count == 1 && targets & prey) {
            Point last = set_first(targets);
            return (Threat){1,
                            targets | attacker_of(position, sight, last, -sight->heights.at[last])};
        }
        if (count > 2 || position->phase != PHASE_FIRST || threat.captures)
            continue;
        PointSet others = count == 1 ? way_to_expose(position, sight, set_first(targets))
                                     : way_to_take_both(position, sight, targets, prey);
        if (others)
            threat = (Threat){2, targets | others};
    }
    return threat;
}

/* Of the mover's turn. */
HOT_INLINE int actions_left(const Position *position) {
    return position->phase == PHASE_FIRST ? 2 : 1;
}

/* Whether the action that `winner` has just played has won the game. */
HOT_INLINE bool is_won_by(const Position *after, Colour winner) {
    return position_lacks_type(after, opponent(winner)) ||
           (after->mover != winner && !position_lacks_type(after, winner) && !moves_count(after));
}

/* Counts some of the opponent's captures, no two of which share a stack. */
HOT_INLINE int separate_replies(const Position *position, const Sight *sight) {
    PointSet used = 0;
    FOR_UNROLLED (direction, DIRECTIONS) {
        PointSet captors = 0;
        FOR_EACH_PART (part)
            captors |= bytes_signs(
                can_capture(-sight->heights.parts[part], -sight->seen[direction].parts[part]),
                part);
        FOR_EACH_POINT (from, captors & ~used) {
            PointSet pair = set_of(from) | set_of(position->links[direction][from]);
            used |= used & pair ? 0 : pair;
        }
    }
    return set_size(used) / 2;
}

/* Whether the rest of the turn can leave the opponent no capture. An action touches two stacks, and
 * so prevents at most two separate ones. The mover must not be able to wipe out a type. */
OUT_OF_LINE bool can_leave_no_capture(const Position *position, const Sight *sight) {
    if (separate_replies(position, sight) > 2 * actions_left(position))
        return false;
    Action actions[MAX_ACTIONS];
    for (int i = 0, count = moves_generate(position, sight, actions); i < count; i++) {
        Position child;
        moves_make_keyless(&child, position, actions[i]);
        if (child.mover != position->mover) {
            if (is_won_by(&child, position->mover))
                return true;
        } else {
            Sight then;
            sight_init(&then, &child);
            if (can_leave_no_capture(&child, &then))
                return true;
        }
    }
    return false;
}

/* The length of the mover's quickest win within this turn and within `most` actions, or 0. */
HOT_INLINE int actions_to_win(const Position *position, const Sight *sight, int most) {
    int actions = find_threat(position, sight, sight_prey(sight)).captures;
    if (!actions && actions_left(position) <= most && can_leave_no_capture(position, sight))
        return actions_left(position);
    return actions <= most ? actions : 0;
}

/* The mover's score if the game is over, or if it can wipe out a type in this turn; otherwise 0.
 * That is quick, as it leaves wins for want of a capture to the search. */
HOT_INLINE int score_by_rules(const Position *position, const Sight *sight) {
    if (position_lacks_type(position, opponent(position->mover)))
        return SCORE_WIN;
    PointSet prey = sight_prey(sight);
    if (position_lacks_type(position, position->mover) ||
        (position->phase != PHASE_SECOND && !prey))
        return -SCORE_WIN;
    int captures = find_threat(position, sight, prey).captures;
    return captures ? SCORE_WIN - captures : 0;
}

/* For the side whose turn the action ends. */
HOT_INLINE int score_after_turn(const Position *position, Action last) {
    Position after;
    Sight sight;
    moves_make_keyless(&after, position, last);
    sight_init(&sight, &after);
    return -score_by_rules(&after, &sight);
}

OUT_OF_LINE bool loses_at_once(const Position *position, Action second) {
    return score_after_turn(position, second) < 0;
}

/* Whether some second action does not lose at once. The mover must not be able to wipe out a type.
 */
OUT_OF_LINE bool has_safe_second(const Position *position, const Sight *sight) {
    Position passed;
    Sight theirs;
    moves_make_keyless(&passed, position, PASS);
    sight_init(&theirs, &passed);
    Threat threat = find_threat(&passed, &theirs, sight_prey(&theirs));
    if (!threat.captures)
        return true;
    /* No stack ever comes between two others, so only an action that touches the threat stops it.
     */
    FOR_EACH_POINT (point, threat.stacks) {
        int8_t height = sight->heights.at[point];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Point other = position->links[direction][point];
            int8_t seen = sight->seen[direction].at[point];
            bool leaves = height > 0 && seen != 0 && height + seen >= 0;
            bool is_reached = seen > 0 && height + seen >= 0 && !set_has(threat.stacks, other);
            if ((leaves && !loses_at_once(position, action_move(point, other))) ||
                (is_reached && !loses_at_once(position, action_move(other, point))))
                return true;
        }
    }
    return false;
}

/* The same for a whole turn, which must not be won at once. */
OUT_OF_LINE bool has_safe_turn(const Position *position, const Sight *sight) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        FOR_EACH_POINT (from, sight_sources(sight, direction, false)) {
            Position halfway;
            Sight then;
            moves_make_keyless(&halfway, position,
                               action_move(from, position->links[direction][from]));
            sight_init(&then, &halfway);
            if (has_safe_second(&halfway, &then))
                return true;
        }
    }
    return false;
}

#endif
