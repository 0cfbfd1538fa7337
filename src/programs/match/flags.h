/* The command lines of tzaar-match. Each reader skips argv[0], and touches no file. */
#ifndef TZAAR_PROGRAMS_MATCH_FLAGS_H
#define TZAAR_PROGRAMS_MATCH_FLAGS_H

#include "io/command_line.h"
#include "match/settings/settings.h"

/* `settings` must have been through settings_init. */
bool read_match_flags(Settings *settings, int argc, char **argv, Error *error);

/* The files are left as the words of `line`. */
bool read_report_flags(CommandFlags *line, const char **json_path, int argc, char **argv,
                       Error *error);

/* A program's own arguments may follow it: `check gnugo --mode gtp`. */
bool read_check_words(EngineSettings *engine, int argc, char **argv, Error *error);

#endif
