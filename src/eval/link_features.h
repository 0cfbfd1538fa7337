/* The two features of each link: its kind, and the landing at its end. */
#ifndef TZAAR_EVAL_LINK_FEATURES_H
#define TZAAR_EVAL_LINK_FEATURES_H

#include "eval/features.h"

/* From 0 to 4: nobody, a friend, or a shorter, equal or taller enemy. */
HOT_INLINE Bytes stance_of(Bytes seen, Bytes height) {
    return bytes_select(seen < 0, bytes_class(1 - seen - height, 2) + 2, -(seen > 0));
}

/* A link's kind is side (2) x the stance of the stack seen (4) x that of the one behind (5) x how
 * those two compare (3), since they meet if this stack leaves. Nobody sends a message, so there any
 * row will do. */
HOT_INLINE void encode_links(Features *features, Bytes theirs, int part) {
    const Surroundings *around = &features->around;
    FOR_UNROLLED (axis, AXES) {
        Bytes seen[2] = {around->seen[axis].parts[part], around->seen[opposite(axis)].parts[part]};
        Bytes comparison = bytes_class(1 - seen[0] - seen[1], 2);
        Bytes stances[2] = {stance_of(seen[0], around->height.parts[part]),
                            stance_of(seen[1], around->height.parts[part])};
        FOR_UNROLLED (end, 2) {
            Bytes kind = bytes_times(bytes_times(stances[end], 5) + stances[!end], 3) + comparison;
            features->gates[axis + end * AXES].parts[part] =
                bytes_max(kind - LINKS_PER_STANCE, bytes_all(0)) + (theirs & LINKS_PER_SIDE);
        }
    }
}

enum { NIBBLE = 15 };

/* A stack that lands on a friend meets that friend's enemies, and one that lands on an enemy meets
 * that enemy's friends. So each point holds the tallest of both, in half a byte each. */
HOT_INLINE Bytes tallest_of_both(const Surroundings *around, int part) {
    return bytes_min(around->tallest_enemy.parts[part], bytes_all(NIBBLE)) |
           bytes_times(bytes_min(around->tallest_friend.parts[part], bytes_all(NIBBLE)),
                       NIBBLE + 1);
}

/* A landing is what would come of moving along a link. It compares heights two links apart, which
 * the rounds learn only roughly. Its digits are the stance of the stack seen (4) x whether no
 * enemy, only shorter ones or a captor would see the stack there (3) x the stance of the next stack
 * on the line (5) x whether the stack is taller than one piece (2). */
HOT_INLINE void encode_landings(Features *features, const Position *position, const Sight *sight) {
    const Surroundings *around = &features->around;
    Lanes tallest;
    FOR_EACH_PART (part)
        tallest.parts[part] = tallest_of_both(around, part);
    FOR_UNROLLED (direction, DIRECTIONS) {
        FOR_EACH_PART (part) {
            Bytes height = around->height.parts[part];
            Bytes seen = around->seen[direction].parts[part];
            Bytes stacking = seen > 0;
            Bytes landed = bytes_min(height + (seen & stacking), bytes_all(NIBBLE));
            Bytes both = across_link(position, &tallest, direction, part);
            /* The line stays open behind it. */
            Bytes foe = bytes_max(bytes_select(stacking, both, (Bytes)((Shorts)both >> 4)) & NIBBLE,
                                  -around->seen[opposite(direction)].parts[part]);
            Bytes theirs = sight->heights.parts[part] < 0;
            Bytes beyond =
                (across_link(position, &sight->seen[direction], direction, part) ^ theirs) - theirs;

            Bytes row = bytes_max(stance_of(seen, height) - 1, bytes_all(0));
            row = bytes_times(row, 3) - (foe > 0) - (foe >= landed);
            row = bytes_times(row, 5) + stance_of(beyond, height);
            features->landings[direction].parts[part] = bytes_times(row, 2) - (height > 1);
        }
    }
}

#endif
