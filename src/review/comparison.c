/* The weights follow a regression of the winning chance on these features, in games of levels 3
 * and 4. Captures weigh half of what it gives them, and scarcity twice, as one is hard to see at a
 * glance and the other easy. */
#include "review/comparison.h"

#include "base/integer.h"
#include "rules/notation.h"

#include <math.h>

static const int HEIGHT_WEIGHTS[] = {0, 0, 20, 47, 74, 85};
static const int SCARCITY_WEIGHTS[] = {0, 110, 66, 42, 22, 10, 0};

enum {
    TOP_HEIGHT = sizeof HEIGHT_WEIGHTS / sizeof *HEIGHT_WEIGHTS - 1,
    PLENTY = sizeof SCARCITY_WEIGHTS / sizeof *SCARCITY_WEIGHTS - 1,
    OUT_OF_REACH_WEIGHT = 48,
    DOUBLED_CAPTURES_WEIGHT = 100,
    FEW_CAPTURES = 10,
    PIECE_WEIGHT = 18,
};

static Point tallest_point(const Position *position, PointSet stacks) {
    Point tallest = NO_POINT;
    FOR_EACH_POINT (point, stacks)
        if (tallest == NO_POINT ||
            stack_height(position->stacks[point]) > stack_height(position->stacks[tallest]))
            tallest = point;
    return tallest;
}

static int tallest_height(const Position *position, PointSet stacks) {
    return stacks ? stack_height(position->stacks[tallest_point(position, stacks)]) : 0;
}

static int count_of(const Position *position, Difference of) {
    return set_size(position_showing(position, of.side, of.type));
}

static int height_of(const Position *position, Difference of) {
    return tallest_height(position, position_showing(position, of.side, of.type));
}

static bool is_out_of_reach(const Position *position, Difference of) {
    return height_of(position, of) >
           tallest_height(position, position->by_colour[opponent(of.side)]);
}

static int captures_of(const Position *position, Colour side) {
    Position turn = *position;
    turn.mover = side;
    turn.phase = PHASE_FIRST;
    Action actions[MAX_ACTIONS];
    return legal_actions(&turn, actions);
}

static int pieces_of(const Position *position, Colour side) {
    int count = 0;
    FOR_EACH_POINT (point, position->by_colour[side])
        count += stack_height(position->stacks[point]);
    return count;
}

static int lead_in_pieces(const Position *position, Colour side) {
    return pieces_of(position, side) - pieces_of(position, opponent(side));
}

static int scarcity_weight(const Position *position, Difference of) {
    return SCARCITY_WEIGHTS[int_min(count_of(position, of), PLENTY)];
}

static int height_weight(const Position *position, Difference of) {
    return HEIGHT_WEIGHTS[int_min(height_of(position, of), TOP_HEIGHT)];
}

/* The more there are, the less a player can count them. One more or less is chance. */
static int captures_weight(int fewer, int more) {
    if (more - fewer < 2)
        return 0;
    double visibility = fmin(1, 2.0 * (double)FEW_CAPTURES / (FEW_CAPTURES + fewer));
    return (int)(visibility * (double)DOUBLED_CAPTURES_WEIGHT * log2((1.0 + more) / (1.0 + fewer)));
}

int difference_weight(const Comparison *lines, Difference of) {
    /* The position that should be the worse one for `of.side`, and the other. */
    const Position *worse = of.side == lines->mover ? lines->played : lines->better;
    const Position *other = of.side == lines->mover ? lines->better : lines->played;
    int taller = height_weight(other, of) - height_weight(worse, of);
    switch (of.feature) {
    case FEATURE_COUNT:
        return is_out_of_reach(worse, of) || taller < 0
                   ? 0
                   : scarcity_weight(worse, of) - scarcity_weight(other, of);
    case FEATURE_HEIGHT:
        return is_out_of_reach(worse, of) ? 0 : taller;
    case FEATURE_OUT_OF_REACH:
        return is_out_of_reach(other, of) && !is_out_of_reach(worse, of)
                   ? OUT_OF_REACH_WEIGHT + taller
                   : 0;
    case FEATURE_CAPTURES:
        return captures_weight(captures_of(worse, of.side), captures_of(other, of.side));
    default:
        return PIECE_WEIGHT * (lead_in_pieces(other, of.side) - lead_in_pieces(worse, of.side));
    }
}

Difference weightiest_difference(const Comparison *lines) {
    Difference best = {.side = lines->mover};
    for (Feature feature = 0; feature < FEATURES; feature++) {
        for (int i = 0; i < (int)COLOURS * TYPES; i++) {
            Difference other = {feature, i < TYPES ? lines->mover : opponent(lines->mover),
                                (PieceType)(i % TYPES)};
            if (difference_weight(lines, other) > difference_weight(lines, best))
                best = other;
        }
    }
    return best;
}

Kind difference_kind(const Comparison *lines, Difference of) {
    bool own = of.side == lines->mover;
    switch (of.feature) {
    case FEATURE_COUNT:
        return own ? KIND_SCARCE_TYPE : KIND_MISSED_ATTACK;
    case FEATURE_CAPTURES:
        return KIND_MOBILITY;
    case FEATURE_PIECES:
        return KIND_MATERIAL;
    default:
        return own ? KIND_UNGUARDED_TYPE : KIND_HEIGHT;
    }
}

static Sentence count_text(const Comparison *lines, Difference of) {
    int played = count_of(lines->played, of);
    return sentence_of(of.side == lines->mover ? "%s is down to %d %s%s; the better line keeps %d"
                                               : "%s still has %d %s%s; the better line leaves %d",
                       colour_title(of.side), played, type_name(of.type), plural(played),
                       count_of(lines->better, of));
}

static ShortText tallest_point_text(const Position *position, Difference of) {
    return point_text(tallest_point(position, position_showing(position, of.side, of.type)));
}

static Sentence height_text(const Comparison *lines, Difference of) {
    const char *side = colour_title(of.side);
    int played = height_of(lines->played, of);
    int better = height_of(lines->better, of);
    if (of.side == lines->mover)
        return sentence_of("%s's tallest %s is %d high; the better line has one %d high, on %s",
                           side, type_name(of.type), played, better,
                           tallest_point_text(lines->better, of).text);
    return sentence_of("%s has a %s %d high, on %s; the better line holds that type to %d high",
                       side, type_name(of.type), played, tallest_point_text(lines->played, of).text,
                       better);
}

static Sentence reach_text(const Comparison *lines, Difference of) {
    const char *side = colour_title(of.side);
    if (of.side == lines->mover)
        return sentence_of("%s has no %s that is too tall to be captured; the better line has one, "
                           "%d high on %s",
                           side, type_name(of.type), height_of(lines->better, of),
                           tallest_point_text(lines->better, of).text);
    return sentence_of("%s has a %s that is too tall to be captured, %d high on %s; in the better "
                       "line it has none",
                       side, type_name(of.type), height_of(lines->played, of),
                       tallest_point_text(lines->played, of).text);
}

static Sentence captures_text(const Comparison *lines, Difference of) {
    int played = captures_of(lines->played, of.side);
    return sentence_of(
        of.side == lines->mover ? "%s is down to %d possible capture%s; the better line keeps %d"
                                : "%s still has %d possible capture%s; the better line leaves %d",
        colour_title(of.side), played, plural(played), captures_of(lines->better, of.side));
}

static Sentence pieces_text(const Comparison *lines, Difference of) {
    Colour other = opponent(of.side);
    return sentence_of("%s has %d pieces against %s's %d; in the better line it is %d against %d",
                       colour_title(of.side), pieces_of(lines->played, of.side),
                       colour_title(other), pieces_of(lines->played, other),
                       pieces_of(lines->better, of.side), pieces_of(lines->better, other));
}

Sentence difference_text(const Comparison *lines, Difference of) {
    static Sentence (*const TEXTS[FEATURES])(const Comparison *, Difference) = {
        count_text, height_text, reach_text, captures_text, pieces_text};
    return TEXTS[of.feature](lines, of);
}
