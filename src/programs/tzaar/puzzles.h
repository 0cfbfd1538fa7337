/* tzaar puzzles: the proved wins of games that are hard to find, as lines of JSON. */
#ifndef TZAAR_PROGRAMS_TZAAR_PUZZLES_H
#define TZAAR_PROGRAMS_TZAAR_PUZZLES_H

/* argv[0] is "puzzles". Returns the exit code. */
int puzzles_main(int argc, char **argv);

#endif
