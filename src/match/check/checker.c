#include "match/check/checker.h"

#include "match/games/arbiter.h"
#include "rules/notation.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

enum { LONG_LINE = 70000 };

static void on_response(void *context, const Response *response) {
    Checker *checker = context;
    checker->response = *response;
    event_base_loopbreak(checker->host->loop);
}

/* False unless a reply came, good or bad. */
static bool await_reply(Checker *checker, Micros limit, Error *error) {
    connection_send(&checker->connection, limit);
    loop_run(checker->host->loop);
    if (*checker->connection.last_chatter)
        memcpy(checker->chatter, checker->connection.last_chatter, CLUE_SIZE);
    return checker->response.kind <= RESPONSE_REFUSED || fail(error, "%s", checker->response.cause);
}

static bool await_success(Checker *checker, Micros limit, Error *error) {
    return await_reply(checker, limit, error) &&
           (checker->response.kind == RESPONSE_OK || fail(error, "%s", checker->response.cause));
}

static bool start(Checker *checker, Error *error) {
    if (checker->connection.open)
        return true;
    if (!connection_open(&checker->connection, checker->host, checker->engine, on_response,
                         checker))
        return fail(error, "out of memory");
    connection_add(&checker->connection, "protocol_version");
    add_options(&checker->connection, checker->engine);
    return await_success(checker, checker->engine->startup, error);
}

/* Keeps up with a command that the engine has accepted. */
static void follow(Checker *checker, const char *command) {
    Position position;
    Turn turn;
    const char *last_word = strrchr(command, ' ');
    if (!strcmp(command, "list_commands"))
        buffer_add(&checker->commands, checker->response.text);
    else if (!strncmp(command, "setup ", 6) && position_parse(command + 6, &position, NULL))
        game_init(&checker->game, &position);
    else if (!strncmp(command, "play ", 5) && turn_parse(last_word + 1, &turn, NULL))
        game_play(&checker->game, turn, NULL);
}

typedef struct {
    char text[124];
} Quotation;

/* On one line, and with a pattern's brackets left out. */
static Quotation shown(const char *text) {
    Quotation quoted = {"\""};
    char *end = quoted.text + 1;
    for (; *text && end < quoted.text + 121; text++) {
        if (*text == '\n' || *text == '\r' || *text == '\t')
            end = stpcpy(end, *text == '\n' ? "\\n" : *text == '\r' ? "\\r" : "\\t");
        else if (*text != '[' && *text != ']')
            *end++ = *text;
    }
    *end = '"';
    return quoted;
}

static void add_commands(Connection *connection, const Exchange *exchange) {
    const char *command = exchange->command;
    if (exchange->expectation == EXPECT_BATCH)
        for (const char *end; (end = strchr(command, '\n')); command = end + 1)
            connection_add(connection, "%.*s", (int)(end - command), command);
    if (exchange->expectation == EXPECT_LONG_LINE)
        connection_add(connection, "%s %0*d", command, LONG_LINE, 0);
    else
        connection_add(connection, "%s", command);
}

static bool expect_match(Checker *checker, const Exchange *exchange, Error *error) {
    add_commands(&checker->connection, exchange);
    if (!await_reply(checker, checker->engine->timeout, error))
        return false;
    const Response *response = &checker->response;
    Buffer reply = {0};
    buffer_printf(&reply, "%c%s%s%s", response->kind == RESPONSE_OK ? '=' : '?', response->id,
                  *response->text ? " " : "", response->text);
    bool ok = !fnmatch(exchange->pattern, buffer_text(&reply), 0) ||
              fail(error, "sent %s, expected %s, got %s", shown(exchange->command).text,
                   shown(exchange->pattern).text, shown(buffer_text(&reply)).text);
    buffer_destroy(&reply);
    if (ok && response->kind == RESPONSE_OK)
        follow(checker, exchange->command);
    return ok;
}

static bool has_resigned(const Checker *checker) {
    return !strcasecmp(checker->response.text, "resign");
}

static bool expect_turn(Checker *checker, Error *error) {
    Game *game = &checker->game;
    PositionText before = position_text(&game->position);
    connection_add(&checker->connection, "genmove %s", colour_name(game->position.mover));
    if (!await_success(checker, checker->engine->timeout, error))
        return false;
    if (has_resigned(checker))
        return true;
    if (!play_reply(game, checker->response.text, error))
        return fail_within(error, "at %s", before.text);
    ShortText canonical = turn_text(game->steps[game->step_count - 1].turn);
    if (strcmp(checker->response.text, canonical.text) != 0)
        snprintf(checker->misspelling, CLUE_SIZE, "wrote %s for \"%s\"",
                 shown(checker->response.text).text, canonical.text);
    return true;
}

static bool expect_game(Checker *checker, Error *error) {
    do {
        if (!expect_turn(checker, error))
            return false;
    } while (!position_is_over(&checker->game.position) && !has_resigned(checker));
    return true;
}

static bool expect_end(Checker *checker, bool end_input, Error *error) {
    connection_await_exit(&checker->connection, end_input, checker->engine->timeout);
    loop_run(checker->host->loop);
    return checker->response.kind == RESPONSE_DEAD || fail(error, "it went on running");
}

static bool expect(Checker *checker, const Exchange *exchange, Error *error) {
    switch (exchange->expectation) {
    case EXPECT_TURN:
        return expect_turn(checker, error);
    case EXPECT_GAME:
        return expect_game(checker, error);
    case EXPECT_END_AT_EOF:
    case EXPECT_END:
        return expect_end(checker, exchange->expectation == EXPECT_END_AT_EOF, error);
    default:
        return expect_match(checker, exchange, error);
    }
}

bool checker_run(Checker *checker, const TestCase *test, Error *error) {
    const Exchange *exchanges = test->exchanges;
    bool ok = start(checker, error);
    for (int index = 0; ok && index < MAX_EXCHANGES && exchanges[index].command; index++)
        ok = expect(checker, &exchanges[index], error);
    if (!ok)
        connection_close(&checker->connection);
    return ok;
}

void checker_destroy(Checker *checker) {
    connection_quit(&checker->connection);
    connection_destroy(&checker->connection);
    buffer_destroy(&checker->commands);
}
