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
    Fixed step;
} Constant;

static const Constant constants[] = {
#define CONSTANT(name, value, step) {#name, offsetof(SearchParameters, name), FIXED(step)},
    SEARCH_PARAMETERS(CONSTANT)
#undef CONSTANT
};

enum { CONSTANTS = sizeof constants / sizeof *constants };

#define LEAST_VALUE 0.001

static Fixed *field(SearchParameters *tuning, int index) {
    return (Fixed *)((char *)tuning + constants[index].offset);
}

static Fixed within_range(double value) {
    return lround(fmin(fmax(value, LEAST_VALUE * (double)FIXED_ONE), MAX_PARAMETER * FIXED_ONE));
}

static bool assign(char *assignment, SearchParameters *tuning, Error *error) {
    char *equals = strchr(assignment, '=');
    double value = 0;
    if (!equals || !parse_real(equals + 1, &value) || value < LEAST_VALUE ||
        value > (double)MAX_PARAMETER)
        return fail(error, "\"%s\" is not NAME=NUMBER, with a number from %g to %d", assignment,
                    LEAST_VALUE, MAX_PARAMETER);
    *equals = '\0';
    for (int i = 0; i < CONSTANTS; i++) {
        if (strcmp(assignment, constants[i].name) == 0) {
            *field(tuning, i) = FIXED(value);
            return true;
        }
    }
    return fail(error, "the search has no constant \"%s\"", assignment);
}

bool tuning_parse(const char *text, SearchParameters *tuning, Error *error) {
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

static void print_tuning(SearchParameters *tuning, FILE *stream) {
    for (int i = 0; i < CONSTANTS; i++)
        fprintf(stream, "%s=%.3f%c", constants[i].name,
                (double)*field(tuning, i) / (double)FIXED_ONE, i + 1 < CONSTANTS ? ',' : '\n');
    fflush(stream);
}

void spsa_tune(Duellist duellists[2], SearchParameters *tuning, int stacks, int pairs,
               Random *random, FILE *progress) {
    double values[CONSTANTS];
    for (int i = 0; i < CONSTANTS; i++)
        values[i] = (double)*field(tuning, i);
    for (int pair = 1; pair <= pairs; pair++) {
        SearchParameters nudged[2] = {*tuning, *tuning};
        double nudges[CONSTANTS];
        for (int i = 0; i < CONSTANTS; i++) {
            double step = (double)constants[i].step;
            nudges[i] = random_below(random, 2) ? step : -step;
            *field(&nudged[0], i) = within_range(values[i] + nudges[i]);
            *field(&nudged[1], i) = within_range(values[i] - nudges[i]);
        }
        duellists[0].request.parameters = &nudged[0];
        duellists[1].request.parameters = &nudged[1];
        int lead = duel_pair(duellists, stacks, random_next(random)) - 1;
        duellists[0].request.parameters = duellists[1].request.parameters = NULL;

        double rate = FIRST_RATE * (1 - 0.8 * pair / pairs);
        for (int i = 0; i < CONSTANTS; i++) {
            values[i] += rate * lead * nudges[i];
            *field(tuning, i) = within_range(values[i]);
        }
        if (pair * INT64_C(10) % pairs < 10)
            print_tuning(tuning, progress);
    }
}
