/* Many reviewed games, and where their players lose most. */
#ifndef TZAAR_REVIEW_SUMMARY_H
#define TZAAR_REVIEW_SUMMARY_H

#include "review/review.h"

enum { WORST_TURNS = 6, MAX_SUMMARIES = 16 };

/* Turns, and the percentage points of winning chance that they gave away. */
typedef struct {
    int turns;
    int points;
} Tally;

typedef struct {
    int game; /* among the collection's, from 0, as `turn` is among its turns */
    int turn;
} TurnIndex;

typedef struct {
    const char *name;
    int games; /* one against oneself counts for both sides */
    int wins;
    Tally all;
    Tally stages[STAGES];
    Tally kinds[KINDS];
    int marks[MARKS];
    TurnIndex worst[WORST_TURNS]; /* the marked turns that lost most, and most first */
    int worst_count;
} Summary;

typedef struct {
    const Review *reviews;
    int count;
    Summary players[MAX_SUMMARIES];
    int player_count;
    const Error *skipped; /* games and files that could not be read */
    int skipped_count;
} Collection;

/* "White" or "Black" if the record has no name. */
const char *player_name(const Record *record, Colour colour);

/* Names are the same in any case of the letters A to Z. */
bool plays_as(const Record *record, Colour colour, const char *name);

/* Fills in the players: `name` or, if that is null, those who have the most games. */
bool collection_summarise(Collection *collection, const char *name, Error *error);

Tally tally_of_side(const Review *review, Colour colour);

/* The kinds of mistake that the player made, the costliest first. Returns their count. */
int summary_kinds(const Summary *summary, Kind kinds[KINDS]);

/* What to work on, in two or three sentences. */
void summary_add_advice(const Summary *summary, Buffer *out);

#endif
