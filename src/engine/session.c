#include "engine/session.h"

#include "base/file.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static void forget_searches(Session *session) {
    session->memory = pool_fresh_memory(session->pool);
    session->proof_memory = 0;
}

Session *session_create(Pool *pool, const SessionSettings *settings, Error *error) {
    Session *session = aligned_alloc(_Alignof(Session), sizeof *session);
    if (!session) {
        fail(error, "out of memory");
        return NULL;
    }
    *session =
        (Session){.options = options_copy(&settings->options), .settings = settings, .pool = pool};
    session_new_game(session, settings->start);
    return session;
}

static void drop_source(Session *session) {
    if (session->source)
        record_destroy(session->source);
    free(session->source);
    session->source = NULL;
}

void session_destroy(Session *session) {
    session_abandon(session);
    drop_source(session);
    options_destroy(&session->options);
    free(session);
}

void session_new_game(Session *session, StartChoice choice) {
    if (choice.start == START_RANDOM && !choice.seeded)
        choice.seed = random_fresh_seed();
    Position start;
    position_start(&start, choice.start, choice.seed);
    session_setup(session, &start);
}

void session_setup(Session *session, const Position *position) {
    session_abandon(session);
    drop_source(session);
    game_init(&session->game, position);
    session->games_begun++;
    forget_searches(session);
    session->last_line.turn_count = 0;
    clocks_restart(&session->clocks);
}

bool session_check_unfinished(const Session *session, Error *error) {
    Outcome outcome = position_outcome(&session->game.position);
    if (outcome.ending == END_NONE)
        return true;
    return fail(error, "game over: %s has won (%s)", colour_name(outcome.winner),
                ending_name(outcome.ending));
}

bool session_check_mover(const Session *session, Colour colour, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    Colour mover = session->game.position.mover;
    return colour == mover || fail(error, "illegal move: it is %s's turn", colour_name(mover));
}

bool session_play(Session *session, Turn turn, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    if (!game_play(&session->game, turn, error))
        return fail_within(error, "illegal move");
    session_abandon(session);
    return true;
}

bool session_undo(Session *session, Error *error) {
    if (!game_undo(&session->game))
        return fail(error, "cannot undo: the game is at its start");
    session_abandon(session);
    return true;
}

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
    if (stat(path, &status) != 0)
        return true; /* it may be new; if not, opening it tells why */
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
        forget_searches(session);
    options_destroy(&session->options);
    session->options = wanted;
    return true;
}
