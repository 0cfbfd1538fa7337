/* What must hold of a session's record after any run of plays, walks and edits. */
#include "base/percent.h"
#include "engine/session_record.h"
#include "rules/notation.h"
#include "support/check.h"
#include "support/conversation.h"

#include <jansson.h>
#include <string.h>

static json_t *ask_state(Conversation *talk) {
    json_t *state = json_loads(ask(talk, "state") + 2, 0, NULL);
    assert_non_null(state);
    return state;
}

static json_t *nodes_of(const json_t *state) {
    return json_object_get(json_object_get(state, "record"), "nodes");
}

/* The node that a key names, or null. */
static json_t *node_at(const json_t *state, const json_t *object, const char *key) {
    const json_t *number = json_object_get(object, key);
    return json_is_null(number)
               ? NULL
               : json_array_get(nodes_of(state), (size_t)json_integer_value(number));
}

static json_t *main_line(const json_t *state) {
    json_t *turns = json_array();
    for (json_t *node = json_array_get(nodes_of(state), 0); (node = node_at(state, node, "next"));)
        json_array_append(turns, json_object_get(node, "turn"));
    return turns;
}

static bool is_half_played(const json_t *state) {
    const char *phase = json_string_value(json_object_get(state, "phase"));
    return phase && strcmp(phase, "second") == 0;
}

static void check_path(const json_t *state) {
    const json_t *history = json_object_get(state, "history");
    const json_t *node = node_at(state, state, "node");
    size_t depth = (size_t)json_integer_value(json_object_get(node, "number"));
    assert_between(json_array_size(history) - depth, 0, is_half_played(state));
    for (; depth; depth--, node = node_at(state, node, "parent"))
        assert_true(json_equal(json_object_get(node, "turn"), json_array_get(history, depth - 1)));
    assert_ptr_equal(node, json_array_get(nodes_of(state), 0));
}

static void check_children(const json_t *state) {
    size_t children = 0;
    for (size_t i = 0; i < json_array_size(nodes_of(state)); i++) {
        const json_t *node = json_array_get(nodes_of(state), i);
        const json_t *numbers = json_object_get(node, "children");
        for (size_t k = 0; k < json_array_size(numbers); k++, children++) {
            size_t number = (size_t)json_integer_value(json_array_get(numbers, k));
            assert_ptr_equal(node_at(state, json_array_get(nodes_of(state), number), "parent"),
                             node);
        }
    }
    assert_int_equal(children + 1, json_array_size(nodes_of(state)));
}

static void load_from(Conversation *talk, Conversation *other) {
    Buffer line = {0};
    buffer_add(&line, "loadtext ");
    percent_encode(ask(other, "printsgf") + 2, PERCENT_LINE, &line);
    buffer_add_char(&line, '\n');
    conversation_send(talk, buffer_text(&line));
    assert_int_equal(strlen(conversation_reply(talk)), strlen("= white"));
    buffer_destroy(&line);
}

/* Of a few turns, so that the same ones are met again. */
static void write_turn(const Position *position, Random *random, Buffer *command) {
    Random few = {position_key(position) + (uint64_t)random_below(random, 3)};
    Turn turn = position_is_over(position) ? (Turn){.first = PASS} : turn_random(position, &few);
    if (random_below(random, 4) == 0)
        turn.second = NO_ACTION;
    buffer_add(command, turn_text(turn).text);
}

static void write_play(const Position *position, Random *random, Buffer *command) {
    buffer_printf(command, "play %s ", colour_name(position->mover));
    write_turn(position, random, command);
}

static void write_command(const Position *position, Random *random, Buffer *command) {
    static const char *const others[] = {"undo",
                                         "undo",
                                         "undo",
                                         "back",
                                         "back 2",
                                         "forward",
                                         "variation 1",
                                         "goto end",
                                         "goto 2",
                                         "goto 9",
                                         "promote",
                                         "delete_turn",
                                         "set_comment a]%0A%0A(;%23",
                                         "set_comment",
                                         "set_result w resign",
                                         "set_result none"};
    int kind = random_below(random, 5);
    buffer_clear(command);
    if (kind == 0) {
        write_play(position, random, command);
    } else if (kind == 1) {
        buffer_add(command, "try_turn ");
        write_turn(position, random, command);
    } else {
        buffer_add(command, PICK(random, others));
    }
}

static bool same(const json_t *one, const json_t *other, const char *key) {
    return json_equal(json_object_get(one, key), json_object_get(other, key));
}

static void check_effect(const char *command, bool refused, const json_t *before,
                         const json_t *after) {
    if (refused)
        assert_true(json_equal(before, after));
    if (strchr("bfvg", *command))
        assert_true(same(before, after, "record"));
    if (*command == 't') {
        json_t *lines[] = {main_line(before), main_line(after)};
        assert_true(json_equal(lines[0], lines[1]));
        assert_true(
            same(json_object_get(before, "record"), json_object_get(after, "record"), "result"));
        json_decref(lines[0]);
        json_decref(lines[1]);
    }
}

static void the_record_stays_sound_and_reloads_the_same(void **state) {
    Conversation *talk = *state;
    void *second = NULL;
    assert_int_equal(conversation_setup(&second), 0);
    Random random = {5};
    Buffer command = {0};
    json_t *before = ask_state(talk);
    size_t most_nodes = 0;
    for (int i = 0; i < 400; i++) {
        write_command(&talk->session->game.position, &random, &command);
        if (i % 200 == 199) {
            buffer_clear(&command);
            buffer_add(&command, "newgame");
        }
        bool refused = *ask(talk, "%s", command.data) == '?';
        json_t *after = ask_state(talk);
        check_path(after);
        check_children(after);
        check_effect(command.data, refused, before, after);
        load_from(second, talk);
        json_decref(before);
        before = ask_state(second);
        assert_true(same(before, after, "record"));
        json_decref(before);
        before = after;
        if (json_array_size(nodes_of(after)) > most_nodes)
            most_nodes = json_array_size(nodes_of(after));
    }
    assert_between(most_nodes, 15, 200);
    json_decref(before);
    buffer_destroy(&command);
    conversation_teardown(&second);
}

static void after_loading_play_and_undo_keep_the_game_as_the_main_line(void **state) {
    Conversation *talk = *state;
    ask(talk,
        "loadtext (;GM[Tzaar]SU[ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/"
        "tTTTT w 1](;W[a5-a4](;B[a3-a4,a1-a2];W[b1-b2])(;B[b4-a4,pass]))(;W[h5-h6]))");
    Random random = {7};
    Buffer command = {0};
    for (int i = 0; i < 200; i++) {
        buffer_clear(&command);
        if (random_below(&random, 5) < 2)
            write_play(&talk->session->game.position, &random, &command);
        ask(talk, "%s", command.length ? command.data : "undo");
        json_t *reply = ask_state(talk);
        json_t *turns = main_line(reply);
        assert_true(json_equal(turns, json_object_get(reply, "history")));
        json_decref(turns);
        json_decref(reply);
    }
    assert_int_equal(talk->session->record->node_count, 6);
    buffer_destroy(&command);
}

static void playing_and_looking_store_no_record(void **state) {
    Conversation *talk = *state;
    static const char *const commands[] = {"play w a5-a4", "state", "printsgf", "undo"};
    for (size_t i = 0; i < COUNT(commands); i++)
        assert_starts_with(ask(talk, "%s", commands[i]), "=");
    assert_null(talk->session->record);
}

/* 180 first placements, each with `answers` of Black's. */
static void send_wide_tree(Conversation *talk, int answers) {
    Buffer text = {0};
    buffer_add(&text, "set_text "
                      "(;GM[Tzaar]SU[...../....../......./......../......../......../......./"
                      "....../..... w place]\n");
    for (int first = 0; first < TYPES * POINTS; first++) {
        buffer_printf(&text, "add_text (;W[%s]",
                      action_text(action_place((PieceType)(first / POINTS), first % POINTS)).text);
        for (int i = 1; i <= answers; i++)
            buffer_printf(&text, "(;B[%s])",
                          action_text(action_place(TOTT, (first + i) % POINTS)).text);
        buffer_add(&text, ")\n");
    }
    buffer_add(&text, "7 add_text )\n");
    conversation_send(talk, buffer_text(&text));
    conversation_until(talk, "=7\n\n");
    buffer_destroy(&text);
}

static void a_guests_tree_is_bounded(void **state) {
    Conversation *talk = *state;
    send_wide_tree(talk, 27);
    assert_string_equal(ask(talk, "loadtext"), "= white");
    talk->settings.confined = true;
    assert_string_equal(ask(talk, "loadtext"),
                        "? cannot load file: this server limits a record to 5000 turns");

    send_wide_tree(talk, 26);
    assert_string_equal(ask(talk, "loadtext"), "= white");
    const char *reply = "=";
    for (int i = 0; *reply == '='; i++) {
        Action actions[MAX_ACTIONS];
        ask(talk, "goto 2");
        assert_between(i, 0, legal_actions(&talk->session->game.position, actions) - 1);
        reply = ask(talk, "try_turn %s", action_text(actions[i]).text);
    }
    assert_starts_with(reply, "? record full: ");
    assert_int_equal(talk->session->record->node_count, MAX_GUEST_TURNS + 1);
    assert_string_equal(ask(talk, "delete_turn"), "=");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(the_record_stays_sound_and_reloads_the_same),
        conversation_test(after_loading_play_and_undo_keep_the_game_as_the_main_line),
        conversation_test(playing_and_looking_store_no_record),
        conversation_test(a_guests_tree_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
