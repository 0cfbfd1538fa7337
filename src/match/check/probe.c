#include "match/check/probe.h"

#include "match/games/arbiter.h"
#include "rules/notation.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

enum { LONG_LINE = 70000 };

static void on_response(void *context, const Response *response) {
    Probe *probe = context;
    probe->response = *response;
    event_base_loopbreak(probe->host->loop);
}

/* False unless a reply came, good or bad. */
static bool await_reply(Probe *probe, Micros limit, Error *error) {
    connection_send(&probe->connection, limit);
    loop_run(probe->host->loop);
    if (*probe->connection.last_chatter)
        memcpy(probe->chatter, probe->connection.last_chatter, CLUE_SIZE);
    return probe->response.kind <= RESPONSE_REFUSED || fail(error, "%s", probe->response.cause);
}

static bool await_success(Probe *probe, Micros limit, Error *error) {
    return await_reply(probe, limit, error) &&
           (probe->response.kind == RESPONSE_OK || fail(error, "%s", probe->response.cause));
}

static bool start(Probe *probe, Error *error) {
    if (probe->connection.open)
        return true;
    if (!connection_open(&probe->connection, probe->host, probe->engine, on_response, probe))
        return fail(error, "out of memory");
    connection_add(&probe->connection, "protocol_version");
    add_options(&probe->connection, probe->engine);
    return await_success(probe, probe->engine->startup, error);
}

/* Keeps up with a command that the engine has accepted. */
static void follow(Probe *probe, const char *command) {
    Position position;
    Turn turn;
    const char *last_word = strrchr(command, ' ');
    if (!strcmp(command, "list_commands"))
        buffer_add(&probe->commands, probe->response.text);
    else if (!strncmp(command, "setup ", 6) && position_parse(command + 6, &position, NULL))
        game_init(&probe->game, &position);
    else if (!strncmp(command, "play ", 5) && turn_parse(last_word + 1, &turn, NULL))
        game_play(&probe->game, turn, NULL);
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

static bool expect_match(Probe *probe, const Exchange *exchange, Error *error) {
    add_commands(&probe->connection, exchange);
    if (!await_reply(probe, probe->engine->timeout, error))
        return false;
    const Response *response = &probe->response;
    Buffer reply = {0};
    buffer_printf(&reply, "%c%s%s%s", response->kind == RESPONSE_OK ? '=' : '?', response->id,
                  *response->text ? " " : "", response->text);
    bool ok = !fnmatch(exchange->pattern, buffer_text(&reply), 0) ||
              fail(error, "sent %s, expected %s, got %s", shown(exchange->command).text,
                   shown(exchange->pattern).text, shown(buffer_text(&reply)).text);
    buffer_destroy(&reply);
    if (ok && response->kind == RESPONSE_OK)
        follow(probe, exchange->command);
    return ok;
}

static bool has_resigned(const Probe *probe) {
    return !strcasecmp(probe->response.text, "resign");
}

static bool expect_turn(Probe *probe, Error *error) {
    Game *game = &probe->game;
    PositionText before = position_text(&game->position);
    connection_add(&probe->connection, "genmove %s", colour_name(game->position.mover));
    if (!await_success(probe, probe->engine->timeout, error))
        return false;
    if (has_resigned(probe))
        return true;
    if (!play_reply(game, probe->response.text, error))
        return fail_within(error, "at %s", before.text);
    ShortText canonical = turn_text(game->steps[game->step_count - 1].turn);
    if (strcmp(probe->response.text, canonical.text) != 0)
        snprintf(probe->misspelling, CLUE_SIZE, "wrote %s for \"%s\"",
                 shown(probe->response.text).text, canonical.text);
    return true;
}

static bool expect_game(Probe *probe, Error *error) {
    do {
        if (!expect_turn(probe, error))
            return false;
    } while (!position_is_over(&probe->game.position) && !has_resigned(probe));
    return true;
}

static bool expect_end(Probe *probe, bool end_input, Error *error) {
    connection_await_exit(&probe->connection, end_input, probe->engine->timeout);
    loop_run(probe->host->loop);
    return probe->response.kind == RESPONSE_DEAD || fail(error, "it went on running");
}

static bool expect(Probe *probe, const Exchange *exchange, Error *error) {
    switch (exchange->expectation) {
    case EXPECT_TURN:
        return expect_turn(probe, error);
    case EXPECT_GAME:
        return expect_game(probe, error);
    case EXPECT_END_AT_EOF:
    case EXPECT_END:
        return expect_end(probe, exchange->expectation == EXPECT_END_AT_EOF, error);
    default:
        return expect_match(probe, exchange, error);
    }
}

bool probe_run(Probe *probe, const TestCase *test, Error *error) {
    const Exchange *exchanges = test->exchanges;
    bool ok = start(probe, error);
    for (int index = 0; ok && index < MAX_EXCHANGES && exchanges[index].command; index++)
        ok = expect(probe, &exchanges[index], error);
    if (!ok)
        connection_close(&probe->connection);
    return ok;
}

void probe_destroy(Probe *probe) {
    connection_quit(&probe->connection);
    connection_destroy(&probe->connection);
    buffer_destroy(&probe->commands);
}
