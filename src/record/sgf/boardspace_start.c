#include "record/sgf/boardspace_start.h"

#include "base/number.h"
#include "rules/start.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SHUFFLES = 5, FIRST_NEW_DRAW = 20131025, MONTHS = 12 };

#define JAVA_MULTIPLIER UINT64_C(0x5deece66d)

static int month_named(const char *word) {
    static const char NAMES[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    for (size_t month = 0; month < MONTHS; month++)
        if (strncasecmp(word, NAMES + 3 * month, 3) == 0)
            return (int)month + 1;
    return 0;
}

/* Dates come as "Sat Aug 09 14:34:33 CDT 2008", "July 2, 2017" or "13 February 2017". */
Draw boardspace_draw(const char *date) {
    long year = 0;
    long month = 0;
    long day = 0;
    for (; date && *(date += strspn(date, " ,")); date += strcspn(date, " ,")) {
        size_t digits = strspn(date, "0123456789");
        if (digits == 4)
            year = strtol(date, NULL, 10);
        else if (digits && digits <= 2 && date[digits] != ':')
            day = strtol(date, NULL, 10);
        else if (month_named(date))
            month = month_named(date);
    }
    return year && (year * 100 + month) * 100 + day < FIRST_NEW_DRAW ? DRAW_OLD : DRAW_NEW;
}

/* The top 32 bits of the next state of java.util.Random. */
static uint32_t java_next(uint64_t *state) {
    *state = *state * JAVA_MULTIPLIER + 11;
    return (uint32_t)(*state >> 16);
}

static Point draw_point(uint64_t *state, Draw draw) {
    if (draw == DRAW_OLD) {
        uint32_t bits = java_next(state);
        return (Point)(((bits > INT32_MAX ? 0 - bits : bits) & INT32_MAX) % POINTS);
    }
    for (;;) {
        uint32_t bits = java_next(state) >> 1;
        if (bits - bits % POINTS + (POINTS - 1) <= INT32_MAX)
            return (Point)(bits % POINTS);
    }
}

static Layout shuffled(int64_t key, Draw draw) {
    Layout layout = {.mover = WHITE, .phase = PHASE_OPENING};
    Point next = 0;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        for (int type = TOTT; type >= TZAAR; type--)
            for (int i = 0; i < pieces_owned((PieceType)type); i++)
                layout.stacks[next++] = stack_of(colour, (PieceType)type, 1);
    uint64_t state = (uint64_t)key ^ JAVA_MULTIPLIER;
    for (int i = 0; i < SHUFFLES * POINTS; i++) {
        Point other = draw_point(&state, draw);
        Stack kept = layout.stacks[i % POINTS];
        layout.stacks[i % POINTS] = layout.stacks[other];
        layout.stacks[other] = kept;
    }
    return layout;
}

bool boardspace_start(const char *setup, Draw draw, Position *start, Error *error) {
    char variant[32] = "";
    char digits[32] = "";
    int words = sscanf(setup, "%31s %31s", variant, digits);
    bool is_fixed = strcasecmp(variant, "tzaar-standard") == 0;
    if (is_fixed || strcasecmp(variant, "tzaar-custom") == 0) {
        position_start(start, is_fixed ? START_FIXED : START_TOURNAMENT, 0);
        return true;
    }
    if (strcasecmp(variant, "tzaar-random") != 0)
        return fail(error,
                    "Boardspace's variants are tzaar-standard, tzaar-random and "
                    "tzaar-custom, not \"%s\"",
                    variant);
    int64_t key = 0;
    if (words < 2 || !parse_integer(digits, INT64_MIN, INT64_MAX, &key))
        return fail(error, "Boardspace's random start needs its key, a number of 64 bits");
    Layout layout = shuffled(key, draw);
    position_restore(start, &layout);
    return true;
}
