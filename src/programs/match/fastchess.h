/* For the users of cutechess-cli and fastchess: where their command lines mean something else here.
 */
#ifndef TZAAR_PROGRAMS_MATCH_FASTCHESS_H
#define TZAAR_PROGRAMS_MATCH_FASTCHESS_H

#include "base/error.h"

/* Fails at a flag or a key of theirs that cannot apply, and names ours. */
bool refuse_foreign_flags(int argc, char **argv, Error *error);

/* Notes each key of -each that an engine overrides, and a test that does not name its model. */
void note_differences(int argc, char **argv);

#endif
