#include "io/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#define CLEAN_EXIT "exited with status 0"

/* The supervisor's descriptors are the program's three streams, the lifeline, and two readers. */
enum { LIFELINE = STANDARD_STREAMS, DESCRIPTORS = LIFELINE + 3, CANNOT_RUN = 127 };

/* Returns how many it found, which is none on a system that does not list them. */
static int kill_children(void) {
    char text[4096];
    snprintf(text, sizeof text, "/proc/self/task/%ld/children", (long)getpid());
    int list = open(text, O_RDONLY);
    if (list < 0)
        return 0;
    ssize_t length = read(list, text, sizeof text - 1);
    close(list);
    text[length > 0 ? length : 0] = '\0';
    int count = 0;
    for (char *next = text; *next;) {
        long child = strtol(next, &next, 10);
        if (child <= 0 || *next != ' ') /* a number that was cut short is another process's */
            break;
        count += kill((pid_t)child, SIGKILL) == 0;
    }
    return count;
}

static void close_from(int first) {
#ifdef HAVE_CLOSEFROM
    closefrom(first);
#else
    /* The system's own limit may be 2^63. The lowest free number is always given out first. */
    for (int descriptor = first; descriptor < MAX_CALLER_DESCRIPTORS; descriptor++)
        close(descriptor);
#endif
}

/* Drops all else that came from the caller: another supervisor's lifeline must not stay open here.
 */
static void arrange_descriptors(const Program *program, int lifeline) {
    int wanted[DESCRIPTORS] = {program->streams[0], program->streams[1],
                               program->streams[2], lifeline,
                               program->readers[0], program->readers[1]};
    for (int slot = 0; slot < DESCRIPTORS; slot++)
        wanted[slot] = fcntl(wanted[slot], F_DUPFD, DESCRIPTORS);
    for (int slot = 0; slot < DESCRIPTORS; slot++) {
        if (wanted[slot] < 0 || dup2(wanted[slot], slot) < 0)
            close(slot);
        else if (slot >= LIFELINE)
            fcntl(slot, F_SETFD, FD_CLOEXEC);
    }
    close_from(DESCRIPTORS);
}

_Noreturn static void give_up(const char *deed, const char *name) {
    dprintf(LIFELINE, "cannot %s %s: %s\n", deed, name, strerror(errno));
    _exit(CANNOT_RUN);
}

static void reset_signals(void) {
    static const int changed[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ, SIGCHLD};
    for (size_t index = 0; index < sizeof changed / sizeof *changed; index++)
        signal(changed[index], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

_Noreturn static void become_program(const Program *program) {
    setpgid(0, 0);
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    reset_signals();
    if (program->directory && chdir(program->directory) < 0)
        give_up("enter", program->directory);
    execvp(program->argv[0], program->argv);
    give_up("run", program->argv[0]);
}

/* Reaps orphans, but not the program: its ID must stay taken until its group has been killed. */
static bool report_if_ended(pid_t program) {
    siginfo_t child;
    for (;;) {
        child.si_pid = 0;
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) < 0 || !child.si_pid)
            return false;
        if (child.si_pid == program)
            break;
        waitpid(child.si_pid, NULL, 0);
    }
    if (child.si_code == CLD_EXITED)
        dprintf(LIFELINE, "exited with status %d\n", child.si_status);
    else
        dprintf(LIFELINE, "was ended by signal %d (%s)\n", child.si_status,
                strsignal(child.si_status));
    return true;
}

static void wake(int number) {
    (void)number;
}

/* The caller's event loop does not survive a fork, so this one wait is made by hand. */
static void watch(pid_t program) {
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    const struct timespec second = {.tv_sec = 1};
    bool grace = false;
    while (!report_if_ended(program)) {
        fd_set readable;
        FD_ZERO(&readable);
        if (!grace)
            FD_SET(LIFELINE, &readable);
        int ready = pselect(LIFELINE + 1, &readable, NULL, NULL, grace ? &second : NULL, &others);
        if (ready < 0 && errno == EINTR)
            continue;
        char byte = 0;
        grace = ready > 0 && read(LIFELINE, &byte, 1) == 1;
        if (!grace)
            return;
    }
}

_Noreturn static void supervise(const Program *program, int lifeline) {
    setpgid(0, 0); /* out of reach of Ctrl-C, and of a kill of the caller's group */
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* orphans come here even if they have left the group */
    prctl(PR_SET_NAME, "supervisor"); /* so that it survives a kill by the caller's name */
#endif
    signal(SIGCHLD, SIG_DFL);
    arrange_descriptors(program, lifeline);
    pid_t id = fork();
    if (id < 0)
        give_up("run", program->argv[0]);
    if (!id)
        become_program(program);
    setpgid(id, id);
    for (int stream = 0; stream < STANDARD_STREAMS; stream++)
        close(stream);
    watch(id);
    kill(-id, SIGKILL);
    kill(id, SIGKILL);
    waitpid(id, NULL, 0);
    while (kill_children())
        wait(NULL);
    _exit(0);
}

bool process_start(Process *process, const Program *program, Error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) < 0)
        return fail(error, "cannot run %s: %s", program->argv[0], strerror(errno));

    /* The caller's signal handlers must never run in the supervisor. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t id = fork();
    if (!id)
        supervise(program, ends[1]);
    int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return fail(error, "cannot run %s: %s", program->argv[0], strerror(cause));
    }
    *process = (Process){id, ends[0]};
    return true;
}

bool process_wait(const Process *process, Error *ending) {
    ssize_t length = read(process->lifeline, ending->text, sizeof ending->text - 1);
    if (length <= 0)
        return fail(ending, "was killed with its supervisor");
    ending->text[length] = '\0';
    ending->text[strcspn(ending->text, "\n")] = '\0';
    return !strcmp(ending->text, CLEAN_EXIT);
}

void process_grant_grace(const Process *process) {
    send(process->lifeline, "", 1, MSG_NOSIGNAL);
}
