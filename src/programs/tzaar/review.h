/* tzaar review: a game's mistakes, as text, JSON or a web page. */
#ifndef TZAAR_PROGRAMS_TZAAR_REVIEW_H
#define TZAAR_PROGRAMS_TZAAR_REVIEW_H

/* argv[0] is "review". Returns the exit code. */
int review_main(int argc, char **argv);

#endif
