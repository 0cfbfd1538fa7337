/* tzaar convert: games and positions of any format, written as our records. */
#ifndef TZAAR_PROGRAMS_TZAAR_CONVERT_H
#define TZAAR_PROGRAMS_TZAAR_CONVERT_H

/* argv[0] is "convert". Returns the exit code. */
int convert_main(int argc, char **argv);

#endif
