/* What differs between the programs that write SGF: how they give the start, and the turns. */
#ifndef TZAAR_RECORD_SGF_DIALECT_H
#define TZAAR_RECORD_SGF_DIALECT_H

#include "record/builder.h"

enum { NOTHING_LIFTED = -1 };

/* A turn in the making, where a record holds a player's every click. */
typedef struct {
    int lifted; /* the source of an action, or NOTHING_LIFTED */
    Turn turn;  /* played, but not yet confirmed */
    bool resigning;
    bool editing; /* the game is over, and pieces are moved freely */
    int clicks;
} Hand;

static inline bool hand_is_empty(const Hand *hand) {
    return hand->lifted == NOTHING_LIFTED && hand->turn.first == NO_ACTION;
}

typedef struct {
    Builder builder;
    Hand hand;
    Node header;     /* the root's properties that say how to read the rest */
    int guess;       /* which of the dialect's starts is being tried, from 0 */
    char white_seat; /* Boardspace's: '0' or '1' */
} Reading;

typedef struct {
    bool (*claims)(const Node *header);

    /* Where the file does not settle the start, each is tried until all turns fit. */
    int starts;
    bool (*read_start)(Reading *reading, const char *text, Position *start, Error *error);

    /* For W[] and B[]: a parser of turns, or else a function that plays them. */
    bool (*parse_turn)(const char *text, Turn *turn, Error *error);
    bool (*play)(Reading *reading, Colour colour, const char *text, Error *error);

    /* The rest may be null. This sees every other property first. It may change it, or use it up
     * by making its name null. */
    bool (*translate)(Reading *reading, NodeProperty *property, Error *error);
    bool (*end_line)(Reading *reading, Error *error);
    const char *advice; /* for when no start fits, and so even the first turns are in doubt */
} SgfDialect;

extern const SgfDialect BOARDSPACE_SGF, GOGUI_SGF, LITTLE_GOLEM_SGF;

#endif
