/* Reads a reason as a player would, and looks for each of its claims in the lines. */
#ifndef TZAAR_REVIEW_SENTENCES_H
#define TZAAR_REVIEW_SENTENCES_H

#include "review/reason.h"

enum { SENTENCE_FORMS = 14 };

/* Returns which of the forms the sentence has. */
int assert_lines_show_reason(const Position *before, Turn played, const Explanation *why);

#endif
