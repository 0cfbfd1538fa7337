/* tzaar diagram: a position as an SVG picture. */
#ifndef TZAAR_PROGRAMS_TZAAR_DIAGRAM_H
#define TZAAR_PROGRAMS_TZAAR_DIAGRAM_H

/* argv[0] is "diagram". Returns the exit code. */
int diagram_main(int argc, char **argv);

#endif
