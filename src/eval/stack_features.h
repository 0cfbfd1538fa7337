/* Each stack's surroundings, and its ten features. */
#ifndef TZAAR_EVAL_STACK_FEATURES_H
#define TZAAR_EVAL_STACK_FEATURES_H

#include "eval/census.h"
#include "eval/features.h"
#include "eval/point_classes.h"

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

#endif
