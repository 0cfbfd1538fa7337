/* Whose chances a review shows, and those chances. Ratings are on the scale of search/levels.h. */
#ifndef TZAAR_REVIEW_STRENGTH_H
#define TZAAR_REVIEW_STRENGTH_H

#include "record/record.h"
#include "review/assessor.h"

/* The rating of full strength, and so of best play. */
enum { BEST_PLAY = 0 };

typedef enum { RATED_NOT, RATED_BY_NAME, RATED_BY_ENGINE, RATED_BY_TURNS } RatingSource;

typedef struct {
    int rating;
    RatingSource source;
} SideStrength;

/* Zero leaves the strength to the players of the game. */
typedef struct {
    bool given;
    int rating;
    int played_at[COLOURS]; /* an engine's rating, where the caller knows it and the record not */
} StrengthChoice;

typedef struct {
    SideStrength sides[COLOURS];
    bool chosen;
    int rating; /* of the two players whose chances are shown */
} Strength;

/* The user's words for a choice: a level, of which MAX_LEVEL is best play; a rating, or "best". */
bool strength_read_level(const char *text, StrengthChoice *choice, Error *error);
bool strength_read_rating(const char *text, StrengthChoice *choice, Error *error);

/* A side whose rating is not known is rated by its turns, with searches of a fixed size, so that
 * the rating does not depend on the review's limits. */
Strength strength_of_game(const Assessor *assessor, const Record *record, StrengthChoice choice);

/* One sentence that says whose the chances are. */
void strength_describe(const Strength *strength, Buffer *out);

/* The chance, in percent, of the side to move between two players of a rating. */
double chance_at(const Assessor *assessor, int rating, const Position *position, Worth worth);

#endif
