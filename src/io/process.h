/* A child process that cannot outlive its caller.
 *
 * A process killed by SIGKILL cleans nothing up, so each program runs under a supervisor: a small
 * process that holds one end of a socket, the lifeline. When the program ends, or the caller's end
 * of the lifeline closes for whatever reason, the supervisor kills the program and all that it has
 * started. */
#ifndef TZAAR_IO_PROCESS_H
#define TZAAR_IO_PROCESS_H

#include "base/error.h"

#include <sys/types.h>

enum { STANDARD_STREAMS = 3, MAX_CALLER_DESCRIPTORS = 1 << 14 };

typedef struct {
    char *const *argv;
    const char *directory;         /* or null */
    int streams[STANDARD_STREAMS]; /* the program's; the caller closes its own copies */
    int readers[2]; /* the caller's ends of output pipes, or -1: held open against SIGPIPE */
} Program;

typedef struct {
    pid_t supervisor; /* for the caller to reap, once it has closed the lifeline */
    int lifeline;     /* readable when the program has ended, or could not start */
} Process;

bool process_start(Process *process, const Program *program, Error *error);

/* Waits for the program's end. False, with words such as "exited with status 3", unless it exited
 * with 0; even then `ending` says so. */
bool process_wait(const Process *process, Error *ending);

/* Gives the program one second to end by itself, whatever becomes of the lifeline. */
void process_grant_grace(const Process *process);

#endif
