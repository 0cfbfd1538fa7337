#include "support/process.h"

#include "support/check.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 128, LIFETIME_SECONDS = 300 };

/* The shell splits the emulator's words and finds the build. */
static void become(const char *const argv[]) {
    static const char ours[] = "exec ${TZAAR_EMULATOR-} \"${TZAAR_BUILD:-.}/$0\" \"$@\"";
    const char *words[MAX_ARGUMENTS] = {"/bin/sh", "-c", ours};
    int count = argv[0][0] == '/' ? 0 : 3;
    while (*argv && count < MAX_ARGUMENTS - 1)
        words[count++] = *argv++;
    words[count] = NULL;
    execv(words[0], (char *const *)words);
}

pid_t process_spawn(const char *const argv[], int input, int output, int errors) {
    pid_t id = fork();
    assert_true(id >= 0);
    if (id)
        return id;
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    alarm(LIFETIME_SECONDS); /* so that a failed test leaves nothing running for long */
    become(argv);
    _exit(127);
}

static void open_pipe(int ends[2]) {
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

Process process_start(const char *const argv[]) {
    int input[2];
    int output[2];
    int errors[2];
    open_pipe(input);
    open_pipe(output);
    open_pipe(errors);
    pid_t id = process_spawn(argv, input[0], output[1], errors[1]);
    close(input[0]);
    close(output[1]);
    close(errors[1]);
    return (Process){.id = id,
                     .io = {.from = output[0], .to = input[1]},
                     .errors = {.from = errors[0], .to = -1}};
}

int process_wait(pid_t id) {
    enum { PAUSE_MS = 2 };
    int status = 0;
    for (int waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
        if (waitpid(id, &status, WNOHANG) == id)
            return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        poll(NULL, 0, PAUSE_MS);
    }
    kill(id, SIGKILL);
    waitpid(id, &status, 0);
    fail_msg("the program did not end");
    return -1;
}

long process_peak_kib(pid_t id) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/status", (long)id);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    Buffer status = read_and_close(file);
    const char *peak = strstr(buffer_text(&status), "VmHWM:");
    long kib = peak ? strtol(peak + strlen("VmHWM:"), NULL, 10) : 0;
    buffer_destroy(&status);
    return kib;
}

Process process_start_server(const char *const argv[], int *port) {
    static const char ready[] = "listening on 127.0.0.1:";
    Process server = process_start(argv);
    const char *line = stream_line(&server.errors);
    assert_starts_with(line, ready);
    *port = (int)strtol(line + strlen(ready), NULL, 10);
    return server;
}

int process_finish(Process *process) {
    stream_end_input(&process->io);
    if (process->io.from >= 0)
        stream_rest(&process->io);
    int status = process_wait(process->id);
    if (status)
        print_message("%s", stream_rest(&process->errors));
    stream_close(&process->io);
    stream_close(&process->errors);
    return status;
}

Run run_program(const char *const argv[], const char *input) {
    FILE *files[3];
    for (int i = 0; i < 3; i++) {
        files[i] = tmpfile();
        assert_non_null(files[i]);
    }
    fputs(input, files[0]);
    rewind(files[0]);
    pid_t id = process_spawn(argv, fileno(files[0]), fileno(files[1]), fileno(files[2]));
    int status = process_wait(id);
    fclose(files[0]);
    return (Run){status, read_and_close(files[1]), read_and_close(files[2])};
}

void run_destroy(Run *run) {
    buffer_destroy(&run->output);
    buffer_destroy(&run->errors);
}
