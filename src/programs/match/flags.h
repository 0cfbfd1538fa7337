/* The command lines of tzaar-match. Each reader skips argv[0], touches no file, and needs settings
 * that have been through settings_init. */
#ifndef TZAAR_PROGRAMS_MATCH_FLAGS_H
#define TZAAR_PROGRAMS_MATCH_FLAGS_H

#include "match/book.h"
#include "match/merge.h"

bool read_match_flags(Settings *settings, int argc, char **argv, Error *error);
bool read_report_flags(Settings *settings, ReportSettings *report, int argc, char **argv,
                       Error *error);
bool read_book_flags(Settings *settings, BookSettings *book, int argc, char **argv, Error *error);

/* A program's own arguments may follow it: `check gnugo --mode gtp`. */
bool read_check_words(EngineSettings *engine, int argc, char **argv, Error *error);

#endif
