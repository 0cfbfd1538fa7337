#include "match/players/player.h"

#include "rules/notation.h"

#include <string.h>

bool lists_command(const char *list, const char *name) {
    size_t length = strlen(name);
    for (const char *word = list; *word; word += strspn(word, " \n")) {
        size_t word_length = strcspn(word, " \n");
        if (word_length == length && !strncmp(word, name, length))
            return true;
        word += word_length;
    }
    return false;
}

static bool learn_commands(Player *player, const char *list, Error *error) {
    static const char *const needed[] = {"newgame", "setup", "play", "genmove"};
    for (size_t index = 0; index < sizeof needed / sizeof *needed; index++)
        if (!lists_command(list, needed[index]))
            return fail(error, "does not list the command %s; try \"tzaar-match check\" on it",
                        needed[index]);
    const Words *options = &player->engine->options;
    if (options->count && !lists_command(list, "set_option"))
        return fail(error, "cannot take option.%s: it does not list set_option", options->items[0]);
    player->takes_time_settings = lists_command(list, "time_settings");
    player->takes_time_increment = lists_command(list, "time_increment");
    player->takes_time_left = lists_command(list, "time_left");
    player->has_search_info = lists_command(list, "search_info");
    return true;
}

static bool learn(Player *player, const char *reply, Error *error) {
    if (player->step == STEP_VERSION && strcmp(reply, "2") != 0)
        return fail(error, "answered protocol_version with \"%.40s\", not 2", reply);
    if (player->step == STEP_NAME)
        snprintf(player->own_name, sizeof player->own_name, "%s", reply);
    return player->step != STEP_COMMANDS || learn_commands(player, reply, error);
}

void add_options(Connection *connection, const EngineSettings *engine) {
    for (int index = 0; index < engine->options.count; index++) {
        const char *option = engine->options.items[index];
        int length = (int)strcspn(option, "=");
        connection_add(connection, "set_option %.*s %s", length, option, option + length + 1);
    }
}

static void ask(Player *player) {
    static const char *const questions[] = {"protocol_version", "name", "list_commands"};
    if (player->step < STEP_OPTIONS)
        connection_add(&player->connection, "%s", questions[player->step]);
    if (player->step == STEP_OPTIONS)
        add_options(&player->connection, player->engine);
    if (connection_is_busy(&player->connection))
        connection_send(&player->connection, player->engine->startup);
    else
        player->step = STEP_DONE;
}

static void on_response(void *context, const Response *given) {
    Player *player = context;
    Response response = *given;
    Error unfit;
    if (response.kind == RESPONSE_REFUSED && player->may_refuse)
        response = (Response){.kind = RESPONSE_OK, .text = ""};
    player->may_refuse = false;
    if (response.kind == RESPONSE_OK && player->step != STEP_DONE) {
        if (learn(player, response.text, &unfit)) {
            player->step++;
            ask(player);
        } else {
            response = (Response){.kind = RESPONSE_REFUSED, .cause = unfit.text};
        }
    }
    if (response.kind != RESPONSE_OK)
        connection_close(&player->connection);
    if (player->handler && !connection_is_busy(&player->connection))
        player->handler(player->context, player, &response);
}

bool player_start(Player *player) {
    if (player->connection.open)
        return true;
    if (!connection_open(&player->connection, player->host, player->engine, on_response, player))
        return false;
    player->step = STEP_VERSION;
    player->may_refuse = false;
    ask(player);
    return true;
}

bool player_is_ready(const Player *player) {
    return player->connection.open && !player->connection.broken &&
           !connection_is_busy(&player->connection);
}

void player_add_game(Player *player, const Position *start) {
    Connection *connection = &player->connection;
    const TimeControl *clock = &player->engine->clock;
    SecondsText time = seconds_text(clock->time);
    connection_add(connection, "newgame");
    connection_add(connection, "setup %s", position_text(start).text);
    if (clock->kind != CLOCK_NONE && player->takes_time_settings)
        connection_add(connection, "time_settings %s %s %d", clock->turns ? "0" : time.text,
                       clock->turns ? time.text : "0", clock->turns);
    if (clock->kind == CLOCK_RUNNING && player->takes_time_increment)
        connection_add(connection, "time_increment %s", seconds_text(clock->increment).text);
}

void player_ask_turn(Player *player, Colour colour, TimeLeft left) {
    const EngineSettings *engine = player->engine;
    bool timed = engine->clock.kind != CLOCK_NONE;
    if (timed && player->takes_time_left)
        connection_add(&player->connection, "time_left %s %s %d", colour_name(colour),
                       seconds_text(left.time).text, left.turns);
    connection_add(&player->connection, "genmove %s", colour_name(colour));
    connection_send(&player->connection, timed ? left.time + engine->margin : engine->timeout);
}

void player_ask_info(Player *player) {
    player->may_refuse = true;
    connection_add(&player->connection, "search_info");
    connection_send(&player->connection, player->engine->timeout);
}
