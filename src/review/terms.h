/* What the reports call marks, stages, kinds of mistakes and chances. */
#ifndef TZAAR_REVIEW_TERMS_H
#define TZAAR_REVIEW_TERMS_H

#include "review/review.h"
#include "rules/notation.h"

/* A `name` is for JSON, and is null for MARK_NONE and KIND_NONE. The rest is for people. */
typedef struct {
    const char *name;
    const char *one;
    const char *many;
} MarkTerms;

typedef struct {
    const char *name;
    const char *title;
    const char *advice;
} KindTerms;

extern const MarkTerms MARK_TERMS[MARKS];
extern const KindTerms KIND_TERMS[KINDS];
extern const char *const STAGE_NAMES[STAGES];

/* "47%", "win" or "loss". */
ShortText worth_text(Worth worth);

#endif
