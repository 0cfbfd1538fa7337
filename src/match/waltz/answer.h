/* The turn that Waltz writes over its position file. */
#ifndef TZAAR_MATCH_WALTZ_ANSWER_H
#define TZAAR_MATCH_WALTZ_ANSWER_H

#include "rules/action.h"

/* It cuts `text` into lines, and checks no rule. */
bool waltz_answer_parse(char *text, Turn *turn);

#endif
