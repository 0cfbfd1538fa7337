/* `state` and `threats`, against the plain rules, through random games from every start. */
#include "rules/notation.h"
#include "support/check.h"
#include "support/conversation.h"

#include <jansson.h>
#include <string.h>

static json_t *ask_state(Conversation *talk) {
    json_t *state = json_loads(ask(talk, "state") + 2, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(state);
    return state;
}

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool lists(const json_t *array, const char *text) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (strcmp(json_string_value(json_array_get(array, i)), text) == 0)
            return true;
    return false;
}

static void check_stacks(const json_t *stacks, const Position *position) {
    assert_int_equal(json_object_size(stacks), set_size(position_occupied(position)));
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = position->stacks[point];
        const json_t *shown = json_object_get(stacks, point_text(point).text);
        if (stack == EMPTY)
            continue;
        assert_string_equal(text_at(shown, "colour"), colour_name(stack_colour(stack)));
        assert_string_equal(text_at(shown, "type") + 1, type_name(stack_type(stack)) + 1);
        assert_int_equal(json_integer_value(json_object_get(shown, "height")), stack_height(stack));
    }
}

static void check_actions(const json_t *state, const Position *position) {
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    assert_int_equal(json_array_size(json_object_get(state, "actions")), count);
    for (int i = 0; i < count; i++) {
        ShortText origin = action_text(actions[i]);
        assert_true(lists(json_object_get(state, "actions"), origin.text));
        origin.text[strcspn(origin.text, "-@")] = '\0';
        const json_t *targets = json_object_get(json_object_get(state, "targets"), origin.text);
        assert_true(actions[i] == PASS ? !targets
                                       : lists(targets, point_text(action_to(actions[i])).text));
    }
}

static bool has_won(const Position *position, Colour colour) {
    return position_is_over(position) && position_outcome(position).winner == colour;
}

static bool can_win_in_turn(const Position *position) {
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    for (int i = 0; i < count; i++) {
        Position child = *position;
        action_play(&child, actions[i]);
        if (has_won(&child, position->mover) ||
            (child.mover == position->mover && can_win_in_turn(&child)))
            return true;
    }
    return false;
}

/* Returns whether the side threatens to win. */
static bool check_threats(const json_t *side, const Position *position, Colour colour) {
    Layout layout = position_layout(position);
    if (colour != layout.mover)
        layout.phase = PHASE_FIRST;
    layout.mover = colour;
    Position supposed;
    position_restore(&supposed, &layout);
    bool live = position->phase != PHASE_PLACE && !position_is_over(position);
    for (Point from = 0; from < POINTS; from++) {
        for (Point to = 0; to < POINTS; to++) {
            Action action = action_move(from, to);
            if (supposed.stacks[from] == EMPTY || !(supposed.by_colour[opponent(colour)] >> to & 1))
                continue;
            assert_int_equal(lists(json_object_get(side, "captures"), action_text(action).text),
                             live && action_check(&supposed, action, NULL));
        }
    }
    const char *threat = text_at(side, "threat");
    assert_int_equal(threat != NULL, live && can_win_in_turn(&supposed));
    Turn turn;
    if (threat)
        assert_true(turn_parse(threat, &turn, NULL) && turn_play(&supposed, &turn, NULL) &&
                    has_won(&supposed, colour));
    return threat;
}

static int check_state(Conversation *talk) {
    const Position *position = &talk->session->game.position;
    json_t *state = ask_state(talk);
    assert_string_equal(text_at(state, "position"), position_text(position).text);
    assert_string_equal(text_at(state, "mover"), colour_name(position->mover));
    assert_int_equal(text_at(state, "phase") == NULL, position_is_over(position));
    assert_int_equal(json_is_object(json_object_get(state, "result")), position_is_over(position));
    check_stacks(json_object_get(state, "stacks"), position);
    check_actions(state, position);
    int threats = 0;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const json_t *side = json_object_get(state, colour_name(colour));
        threats += check_threats(side, position, colour);
        assert_int_equal(
            json_integer_value(json_object_get(json_object_get(side, "showing"), "tott")),
            set_size(position_showing(position, colour, TOTT)));
        assert_int_equal(json_is_object(json_object_get(side, "in_hand")),
                         position->phase == PHASE_PLACE);
        const char *threat = text_at(side, "threat");
        const char *reply = ask(talk, "threats %s", colour_name(opponent(colour)));
        assert_string_equal(strstr(reply, "\nwin ") + strlen("\nwin "), threat ? threat : "none");
    }
    json_decref(state);
    return threats;
}

static void check_last_turn(Conversation *talk) {
    json_t *state = ask_state(talk);
    const json_t *last = json_object_get(state, "last_turn");
    Position position;
    Turn turn;
    assert_true(position_parse(text_at(last, "position"), &position, NULL));
    assert_string_equal(text_at(last, "colour"), colour_name(position.mover));
    assert_true(turn_parse(text_at(last, "turn"), &turn, NULL) &&
                turn_play(&position, &turn, NULL));
    assert_true(position_equal(&position, &talk->session->game.position));
    json_decref(state);
}

static void the_state_agrees_with_the_rules(void **state) {
    Conversation *talk = *state;
    static const char *const starts[] = {"fixed", "random 1", "tournament"};
    const Position *position = &talk->session->game.position;
    Random random = {3};
    int threats = 0;
    for (size_t i = 0; i < COUNT(starts); i++) {
        ask(talk, "newgame %s", starts[i]);
        for (threats += check_state(talk); !position_is_over(position);
             threats += check_state(talk)) {
            Turn turn = turn_random(position, &random);
            if (random_below(&random, 2))
                turn.second = NO_ACTION;
            ask(talk, "play %s %s", colour_name(position->mover), turn_text(turn).text);
            check_last_turn(talk);
        }
    }
    assert_between(threats, 3, 200);
}

static void it_names_each_phase(void **state) {
    Conversation *talk = *state;
    static const char *const steps[][2] = {
        {"newgame tournament", "\"phase\":\"place\""},
        {"play w Z@c3", "\"in_hand\":{\"tzaar\":5,\"tzarra\":9,\"tott\":15}"},
        {"newgame", "\"phase\":\"opening\""},
        {"play w a5-a4", "\"phase\":\"first\""},
        {"play b a3-a4", "\"phase\":\"second\""}};
    for (size_t i = 0; i < COUNT(steps); i++) {
        ask(talk, "%s", steps[i][0]);
        assert_contains(ask(talk, "state"), steps[i][1]);
    }
}

static void it_has_clocks_and_names_as_text(void **state) {
    Conversation *talk = *state;
    assert_int_equal(count_of(ask(talk, "state"), "\"clock\":null"), 2);
    ask(talk, "time_settings 300 0 0");
    ask(talk, "time_left black 2.5 3");
    ask(talk, "set_name black \"\\</b>%%0A%%1B%%23 Zo%%C3%%AB");
    assert_contains(ask(talk, "state"), "\"clock\":{\"time\":2.5,\"stones\":3}");
    json_t *reply = ask_state(talk);
    assert_string_equal(text_at(json_object_get(reply, "black"), "name"), "\"\\</b>  # Zo\xc3\xab");
    assert_null(text_at(json_object_get(reply, "white"), "name"));
    json_decref(reply);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(the_state_agrees_with_the_rules),
        conversation_test(it_names_each_phase),
        conversation_test(it_has_clocks_and_names_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
