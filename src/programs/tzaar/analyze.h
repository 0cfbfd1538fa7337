/* tzaar analyze: every position of some files, as lines of JSON. */
#ifndef TZAAR_PROGRAMS_TZAAR_ANALYZE_H
#define TZAAR_PROGRAMS_TZAAR_ANALYZE_H

/* argv[0] is "analyze". Returns the exit code. */
int analyze_main(int argc, char **argv);

#endif
