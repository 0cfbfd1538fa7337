/* Readers of a command's arguments. Each fails with "syntax error: ..." in call->error; `what`
 * names the argument there. */
#ifndef TZAAR_GTP_ARGUMENTS_H
#define TZAAR_GTP_ARGUMENTS_H

#include "gtp/command.h"

bool argument_colour(Call *call, int index, Colour *colour);
bool argument_integer(Call *call, int index, const char *what, int least, int most, int *value);
bool argument_seconds(Call *call, int index, const char *what, Micros *value);

/* In any letter case. False if there is no such argument. */
bool argument_is(const Call *call, int index, const char *keyword);

/* The arguments from `index` on, spaced as they were typed. */
const char *arguments_from(const Call *call, int index);

#endif
