/* Assertions about what a subcommand leaves behind. */
#ifndef TZAAR_CLI_OUTCOME_H
#define TZAAR_CLI_OUTCOME_H

#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

/* `errors` is a part of standard error, or null if that must be empty. Destroys the run. */
void assert_run(Run run, int status, const char *output, const char *errors);

/* The output of a run that must succeed without a complaint. The caller destroys it. */
Buffer output_of(const char *const argv[], const char *input);

void assert_file(Path path, const char *text);

#endif
