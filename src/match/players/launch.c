#include "match/players/launch.h"

#include "base/buffer.h"

#include <errno.h>
#include <event2/util.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool names_a_file(const EngineSettings *engine) {
    Buffer path = {0};
    if (engine->directory && engine->command[0] != '/')
        buffer_printf(&path, "%s/", engine->directory);
    buffer_add(&path, engine->command);
    struct stat status;
    bool found = !stat(buffer_text(&path), &status) && S_ISREG(status.st_mode);
    buffer_destroy(&path);
    return found;
}

/* A command that is the path of a file is taken whole, so that its spaces need no quotes. */
static bool make_argv(const EngineSettings *engine, Words *argv, Error *error) {
    bool ok = names_a_file(engine) ? words_add(argv, engine->command, error)
                                   : words_split(argv, engine->command, error);
    for (int index = 0; ok && index < engine->arguments.count; index++)
        ok = words_add(argv, engine->arguments.items[index], error);
    return ok;
}

static bool open_stream(int stream, const char *path, int *ours, int *theirs, Error *error) {
    if (path) {
        *theirs = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
        return *theirs >= 0 || fail(error, "cannot write %s: %s", path, strerror(errno));
    }
    int ends[2];
    if (pipe(ends) < 0)
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    *ours = ends[stream == STDIN_FILENO];
    *theirs = ends[stream != STDIN_FILENO];
    evutil_make_socket_nonblocking(*ours);
    return true;
}

bool launch(const EngineSettings *engine, Process *process, int pipes[STANDARD_STREAMS],
            Error *error) {
    Words argv = {0};
    bool ok = make_argv(engine, &argv, error);
    Program program = {argv.items, engine->directory, .streams = {-1, -1, -1}};
    for (int stream = 0; stream < STANDARD_STREAMS; stream++) {
        const char *path = stream == STDERR_FILENO ? engine->stderr_path : NULL;
        pipes[stream] = -1;
        ok = ok && open_stream(stream, path, &pipes[stream], &program.streams[stream], error);
    }
    memcpy(program.readers, &pipes[STDOUT_FILENO], sizeof program.readers);
    ok = ok && process_start(process, &program, error);
    for (int stream = 0; stream < STANDARD_STREAMS; stream++)
        if (program.streams[stream] >= 0)
            close(program.streams[stream]);
    words_destroy(&argv);
    return ok;
}
