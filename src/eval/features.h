/* What the network is told about a position. Nothing names a colour, a type or a direction, so all
 * that is learned holds under every symmetry of the game.
 *
 * A feature is a few small classes, packed as the digits of one number: with 3 sizes and 8 classes
 * of point, `size * 8 + class` picks one of 24 rows. The digits that differ from stack to stack are
 * its byte in `codes`. Those that a group shares come first, in `first_rows`. README lists them. */
#ifndef TZAAR_EVAL_FEATURES_H
#define TZAAR_EVAL_FEATURES_H

#include "eval/census.h"
#include "eval/point_classes.h"
#include "eval/weights.h"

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
    Lanes group_of;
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

HOT_INLINE void survey_neighbours(Surroundings *around, const Sight *sight, int part) {
    Bytes theirs = sight->heights.parts[part] < 0;
    Bytes height = (sight->heights.parts[part] ^ theirs) - theirs;
    Bytes highest = {0};
    Bytes lowest = {0};
    Bytes attackers = {0};
    Bytes victims = {0};
    FOR_UNROLLED (direction, DIRECTIONS) {
        Bytes seen = (sight->seen[direction].parts[part] ^ theirs) - theirs;
        around->seen[direction].parts[part] = seen;
        highest = bytes_max(highest, seen);
        lowest = bytes_min(lowest, seen);
        attackers -= height + seen <= 0;
        victims -= can_capture(height, seen) < 0;
    }
    around->height.parts[part] = height;
    around->tallest_friend.parts[part] = highest;
    around->tallest_enemy.parts[part] = -lowest;
    around->attackers.parts[part] = attackers;
    around->victims.parts[part] = victims;
}

/* Each stack tells the one behind it what one capture could put in its place: to a friend, its own
 * captor; to an enemy, the stack that it would uncover by leaving. */
HOT_INLINE void survey_second_threats(Surroundings *around, const Position *position) {
    around->second_threat = (Lanes){0};
    FOR_UNROLLED (direction, DIRECTIONS) {
        Lanes replacement;
        FOR_EACH_PART (part) {
            Bytes captor = around->tallest_enemy.parts[part] & (around->attackers.parts[part] > 0);
            Bytes uncovered =
                around->seen[direction].parts[part] & (around->victims.parts[part] > 0);
            replacement.parts[part] =
                bytes_select(around->seen[opposite(direction)].parts[part] > 0, captor, uncovered);
        }
        FOR_EACH_PART (part) {
            Bytes *threat = &around->second_threat.parts[part];
            *threat = bytes_max(*threat, across_link(position, &replacement, direction, part));
        }
    }
}

/* Bit 0: leaving would expose a tall friend. Bit 1: it would uncover an attack on a tall enemy. */
HOT_INLINE Bytes screen_class(const Surroundings *around, int part) {
    Bytes exposes = {0};
    Bytes uncovers = {0};
    FOR_UNROLLED (axis, AXES) {
        Bytes one = around->seen[axis].parts[part];
        Bytes other = around->seen[opposite(axis)].parts[part];
        Bytes friend = bytes_max(one, other);
        Bytes enemy = -bytes_min(one, other);
        exposes |= (friend > 1) & (enemy >= friend);
        uncovers |= (enemy > 1) & (friend >= enemy);
    }
    return (exposes & 1) | (uncovers & 2);
}

/* `rival` is the height of the enemy's tallest stack. */
HOT_INLINE void encode_own(Features *features, Bytes rival, Bytes point_class, int part) {
    const Surroundings *around = &features->around;
    Bytes height = around->height.parts[part];
    Bytes size = bytes_class(height - 1, 2);
    Bytes fine_size = bytes_class(height - 1, 4) - (height > 6);
    Bytes lead = bytes_class(height - rival + 2, 4);
    Bytes grown_lead = bytes_class(height + around->tallest_friend.parts[part] - rival + 2, 4);
    Bytes contact = bytes_times(bytes_class(around->attackers.parts[part], 2), 3) +
                    bytes_class(around->victims.parts[part], 2);
    Bytes threatened = (around->second_threat.parts[part] >= height) & 27;

    /* Standing is 6 x 5 rows, tactics 2 x 9 x 3, place 3 x 8, and screen 5 x 3 x 4. */
    features->codes[0].parts[part] = bytes_times(fine_size, 5) + lead;
    features->codes[1].parts[part] = threatened + bytes_times(contact, 3) + size;
    features->codes[2].parts[part] = bytes_times(size, POINT_CLASSES) + point_class;
    features->codes[3].parts[part] =
        bytes_times(bytes_times(grown_lead, 3) + size, 4) + screen_class(around, part);
}

/* A neighbour's code is two bits for how it compares (friend, or a shorter, equal or taller enemy),
 * and six that describe it. */
HOT_INLINE void encode_neighbours(Features *features, const Position *position,
                                  uint64_t scarcity_by_kind) {
    enum { NOBODY = -64 }; /* the code of a taller enemy of height 1 */
    const Surroundings *around = &features->around;
    Lanes scarcities;
    Lanes portraits;
    stack_kind_values(&scarcities, position, scarcity_by_kind);
    FOR_EACH_PART (part) {
        Bytes height = around->height.parts[part];
        portraits.parts[part] =
            (bytes_class(height - 1, 2) - (height > 4)) | scarcities.parts[part] |
            ((around->attackers.parts[part] > 0) & 16) | ((around->victims.parts[part] > 0) & 32);
    }
    FOR_UNROLLED (direction, DIRECTIONS) {
        FOR_EACH_PART (part) {
            Bytes seen = around->seen[direction].parts[part];
            Bytes margin = around->height.parts[part] + seen;
            Bytes relation = ((seen < 0) & (margin != 0) & 64) | ((Bytes)(margin <= 0) & -128);
            Bytes code = across_link(position, &portraits, direction, part) | relation;
            features->codes[OWN_FEATURES + direction].parts[part] =
                bytes_select(seen == 0, bytes_all(NOBODY), code);
        }
    }
}

/* A link's kind is side (2) x the stance of the stack seen (4) x that of the one behind (5) x how
 * those two compare (3), since they meet if this stack leaves. The stances are nobody, friend, and
 * shorter, equal or taller enemy. Nobody sends a message, so there any row will do. */
HOT_INLINE void encode_links(Features *features, Bytes theirs, int part) {
    const Surroundings *around = &features->around;
    FOR_UNROLLED (axis, AXES) {
        Bytes seen[2] = {around->seen[axis].parts[part], around->seen[opposite(axis)].parts[part]};
        Bytes comparison = bytes_class(1 - seen[0] - seen[1], 2);
        Bytes stances[2];
        FOR_UNROLLED (end, 2) {
            Bytes threat = bytes_class(1 - seen[end] - around->height.parts[part], 2);
            stances[end] = bytes_select(seen[end] < 0, threat + 2, -(seen[end] > 0));
        }
        FOR_UNROLLED (end, 2) {
            Bytes kind = bytes_times(bytes_times(stances[end], 5) + stances[!end], 3) + comparison;
            features->gates[axis + end * AXES].parts[part] =
                bytes_max(kind - LINKS_PER_STANCE, bytes_all(0)) + (theirs & LINKS_PER_SIDE);
        }
    }
}

/* A byte for each colour and type, at the place of a stack's top three bits. */
typedef struct {
    uint64_t scarcities;
    uint64_t groups;
} ByKind;

/* Fills in one side's groups and their summary rows. */
HOT_INLINE void encode_groups(Features *features, ByKind *by_kind, const Position *position,
                              const Census *census, int side, int stage) {
    static const uint8_t fine_counts[16] = {0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7};
    static const uint8_t rough_counts[16] = {0, 0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};
    Colour colour = side ? opponent(position->mover) : position->mover;
    int second = position->phase == PHASE_SECOND;
    int order[TYPES];
    FOR_UNROLLED (type, TYPES)
        order[type] = (census->count[colour][type] * 32 + census->top[colour][type]) * 4 + type;

    FOR_UNROLLED (type, TYPES) {
        int index = side * TYPES + (order[type] > order[0]) + (order[type] > order[1]) +
                    (order[type] > order[2]);
        int fine = fine_counts[census->count[colour][type]];
        int rough = rough_counts[census->count[colour][type]];
        /* Each class of the group has a block of rows, as large as encode_own's codes. */
        features->groups[index] =
            (Group){position->by_colour[colour] & position->by_type[type],
                    {STANDING_ROWS + fine * 30, TACTICS_ROWS + (second * 4 + rough) * 54,
                     PLACE_ROWS + stage * 24, SCREEN_ROWS}};
        int top = census->top[colour][type];
        int lead = int_clamp(top - census->tallest[opponent(colour)] + 2, 0, 4);
        features->summary[index] =
            GROUP_ROWS + (index * 8 + fine) * 30 + (int_min(top, 5) - 1 + (top > 6)) * 5 + lead;
        by_kind->scarcities |= (uint64_t)(rough * 4) << 8 * (4 * (int)colour + type);
        by_kind->groups |= (uint64_t)index << 8 * (4 * (int)colour + type);
    }
}

HOT_INLINE void encode_totals(Features *features, const Position *position) {
    PointSet attacked = 0;
    PointSet armed = 0;
    FOR_EACH_PART (part) {
        attacked |= bytes_signs(-features->around.attackers.parts[part], part);
        armed |= bytes_signs(-features->around.victims.parts[part], part);
    }
    int *rows = &features->summary[GROUPS];
    FOR_UNROLLED (side, SIDES) {
        PointSet own = position->by_colour[(int)position->mover ^ side];
        int first = TOTAL_ROWS + side * 3 * 32;
        *rows++ = first + set_size(own);
        *rows++ = first + 32 + set_size(own & attacked);
        *rows++ = first + 64 + set_size(own & armed);
    }
    int race = int_clamp(features->tallest[0] - features->tallest[1], -6, 6) + 6;
    *rows = RACE_ROWS + (int)(position->phase - PHASE_OPENING) * 13 + race;
}

/* Placing must be over, and both sides must show every type. */
HOT_INLINE void features_init(Features *features, const Position *position, const Sight *sight, const Lanes *classes) {
    Census census;
    census_init(&census, position);
    features->tallest[0] = census.tallest[position->mover];
    features->tallest[1] = census.tallest[opponent(position->mover)];
    int stage = int_clamp((set_size(position_occupied(position)) - 16) / 10, 0, STAGES - 1);
    features->head = 2 * stage + (position->phase == PHASE_SECOND);
    ByKind by_kind = {0};
    FOR_UNROLLED (side, SIDES)
        encode_groups(features, &by_kind, position, &census, side, stage);
    stack_kind_values(&features->group_of, position, by_kind.groups);

    FOR_EACH_PART (part)
        survey_neighbours(&features->around, sight, part);
    survey_second_threats(&features->around, position);
    FOR_EACH_PART (part) {
        Bytes theirs = sight->heights.parts[part] < 0;
        Bytes rival =
            bytes_select(theirs, bytes_all(features->tallest[0]), bytes_all(features->tallest[1]));
        encode_own(features, rival, classes->parts[part], part);
        encode_links(features, theirs, part);
    }
    encode_neighbours(features, position, by_kind.scarcities);
    encode_totals(features, position);
}

#endif
