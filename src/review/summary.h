/* Where a player loses most, in one game or in many. */
#ifndef TZAAR_REVIEW_SUMMARY_H
#define TZAAR_REVIEW_SUMMARY_H

#include "review/findings.h"

enum { WORST_TURNS = 6, MAX_SUMMARIES = 16, NO_TURN = -1, NO_ACCURACY = -1 };

/* Turns, and the percentage points of winning chance that they gave away. */
typedef struct {
    int turns;
    int points;
} Losses;

/* A marked turn, or one of the costliest placements of a marked placing. */
typedef struct {
    const ReviewedTurn *reviewed;
    int game; /* among the collection's, from 0, as `turn` is among its turns */
    int turn;
    Kind kind;
} Example;

typedef struct {
    const char *name;
    int games; /* one against oneself counts for both sides */
    int wins;
    int accuracy_sum; /* over `accuracy_games`, the games that have one */
    int accuracy_games;
    Losses all;
    Losses stages[STAGES];
    Losses kinds[MISTAKE_KINDS];
    int marks[MARKS];
    Example *examples; /* the costliest first, and placements last */
    int example_count;
    bool failed; /* memory ran out */
} Summary;

typedef struct {
    const Review *reviews;
    int count;
    int unreviewed; /* games that an interrupt left out */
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
void collection_destroy(Collection *collection);

Summary summary_of_side(const Review *review, Colour colour);
void summary_destroy(Summary *summary);

Losses side_losses(const Review *review, Colour colour);

/* From 0 to 100, or NO_ACCURACY. A summary's is the mean of its games'. */
int side_accuracy(const Review *review, Colour colour);
int summary_accuracy(const Summary *summary);

/* The index of the turn that cost most, or NO_TURN if the side had no better turn anywhere. */
int side_costliest(const Review *review, Colour colour);

/* Names the side's accuracy and its costliest turn. */
void side_describe(const Review *review, Colour colour, Buffer *out);

/* The kinds of mistake that the player made, the costliest first. Returns their count. */
int summary_kinds(const Summary *summary, Kind kinds[MISTAKE_KINDS]);

/* How many of the first examples are the worst positions. */
int summary_worst_count(const Summary *summary);

/* What to work on, in two or three sentences. */
void summary_add_advice(const Summary *summary, Buffer *out);

#endif
