/* Starts real programs. An argv[0] with no slash, such as "tzaar", or with a relative path is one
 * of ours: it is looked for in $TZAAR_BUILD, and runs under $TZAAR_EMULATOR if that is set. */
#ifndef TZAAR_SUPPORT_PROCESS_H
#define TZAAR_SUPPORT_PROCESS_H

#include "support/stream.h"

#include <sys/types.h>

#define ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A program to talk to: `Process engine = process_start(ARGV("tzaar", "--nodes", "100"));` */
typedef struct {
    pid_t id;
    Stream io;     /* its standard input and output */
    Stream errors; /* its standard error */
} Process;

Process process_start(const char *const argv[]);

/* With the caller's own descriptors as its three standard streams. */
pid_t process_spawn(const char *const argv[], int input, int output, int errors);

/* The exit code, or 128 plus the signal that ended it. */
int process_wait(pid_t id);

/* The most memory that a running program has held, or 0 on a system without /proc. */
long process_peak_kib(pid_t id);

/* Starts `tzaar --listen 0 ...`, and reads its port. */
Process process_start_server(const char *const argv[], int *port);

/* Ends its input, drops the rest of its output, waits for it, and frees the streams. */
int process_finish(Process *process);

/* A program that has run to its end. */
typedef struct {
    int status; /* as process_wait */
    Buffer output;
    Buffer errors;
} Run;

/* `input` reaches it as a regular file. */
Run run_program(const char *const argv[], const char *input);
void run_destroy(Run *run);

#endif
