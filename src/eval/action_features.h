/* What the network is told about an action: its kind, and how the stack will stand where it lands.
 * The row's digits (see features.h) are kind (4) x exposure (6) x lead (5) x threatened (2). */
#ifndef TZAAR_EVAL_ACTION_FEATURES_H
#define TZAAR_EVAL_ACTION_FEATURES_H

#include "eval/features.h"

/* For each source, the row of its action in one direction, unsigned. */
HOT_INLINE void action_rows(Lanes *rows, const Features *features, const Position *position,
                            const Sight *sight, int direction) {
    const Surroundings *around = &features->around;
    Lanes tallest_opponent;
    FOR_EACH_PART (part)
        tallest_opponent.parts[part] =
            bytes_select(sight->heights.parts[part] < 0, around->tallest_friend.parts[part],
                         around->tallest_enemy.parts[part]);

    FOR_EACH_PART (part) {
        Bytes seen = sight->seen[direction].parts[part];
        Bytes stacking = seen > 0;
        Bytes height = around->height.parts[part] + (seen & stacking);
        Bytes difference = bytes_load(position->stacks, part) ^
                           across_link(position, position->stacks, direction, part);
        Bytes kind = bytes_select(stacking, 2 - ((difference & (3 << TYPE_SHIFT)) == 0),
                                  bytes_all(position->phase == PHASE_SECOND));

        /* The source's own line stays open behind it. */
        Bytes foe = bytes_max(across_link(position, &tallest_opponent, direction, part),
                              -sight->seen[opposite(direction)].parts[part]);
        Bytes exposure = bytes_select(foe > height, bytes_all(5),
                                      -(foe > 0) - (foe > 1) + ((foe == height) & 2));
        Bytes lead = bytes_class(height - bytes_all(features->tallest[1] - 2), 4);
        Bytes threatened =
            stacking & (across_link(position, &around->second_threat, direction, part) >= height);
        Bytes row = bytes_times(bytes_times(kind, 6) + exposure, 5) + lead;
        /* No lane carries, so doubling the long words doubles each byte, past 127. */
        rows->parts[part] = (Bytes)((Longs)row << 1) | (threatened & 1);
    }
}

#endif
