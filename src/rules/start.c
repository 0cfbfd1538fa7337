#include "rules/start.h"

#include "rules/action.h"
#include "rules/notation.h"

#include <stddef.h>

#define FIXED_START "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1"

const char *start_name(Start start) {
    static const char *const names[STARTS] = {"fixed", "random", "tournament", "balanced"};
    return names[start];
}

bool start_parse(const char *text, Start *start) {
    for (Start candidate = START_FIXED; candidate < STARTS; candidate++) {
        if (keyword_is(text, start_name(candidate))) {
            *start = candidate;
            return true;
        }
    }
    return false;
}

/* The protocol promises this exact shuffle. */
static Layout shuffled(uint64_t seed) {
    Layout layout = {.mover = WHITE, .phase = PHASE_OPENING};
    Point next = 0;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        for (PieceType type = TZAAR; type < TYPES; type++)
            for (int i = 0; i < pieces_owned(type); i++)
                layout.stacks[next++] = stack_of(colour, type, 1);
    Random random = {seed};
    for (Point last = POINTS - 1; last > 0; last--) {
        Point other = random_below(&random, last + 1);
        Stack kept = layout.stacks[last];
        layout.stacks[last] = layout.stacks[other];
        layout.stacks[other] = kept;
    }
    return layout;
}

/* The book lists those rounds of `tzaar-match -seed 1 -start random -plies 4` that
 * scripts/make-book found even. No game can end in so few turns. */
static void book_start(Position *position, uint64_t seed) {
    enum { MATCH_SEED = 1, RANDOM_TURNS = 4 };
    static const int rounds[BOOK_SIZE] = {
#include "rules/book.inc"
    };
    Random random = {random_mix(random_mix(MATCH_SEED) + (uint64_t)rounds[seed % BOOK_SIZE])};
    Layout layout = shuffled(random_next(&random));
    position_restore(position, &layout);
    for (int i = 0; i < RANDOM_TURNS; i++) {
        Turn turn = turn_random(position, &random);
        turn_play(position, &turn, NULL);
    }
}

void position_start(Position *position, Start start, uint64_t seed) {
    if (start == START_FIXED) {
        position_parse(FIXED_START, position, NULL);
    } else if (start == START_BALANCED) {
        book_start(position, seed);
    } else {
        Layout layout =
            start == START_RANDOM ? shuffled(seed) : (Layout){.mover = WHITE, .phase = PHASE_PLACE};
        position_restore(position, &layout);
    }
}
