/* Readers of a command's arguments. Each fails with "syntax error: ..." in call->error; `what`
 * names the argument there. */
#ifndef TZAAR_GTP_ARGUMENTS_H
#define TZAAR_GTP_ARGUMENTS_H

#include "gtp/command.h"

bool argument_colour(Call *call, int index, Colour *colour);
bool argument_integer(Call *call, int index, const char *what, int least, int most, int *value);
bool argument_seconds(Call *call, int index, const char *what, Micros *value);

/* Also fails as session_check_mover does, unless that colour is to move. */
bool argument_mover(Call *call, int index);

/* Says that the argument is not what was `expected`, such as "a colour". */
bool argument_refuse(Call *call, int index, const char *expected);

/* In any letter case. False if there is no such argument. */
bool argument_is(const Call *call, int index, const char *keyword);

/* The arguments from `index` on, spaced as they were typed. */
const char *arguments_from(const Call *call, int index);

/* Joins the arguments from `first` to before `end` into one, spaced as they were typed, and drops
 * any double quotes around it. */
const char *arguments_join(Call *call, int first, int end);

/* One turn, written as one word. */
bool argument_turn(Call *call, int index, Turn *turn);

/* A turn and a position take all the arguments that are left. */
bool arguments_turn(Call *call, int first, Turn *turn);
bool arguments_position(Call *call, Position *position);

#endif
