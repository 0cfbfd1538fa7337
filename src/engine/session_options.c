#include "engine/session_options.h"

#include "base/file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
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
    struct stat status;
    if (stat(path, &status) != 0) /* it may be new; if not, opening it tells why */
        return errno != ENOSYS ||
               fail(error, "a web page has no files: use loadtext, or printsgf without a name");
    if (!S_ISREG(status.st_mode))
        return fail(error, "%s: not a regular file", path);
    return !is_standard_stream(&status) ||
           fail(error, "%s: it is the engine's own input or output", path);
}

uint64_t session_option_most(const Session *session, OptionId id) {
    const SessionSettings *settings = session->settings;
    uint64_t most = option_spec(id)->most;
    if (settings->confined && (id == OPTION_THREADS || id == OPTION_HASH))
        return settings->options.values[id];
    uint64_t longest = (uint64_t)(settings->longest_search / MILLISECOND);
    return id == OPTION_MOVETIME && longest && longest < most ? longest : most;
}

/* Whether the session may have the value that `wanted` gives to one option. */
static bool check_allowed(const Session *session, const Options *wanted, OptionId id,
                          Error *error) {
    uint64_t value = wanted->values[id];
    uint64_t most = session_option_most(session, id);
    if (option_spec(id)->kind == KIND_INT && value > most)
        return fail(error, "this server limits %s to %" PRIu64, option_spec(id)->name, most);
    if (session->settings->confined)
        return id != OPTION_PONDER || !value || fail(error, "this server does not ponder");
    return (id != OPTION_THREADS && id != OPTION_HASH) || value == session->options.values[id] ||
           options_check_machine(wanted, error);
}

bool session_set_option(Session *session, OptionId id, const char *value, Error *error) {
    if (id == OPTION_EVALFILE && strcmp(value, BUILT_IN_NETWORK) != 0 &&
        !session_check_file(session, value, error))
        return fail_within(error, "cannot load file");
    Options wanted = options_copy(&session->options);
    if (!options_set(&wanted, id, value, error) || !check_allowed(session, &wanted, id, error)) {
        options_destroy(&wanted);
        return false;
    }
    session_abandon(session);
    if (options_network(&wanted) != options_network(&session->options))
        session_forget_searches(session);
    options_destroy(&session->options);
    session->options = wanted;
    return true;
}
