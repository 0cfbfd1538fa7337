/* Words for people, which are passed by value. */
#ifndef TZAAR_REVIEW_SENTENCE_H
#define TZAAR_REVIEW_SENTENCE_H

#include "base/error.h"

typedef struct {
    char text[256];
} Sentence;

PRINTF_LIKE(1) Sentence sentence_of(const char *format, ...);

/* The ending of a noun that is counted. */
static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

#endif
