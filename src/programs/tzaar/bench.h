#ifndef TZAAR_PROGRAMS_TZAAR_BENCH_H
#define TZAAR_PROGRAMS_TZAAR_BENCH_H

/* `tzaar bench`. argv[0] is "bench". Returns the exit code. */
int bench_main(int argc, char **argv);

#endif
