/* What the network is told about a position. Nothing names a colour, a type or a direction, so all
 * that is learned holds under every symmetry of the game.
 *
 * A feature is a few small classes, packed as the digits of one number: with 3 sizes and 8 classes
 * of point, `size * 8 + class` picks one of 24 rows. The digits that differ from stack to stack are
 * its byte in `codes`. Those that a group shares come first, in `first_rows`. README lists them. */
#ifndef TZAAR_EVAL_FEATURES_H
#define TZAAR_EVAL_FEATURES_H

#include "eval/weights.h"
#include "rules/moves.h"

enum {
    OWN_FEATURES = 4,
    STACK_FEATURES = OWN_FEATURES + DIRECTIONS,
    SUMMARY_FEATURES = GROUPS + 7
};

/* The stacks of one side and type. */
typedef struct {
    PointSet points;
    int first_rows[OWN_FEATURES]; /* where each of a stack's own features counts from */
} Group;

/* Around each stack, from its owner's point of view. Empty points hold nothing of use. */
typedef struct {
    Lanes height;
    Lanes seen[DIRECTIONS]; /* positive for a friend, negative for an enemy */
    Lanes tallest_friend;
    Lanes tallest_enemy;
    Lanes attackers;
    Lanes victims;
    Lanes second_threat; /* the tallest enemy that one capture can bring into view */
} Surroundings;

typedef struct {
    Lanes codes[STACK_FEATURES]; /* unsigned */
    Lanes gates[DIRECTIONS];     /* the row that weighs a message from each direction */
    Lanes landings[DIRECTIONS];  /* unsigned: a second row for that, and for the action */
    Lanes group_of;
    Lanes class_of; /* the side, and whether it is taller than one piece */
    Surroundings around;
    Group groups[GROUPS]; /* the mover's, then the other's; of each, the scarcest type first */
    int summary[SUMMARY_FEATURES];
    int head;
    int tallest[SIDES];
} Features;

/* The row of one of a stack's features, among its side's. */
HOT_INLINE int feature_row(const Features *features, const Group *group, int feature, Point point) {
    int first = feature < OWN_FEATURES ? group->first_rows[feature] : NEIGHBOUR_ROWS;
    return first + (uint8_t)features->codes[feature].at[point];
}

#endif
