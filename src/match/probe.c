#include "match/probe.h"

#include "match/arbiter.h"
#include "rules/notation.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

enum { LONG_LINE = 70000 };

static void on_answer(void *context, const Answer *answer) {
    Probe *probe = context;
    probe->answer = *answer;
    event_base_loopbreak(probe->hub->loop);
}

/* False unless a reply came, good or bad. */
static bool await_reply(Probe *probe, Micros limit, Error *error) {
    link_send(&probe->link, limit);
    loop_run(probe->hub->loop);
    if (*probe->link.last_chatter)
        fail(&probe->chatter, "%s", probe->link.last_chatter);
    return probe->answer.kind <= ANSWER_REFUSED || fail(error, "%s", probe->answer.cause);
}

static bool await_success(Probe *probe, Micros limit, Error *error) {
    return await_reply(probe, limit, error) &&
           (probe->answer.kind == ANSWER_GIVEN || fail(error, "%s", probe->answer.cause));
}

static bool start(Probe *probe, Error *error) {
    if (probe->link.open)
        return true;
    if (!link_open(&probe->link, probe->hub, probe->engine, on_answer, probe))
        return fail(error, "out of memory");
    link_add(&probe->link, "protocol_version");
    add_options(&probe->link, probe->engine);
    return await_success(probe, probe->engine->startup, error);
}

/* Keeps up with a command that the engine has accepted. */
static void follow(Probe *probe, const char *command) {
    Position position;
    Turn turn;
    const char *last_word = strrchr(command, ' ');
    if (!strcmp(command, "list_commands"))
        buffer_add(&probe->commands, probe->answer.text);
    else if (!strncmp(command, "setup ", 6) && position_parse(command + 6, &position, NULL))
        game_init(&probe->game, &position);
    else if (!strncmp(command, "play ", 5) && turn_parse(last_word + 1, &turn, NULL))
        game_play(&probe->game, turn, NULL);
}

/* On one line, and with a pattern's brackets left out. */
static Error shown(const char *text) {
    Buffer line = {0};
    for (; *text && line.length < 120; text++) {
        if (*text == '\n' || *text == '\r' || *text == '\t')
            buffer_add(&line, *text == '\n' ? "\\n" : *text == '\r' ? "\\r" : "\\t");
        else if (*text != '[' && *text != ']')
            buffer_add_char(&line, *text);
    }
    Error quoted;
    fail(&quoted, "\"%s\"", buffer_text(&line));
    buffer_destroy(&line);
    return quoted;
}

static void add_commands(Link *link, const Exchange *exchange) {
    const char *command = exchange->command;
    if (exchange->expectation == EXPECT_BATCH)
        for (const char *end; (end = strchr(command, '\n')); command = end + 1)
            link_add(link, "%.*s", (int)(end - command), command);
    if (exchange->expectation == EXPECT_LONG_LINE)
        link_add(link, "%s %0*d", command, LONG_LINE, 0);
    else
        link_add(link, "%s", command);
}

static bool expect_match(Probe *probe, const Exchange *exchange, Error *error) {
    add_commands(&probe->link, exchange);
    if (!await_reply(probe, probe->engine->timeout, error))
        return false;
    const Answer *answer = &probe->answer;
    Buffer reply = {0};
    buffer_printf(&reply, "%c%s%s%s", answer->kind == ANSWER_GIVEN ? '=' : '?', answer->id,
                  *answer->text ? " " : "", answer->text);
    bool ok = !fnmatch(exchange->pattern, buffer_text(&reply), 0) ||
              fail(error, "sent %s, expected %s, got %s", shown(exchange->command).text,
                   shown(exchange->pattern).text, shown(buffer_text(&reply)).text);
    buffer_destroy(&reply);
    if (ok && answer->kind == ANSWER_GIVEN)
        follow(probe, exchange->command);
    return ok;
}

static bool has_resigned(const Probe *probe) {
    return !strcasecmp(probe->answer.text, "resign");
}

static bool expect_turn(Probe *probe, Error *error) {
    Game *game = &probe->game;
    PositionText before = position_text(&game->position);
    link_add(&probe->link, "genmove %s", colour_name(game->position.mover));
    if (!await_success(probe, probe->engine->timeout, error))
        return false;
    if (has_resigned(probe))
        return true;
    if (!play_reply(game, probe->answer.text, error))
        return fail_within(error, "at %s", before.text);
    ShortText canonical = turn_text(game->steps[game->step_count - 1].turn);
    if (strcmp(probe->answer.text, canonical.text) != 0)
        fail(&probe->misspelling, "wrote %s for \"%s\"", shown(probe->answer.text).text,
             canonical.text);
    return true;
}

static bool expect_game(Probe *probe, Error *error) {
    do {
        if (!expect_turn(probe, error))
            return false;
    } while (!position_is_over(&probe->game.position) && !has_resigned(probe));
    return true;
}

static bool expect_end(Probe *probe, Error *error) {
    link_await_end(&probe->link, probe->engine->timeout);
    loop_run(probe->hub->loop);
    return probe->answer.kind == ANSWER_DEAD || fail(error, "it went on running");
}

static bool expect(Probe *probe, const Exchange *exchange, Error *error) {
    switch (exchange->expectation) {
    case EXPECT_TURN:
        return expect_turn(probe, error);
    case EXPECT_GAME:
        return expect_game(probe, error);
    case EXPECT_END_AT_EOF:
        wire_end_input(&probe->link.wire);
        return expect_end(probe, error);
    case EXPECT_END:
        return expect_end(probe, error);
    default:
        return expect_match(probe, exchange, error);
    }
}

bool probe_run(Probe *probe, const Checkpoint *checkpoint, Error *error) {
    const Exchange *exchanges = checkpoint->exchanges;
    bool ok = start(probe, error);
    for (int index = 0; ok && index < MAX_EXCHANGES && exchanges[index].command; index++)
        ok = expect(probe, &exchanges[index], error);
    if (!ok)
        link_close(&probe->link);
    return ok;
}

void probe_destroy(Probe *probe) {
    link_quit(&probe->link);
    link_destroy(&probe->link);
    buffer_destroy(&probe->commands);
}
