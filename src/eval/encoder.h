/* Works out all the features of a position, with those of the position as a whole. */
#ifndef TZAAR_EVAL_ENCODER_H
#define TZAAR_EVAL_ENCODER_H

#include "eval/link_features.h"
#include "eval/stack_features.h"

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
HOT_INLINE void features_init(Features *features, const Position *position, const Sight *sight,
                              const Lanes *classes) {
    Census census;
    census_init(&census, position);
    features->tallest[0] = census.tallest[position->mover];
    features->tallest[1] = census.tallest[opponent(position->mover)];
    int stacks = set_size(position_occupied(position));
    features->head = head_of(stacks, position->phase == PHASE_SECOND);
    ByKind by_kind = {0};
    FOR_UNROLLED (side, SIDES)
        encode_groups(features, &by_kind, position, &census, side, stage_of(stacks));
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
        features->class_of.parts[part] = (theirs & 2) - (features->around.height.parts[part] > 1);
    }
    encode_neighbours(features, position, by_kind.scarcities);
    encode_landings(features, position, sight);
    encode_totals(features, position);
}

#endif
