/* Reads a review's sentences as a player would, and checks each against its two lines. It shares
 * nothing with the code that writes them. */
#ifndef TZAAR_TESTS_REVIEW_SENTENCES_H
#define TZAAR_TESTS_REVIEW_SENTENCES_H

#include "review/reason.h"

enum { SENTENCE_FORMS = 20 };

/* Fails unless each sentence is true of the one line, and false of the other. Returns their forms,
 * as bits. */
uint32_t assert_lines_show_reason(const Position *before, Turn played, const Explanation *why);

#endif
