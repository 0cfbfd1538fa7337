/* tzaar web: the board, in the user's browser. */
#ifndef TZAAR_PROGRAMS_TZAAR_WEB_H
#define TZAAR_PROGRAMS_TZAAR_WEB_H

int web_main(int argc, char **argv);

#endif
