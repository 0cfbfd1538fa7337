/* tzaar-match book: finds starts that engines score as even. */
#ifndef TZAAR_MATCH_BOOK_H
#define TZAAR_MATCH_BOOK_H

#include "match/settings/settings.h"

typedef struct {
    int count;
    int margin;
    int from; /* the first round to try */
} BookSettings;

/* Tries the starts of the rounds that `settings` would play, and prints those that all its engines
 * score within the margin, as a file for -openings. Each is asked only if those before it agree. */
bool make_book(Settings *settings, const BookSettings *book, Error *error);

#endif
