/* What the reports call marks, stages, kinds of mistakes and chances. */
#ifndef TZAAR_REVIEW_TERMS_H
#define TZAAR_REVIEW_TERMS_H

#include "review/findings.h"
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
extern const KindTerms KIND_TERMS[MISTAKE_KINDS];
extern const char *const STAGE_NAMES[STAGES];

/* "win" or "loss"; null without a proof. */
const char *proof_name(Verdict proof);

/* "47%"; "71% (win)" with a proof; and just "win" or "loss" where that is certain. */
ShortText chance_text(Chance chance);

#endif
