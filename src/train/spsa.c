#include "train/spsa.h"

#include "base/number.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

/* The share of a nudge that one won pair moves a constant, at the start. */
#define FIRST_RATE 0.06

typedef struct {
    const char *name;
    size_t offset;
    int step;
} Constant;

static const Constant constants[] = {
#define TUNING_ENTRY(name, value, step) {#name, offsetof(Tuning, name), step},
    TUNING_CONSTANTS(TUNING_ENTRY)
#undef TUNING_ENTRY
};

#define PLUS_ONE(name, value, step) +1 /* NOLINT(bugprone-macro-parentheses) */
enum { FIRST_OF_TREE = ALPHABETA_CONSTANTS(PLUS_ONE) };
enum { CONSTANTS = sizeof constants / sizeof *constants, LARGEST_VALUE = 10000 };

static int *field(Tuning *tuning, int index) {
    return (int *)((char *)tuning + constants[index].offset);
}

static bool assign(char *assignment, Tuning *tuning, Error *error) {
    char *equals = strchr(assignment, '=');
    int64_t value = 0;
    if (!equals || !parse_integer(equals + 1, -LARGEST_VALUE, LARGEST_VALUE, &value))
        return fail(error, "\"%s\" is not NAME=NUMBER, with a number within %d", assignment,
                    LARGEST_VALUE);
    *equals = '\0';
    for (int i = 0; i < CONSTANTS; i++) {
        if (strcmp(assignment, constants[i].name) == 0) {
            *field(tuning, i) = (int)value;
            return true;
        }
    }
    return fail(error, "the search has no constant \"%s\"", assignment);
}

bool tuning_parse(const char *text, Tuning *tuning, Error *error) {
    while (*text) {
        char assignment[64];
        size_t length = strcspn(text, ",");
        snprintf(assignment, sizeof assignment, "%.*s", (int)length, text);
        if (!assign(assignment, tuning, error))
            return false;
        text += length + (text[length] == ',');
    }
    return true;
}

static void print_tuning(Tuning *tuning, FILE *stream) {
    for (int i = 0; i < CONSTANTS; i++)
        fprintf(stream, "%s=%d%c", constants[i].name, *field(tuning, i),
                i + 1 < CONSTANTS ? ',' : '\n');
    fflush(stream);
}

void spsa_tune(Duellist duellists[2], Tuning *tuning, int stacks, int pairs, Random *random,
               FILE *progress) {
    double values[CONSTANTS];
    for (int i = 0; i < CONSTANTS; i++)
        values[i] = *field(tuning, i);
    for (int pair = 1; pair <= pairs; pair++) {
        Tuning nudged[2] = {*tuning, *tuning};
        int nudges[CONSTANTS];
        for (int i = 0; i < CONSTANTS; i++) {
            int step = (i >= FIRST_OF_TREE) == (tuning->uses_tree != 0) ? constants[i].step : 0;
            nudges[i] = random_below(random, 2) ? step : -step;
            *field(&nudged[0], i) = *field(tuning, i) + nudges[i];
            *field(&nudged[1], i) = *field(tuning, i) - nudges[i];
        }
        duellists[0].request.tuning = &nudged[0];
        duellists[1].request.tuning = &nudged[1];
        int lead = duel_pair(duellists, stacks, random_next(random)) - 1;
        duellists[0].request.tuning = duellists[1].request.tuning = NULL;

        double rate = FIRST_RATE * (1 - 0.8 * pair / pairs);
        for (int i = 0; i < CONSTANTS; i++) {
            values[i] += rate * lead * nudges[i];
            *field(tuning, i) = (int)lround(values[i]);
        }
        if (pair * INT64_C(10) % pairs < 10)
            print_tuning(tuning, progress);
    }
}
