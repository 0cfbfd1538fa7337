#include "match/player.h"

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
    return true;
}

static bool learn(Player *player, const char *reply, Error *error) {
    if (player->step == STEP_VERSION && strcmp(reply, "2") != 0)
        return fail(error, "answered protocol_version with \"%.40s\", not 2", reply);
    if (player->step == STEP_NAME)
        snprintf(player->own_name, sizeof player->own_name, "%s", reply);
    return player->step != STEP_COMMANDS || learn_commands(player, reply, error);
}

void add_options(Link *link, const EngineSettings *engine) {
    for (int index = 0; index < engine->options.count; index++) {
        const char *option = engine->options.items[index];
        int length = (int)strcspn(option, "=");
        link_add(link, "set_option %.*s %s", length, option, option + length + 1);
    }
}

static void ask(Player *player) {
    static const char *const questions[] = {"protocol_version", "name", "list_commands"};
    if (player->step < STEP_OPTIONS)
        link_add(&player->link, "%s", questions[player->step]);
    if (player->step == STEP_OPTIONS)
        add_options(&player->link, player->engine);
    if (link_is_busy(&player->link))
        link_send(&player->link, player->engine->startup);
    else
        player->step = STEP_DONE;
}

static void on_answer(void *context, const Answer *given) {
    Player *player = context;
    Answer answer = *given;
    Error unfit;
    if (answer.kind == ANSWER_GIVEN && player->step != STEP_DONE) {
        if (learn(player, answer.text, &unfit)) {
            player->step++;
            ask(player);
        } else {
            answer = (Answer){.kind = ANSWER_REFUSED, .cause = unfit.text};
        }
    }
    if (answer.kind != ANSWER_GIVEN)
        link_close(&player->link);
    if (player->handler && !link_is_busy(&player->link))
        player->handler(player->context, player, &answer);
}

bool player_wake(Player *player) {
    if (player->link.open)
        return true;
    if (!link_open(&player->link, player->hub, player->engine, on_answer, player))
        return false;
    player->step = STEP_VERSION;
    ask(player);
    return true;
}

bool player_is_ready(const Player *player) {
    return player->link.open && !player->link.broken && !link_is_busy(&player->link);
}
