/* Points, actions, turns and positions as text. Writers give the canonical form, by value:
 * `puts(turn_text(turn).text)`. Readers take any letter case where it has no meaning. */
#ifndef TZAAR_RULES_NOTATION_H
#define TZAAR_RULES_NOTATION_H

#include "rules/action.h"

#include <stddef.h>

typedef struct {
    char text[208];
} PositionText;

const char *ending_name(Ending ending); /* "no_tzaars", or "none" */
const char *ending_lack(Ending ending); /* what the loser has none of: "Tzaar", or "capture" */

ShortText stack_text(Stack stack); /* "3Z", "t" or "." */
ShortText action_text(Action action);
ShortText turn_text(Turn turn);
PositionText position_text(const Position *position);

enum { PLAIN_BYTES = 4 };

/* Word processors and web pages put their own dashes, spaces and dots in place of what was typed.
 * This takes one byte of UTF-8, or one such character, and writes what was typed. Returns the
 * length of that, which is 0 at the end. The readers of turns and positions apply it themselves. */
size_t notation_take_plain(const char **text, char plain[PLAIN_BYTES]);

/* Whether `text` is that word in any letter case, whatever the locale. */
bool keyword_is(const char *text, const char *lower);

bool colour_parse(const char *text, Colour *colour);
bool point_parse(const char *text, Point *point, Error *error);

/* Reads one or two actions, parted by a comma or spaces: c3-d4, c3xd4, c3d4, Z@c3 or pass. It
 * checks no rule. */
bool turn_parse(const char *text, Turn *turn, Error *error);

/* Reads "BOARD SIDE PHASE", and checks only its syntax. */
bool layout_parse(const char *text, Layout *layout, Error *error);

/* layout_parse, then position_set. */
bool position_parse(const char *text, Position *position, Error *error);

#endif
