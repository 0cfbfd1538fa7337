/* What tzaar-match can be asked to do. Each takes the words after its own name, and returns the
 * exit code. */
#ifndef TZAAR_MATCH_COMMANDS_H
#define TZAAR_MATCH_COMMANDS_H

int command_play(int count, char *const *words);
int command_report(int count, char *const *words);
int command_check(int count, char *const *words);

#endif
