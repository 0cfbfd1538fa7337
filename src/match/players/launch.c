#include "match/players/launch.h"

#include "base/file.h"
#include "match/notice.h"

#include <errno.h>
#include <event2/util.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} PathText;

/* A path as the engine sees it, from here. */
static PathText from_here(const EngineSettings *engine, const char *path) {
    PathText full;
    bool inside = engine->directory && path[0] != '/';
    snprintf(full.text, sizeof full.text, "%s%s%s", inside ? engine->directory : "",
             inside ? "/" : "", path);
    return full;
}

static bool is_file(const EngineSettings *engine, const char *path) {
    struct stat status;
    return !stat(from_here(engine, path).text, &status) && S_ISREG(status.st_mode);
}

static bool can_run(const EngineSettings *engine, const char *path) {
    return is_file(engine, path) && !access(from_here(engine, path).text, X_OK);
}

/* Even a link that leads nowhere is what the user meant. */
static bool is_in_folder(const EngineSettings *engine, const char *name) {
    struct stat status;
    PathText path = from_here(engine, name);
    return stat(path.text, &status) ? !lstat(path.text, &status) : !S_ISDIR(status.st_mode);
}

static bool find_on_path(const EngineSettings *engine, const char *name, Buffer *found) {
    for (const char *folder = getenv("PATH"); folder;) {
        int length = (int)strcspn(folder, ":");
        buffer_clear(found);
        buffer_printf(found, "%.*s%s%s", length, folder, length ? "/" : "./", name);
        if (can_run(engine, buffer_text(found)))
            return true;
        folder = folder[length] ? folder + length + 1 : NULL;
    }
    buffer_clear(found);
    return false;
}

/* With dir=, a file there comes before the PATH even if it cannot run. Without, the PATH comes
 * first, as in a shell. `found` stays empty if there is neither. */
static void find_name(const EngineSettings *engine, const char *name, Buffer *found) {
    bool local = is_in_folder(engine, name);
    if ((local && engine->directory) || !find_on_path(engine, name, found)) {
        if (local)
            buffer_printf(found, "./%s", name);
        return;
    }
    struct stat here;
    struct stat there;
    if (can_run(engine, name) && !stat(name, &here) && !stat(buffer_text(found), &there) &&
        !file_is_same(&here, &there))
        notice("warning: cmd=%s is %s, from the PATH; write cmd=./%s for the one in this folder",
               name, buffer_text(found), name);
}

bool find_program(EngineSettings *engine, Error *error) {
    if (!engine->command)
        return true;
    /* A command that is the path of a file is taken whole, so that its spaces need no quotes. */
    Words words = {0};
    Buffer found = {0};
    bool ok = is_file(engine, engine->command) ? words_add(&words, engine->command, error)
                                               : words_split(&words, engine->command, error);
    if (ok && !strchr(words.items[0], '/'))
        find_name(engine, words.items[0], &found);
    for (int index = 0; ok && index < words.count; index++)
        ok = words_add(&engine->argv, !index && found.length ? found.data : words.items[index],
                       error);
    for (int index = 0; ok && index < engine->arguments.count; index++)
        ok = words_add(&engine->argv, engine->arguments.items[index], error);
    buffer_destroy(&found);
    words_destroy(&words);
    return ok || fail_within(error, "cannot start the engine \"%.150s\"", engine->command);
}

void describe_program(const EngineSettings *engine, Buffer *out) {
    char *path =
        engine->command ? realpath(from_here(engine, engine->argv.items[0]).text, NULL) : NULL;
    buffer_add(out, path ? path : engine_location(engine));
    free(path);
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
    bool ok = true;
    Program program = {engine->argv.items, engine->directory, .streams = {-1, -1, -1}};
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
    return ok;
}
