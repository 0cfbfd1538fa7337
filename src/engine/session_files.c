/* The files that a session may open. */
#include "engine/session.h"

#include "base/file.h"

#include <unistd.h>

static bool is_standard_stream(const struct stat *file) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (file_is_open_as(file, descriptor))
            return true;
    return false;
}

bool session_check_file(const Session *session, const char *path, Error *error) {
    if (session->settings->confined)
        return fail(error, "this server gives no access to files");
    if (session->settings->no_files)
        return fail(error, "a web page has no files: use loadtext, or printsgf without a name");
    struct stat status;
    if (stat(path, &status) != 0)
        return true; /* it may be new; if not, opening it tells why */
    if (!S_ISREG(status.st_mode))
        return fail(error, "%s: not a regular file", path);
    return !is_standard_stream(&status) ||
           fail(error, "%s: it is the engine's own input or output", path);
}
