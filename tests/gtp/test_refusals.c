/* A refused command changes nothing: seeded games, with commands valid and not. */
#include "rules/notation.h"
#include "support/check.h"
#include "support/conversation.h"

#include <string.h>

static void describe_state(Conversation *talk, Buffer *text) {
    const Session *session = talk->session;
    buffer_clear(text);
    buffer_add(text, ask(talk, "printsgf"));
    buffer_add(text, ask(talk, "search_info"));
    buffer_printf(text, "%s %d %d %d", position_text(&session->game.position).text,
                  session->game.step_count, (int)session->games_begun, (int)session->clocks.timing);
    for (OptionId id = 0; id < OPTIONS; id++)
        options_print(&session->options, id, text);
    const ClockState clocks[] = {session->clocks.initial, session->clocks.sides[WHITE],
                                 session->clocks.sides[BLACK]};
    for (size_t i = 0; i < COUNT(clocks); i++)
        buffer_printf(text, " %lld %d %lld %lld %d", (long long)clocks[i].left, clocks[i].stones,
                      (long long)clocks[i].increment, (long long)clocks[i].period,
                      clocks[i].period_stones);
}

/* A legal turn, or a legal first action and then any move at all. */
static void write_play(const Position *position, Random *random, Buffer *command) {
    Turn turn = {PASS, NO_ACTION};
    if (!position_is_over(position))
        turn = turn_random(position, random);
    if (random_below(random, 2))
        turn.second = action_move(random_below(random, POINTS), random_below(random, POINTS));
    buffer_printf(command, "play %s %s", colour_name(position->mover), turn_text(turn).text);
}

static void write_any_command(Random *random, Buffer *command) {
    static const char *const names[] = {"newgame",
                                        "newgame random",
                                        "setup",
                                        "play",
                                        "play white",
                                        "genmove",
                                        "undo",
                                        "back",
                                        "forward",
                                        "variation",
                                        "goto",
                                        "try_turn",
                                        "delete_turn",
                                        "set_comment",
                                        "set_name",
                                        "set_result",
                                        "loadtext",
                                        "hint",
                                        "loadsgf",
                                        "printsgf /no/such/folder/",
                                        "time_settings",
                                        "time_settings 9",
                                        "time_left",
                                        "time_left b",
                                        "time_increment",
                                        "set_option",
                                        "set_option level",
                                        "set_option seed",
                                        "set_option simd",
                                        "set_option evalfile",
                                        "set_option resign",
                                        "boardsize",
                                        "final_score",
                                        "solve",
                                        "nonsense"};
    static const char *const words[] = {
        "w",
        "black",
        "2",
        "7",
        "0.5",
        "-1",
        "1e99",
        "x",
        "pass",
        "a1-a2",
        "Z@c3",
        "tournament",
        "game",
        "true",
        "\"",
        LOSS_AT_ONCE,
        "31Zz.../....../R....../......../T......./......../2r....../....../....t w 1",
        "Zz.../....../......./......../......../......../......./....../..... w 1"};
    buffer_add(command, PICK(random, names));
    for (int count = random_below(random, 4); count; count--)
        buffer_printf(command, " %s", PICK(random, words));
}

static void a_refused_command_changes_nothing(void **state) {
    enum { COMMANDS = 3000 };
    Conversation *talk = *state;
    Random random = {1};
    Buffer command = {0};
    Buffer before = {0};
    Buffer after = {0};
    int refused = 0;
    describe_state(talk, &before);
    for (int i = 0; i < COMMANDS; i++) {
        buffer_clear(&command);
        if (random_below(&random, 2))
            write_play(&talk->session->game.position, &random, &command);
        else
            write_any_command(&random, &command);
        bool failed = *ask(talk, "%s", buffer_text(&command)) == '?';
        describe_state(talk, failed ? &after : &before);
        if (failed && strcmp(buffer_text(&before), buffer_text(&after)) != 0)
            fail_msg("\"%s\" changed %s to %s", command.data, before.data, after.data);
        refused += failed;
    }
    assert_between(refused, COMMANDS / 4, COMMANDS * 9 / 10);
    buffer_destroy(&command);
    buffer_destroy(&before);
    buffer_destroy(&after);
}

static void bad_arguments_are_never_an_unknown_command(void **state) {
    const Command *command = NULL;
    for (int i = 0; (command = command_at(NULL, i)); i++) {
        if (command->least)
            assert_starts_with(ask(*state, "%s", command->name), "? syntax error: too few");
        if (command->most < ANY_TEXT)
            assert_starts_with(ask(*state, "%s 1 2 3 4 5 6 7", command->name),
                               "? syntax error: too many");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(a_refused_command_changes_nothing),
        conversation_test(bad_arguments_are_never_an_unknown_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
