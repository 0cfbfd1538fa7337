/* Lines in, replies out, however the bytes come. */
#include "gtp/lines.h"
#include "support/check.h"
#include "support/conversation.h"

#include <string.h>

static size_t unread(Conversation *talk) {
    return queue_length(gtp_output(talk->gtp));
}

static void send_repeated(Conversation *talk, const char *text, size_t times) {
    Buffer all = {0};
    for (size_t i = 0; i < times; i++)
        buffer_add(&all, text);
    conversation_send(talk, buffer_text(&all));
    buffer_destroy(&all);
}

static void every_command_and_error_carries_its_id(void **state) {
    Conversation *talk = *state;
    const Command *command = NULL;
    for (int i = 0; (command = command_at(NULL, i)); i++)
        assert_starts_with(ask(talk, "042 %s /no/such/folder/x 2 3 4 5 6 7", command->name) + 1,
                           "042");
    assert_starts_with(ask(talk, "1 no_such"), "?1 unknown command");
    assert_starts_with(ask(talk, "2"), "?2 unknown command");
    assert_starts_with(ask(talk, "3 genmove w"), "=3 ");
    assert_string_equal(ask(talk, "99999999999999999999999 quit"), "=99999999999999999999999");
}

static void lines_are_taken_as_typed(void **state) {
    static const char *const spellings[] = {
        "7 name\r",       "\t7\tname\t",        "  7   NaMe  ",           "7 name # a comment",
        "7 n\001a\177me", "\357\273\2777 name", "\n\r\n \n# note\n7 name"};
    for (size_t i = 0; i < COUNT(spellings); i++)
        assert_string_equal(ask(*state, "%s", spellings[i]), "=7 tzaar");
}

static void utf16_scripts_run(void **state) {
    Conversation *talk = *state;
    static const char little[] = "\377\376n\0a\0m\0e\0\r\0\n\0";
    static const char big[] = "\376\377\0n\0a\0m\0e\0\r\0\n";
    gtp_receive(talk->gtp, little, sizeof little - 1);
    gtp_receive(talk->gtp, big, sizeof big - 1);
    assert_string_equal(conversation_reply(talk), "= tzaar");
    assert_string_equal(conversation_reply(talk), "= tzaar");
}

static void bytes_that_do_not_show_are_named(void **state) {
    assert_contains(ask(*state, "name\rversion\r"), "carriage return");
    assert_contains(ask(*state, "\033[32mname\033[0m"), "a terminal's code");
    assert_contains(ask(*state, "play w \033[Aa5-a4"), "a terminal's code");
    assert_int_equal(count_of(ask(*state, "play w a1-a2"), "terminal"), 0);
}

static void bytes_may_come_one_at_a_time(void **state) {
    Conversation *talk = *state;
    for (const char *byte = "\357\273\2771 name\r\n2 protocol_version"; *byte; byte++) {
        gtp_receive(talk->gtp, byte, 1);
        assert_int_equal(conversation_serve(talk), GTP_WAITING);
    }
    assert_string_equal(conversation_reply(talk), "=1 tzaar");
    assert_int_equal(unread(talk), 0);
    gtp_end_input(talk->gtp);
    assert_string_equal(conversation_reply(talk), "=2 2");
    assert_int_equal(conversation_serve(talk), GTP_ENDED);
}

static void a_long_line_gets_one_error(void **state) {
    Conversation *talk = *state;
    static const size_t sizes[] = {MAX_LINE_BYTES, MAX_LINE_BYTES + 1, 4 * (size_t)MAX_LINE_BYTES};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        conversation_send(talk, "5 name");
        send_repeated(talk, " ", sizes[i] - strlen("5 name"));
        assert_starts_with(ask(talk, "\r"), i ? "?5 syntax error" : "=5 tzaar");
        assert_string_equal(ask(talk, "6 name"), "=6 tzaar");
    }
    conversation_send(talk, "play white");
    send_repeated(talk, " x", 1000);
    assert_starts_with(ask(talk, " "), "? syntax error: too many");
}

static void errors_are_utf8(void **state) {
    assert_contains(ask(*state, "caf\351"), "caf\303\251");
}

static void nothing_is_served_after_quit(void **state) {
    Conversation *talk = *state;
    assert_string_equal(ask(talk, "quit\nname"), "=");
    assert_int_equal(conversation_serve(talk), GTP_ENDED);
    assert_int_equal(unread(talk), 0);
}

static void full_output_pauses_commands_and_loses_none(void **state) {
    Conversation *talk = *state;
    enum { COMMANDS = 1000 };
    size_t each = strlen(ask(talk, "help")) + 2;
    send_repeated(talk, "help\n", COMMANDS);
    conversation_serve(talk);
    assert_between(unread(talk), MAX_UNREAD_OUTPUT, MAX_UNREAD_OUTPUT + each);
    size_t total = 0;
    for (; unread(talk); conversation_serve(talk)) {
        total += unread(talk);
        queue_drop(gtp_output(talk->gtp), unread(talk));
    }
    assert_int_equal(total, COMMANDS * each);
}

static void reading_ahead_is_bounded(void **state) {
    Conversation *talk = *state;
    conversation_send(talk, "perft 20\n");
    conversation_serve(talk);
    assert_int_equal(gtp_room(talk->gtp), MAX_READ_AHEAD);
    send_repeated(talk, "# sixteen bytes\n", MAX_READ_AHEAD / 16);
    conversation_serve(talk);
    assert_int_equal(gtp_room(talk->gtp), 0);
}

static void stop_ends_running_and_waiting_searches(void **state) {
    Conversation *talk = *state;
    static const char *const stoppers[] = {"9 STOP # now\n", "#  interrupt\r\n"};
    ask(talk, "set_option nodes 1000000000000");
    for (int i = 0; i < 2; i++) {
        conversation_send(talk, "1 perft 20\n2 reg_genmove w\n3 solve\n4 perft 1\n");
        conversation_serve(talk);
        conversation_send(talk, stoppers[i]);
        conversation_send(talk, "5 perft 1\n");
        assert_starts_with(conversation_reply(talk), "?1 interrupted");
        assert_int_equal(strlen(conversation_reply(talk)), strlen("=2 a5-a4"));
        assert_string_equal(conversation_reply(talk), "=3 unknown");
        assert_starts_with(conversation_reply(talk), "?4 interrupted");
        if (i == 0)
            assert_string_equal(conversation_reply(talk), "=9");
        assert_string_equal(conversation_reply(talk), "=5 42");
    }
}

static void what_only_looks_like_stop_stops_nothing(void **state) {
    assert_string_equal(ask(*state, "perft 2\nstop now\n# stop\nname # interrupt\nquit"), "= 1797");
}

static bool handle_own(Call *call) {
    buffer_printf(call->reply, "%s\n\n\n%s\n", (const char *)call->dialect->state, call->text);
    return true;
}

static void a_dialect_adds_and_replaces_commands(void **state) {
    Conversation *talk = *state;
    static const Command commands[] = {{"name", "", 0, 2, handle_own, ""},
                                       {"extra", "", 0, 2, handle_own, ""}};
    static const Dialect dialect = {commands, 2, .state = "own"};
    conversation_restart(talk, &talk->settings, &dialect);
    assert_string_equal(ask(talk, "name"), "= own");
    assert_string_equal(ask(talk, "extra a  b"), "= own\na  b");
    const char *names = ask(talk, "list_commands");
    assert_int_equal(count_of(names, "\nname\n"), 1);
    assert_contains(names, "\nquit\nextra");

    static const Dialect alone = {commands, 2, .alone = true, .state = "own"};
    conversation_restart(talk, &talk->settings, &alone);
    assert_string_equal(ask(talk, "extra"), "= own");
    assert_starts_with(ask(talk, "version"), "? unknown command");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(every_command_and_error_carries_its_id),
        conversation_test(lines_are_taken_as_typed),
        conversation_test(utf16_scripts_run),
        conversation_test(bytes_that_do_not_show_are_named),
        conversation_test(bytes_may_come_one_at_a_time),
        conversation_test(a_long_line_gets_one_error),
        conversation_test(errors_are_utf8),
        conversation_test(nothing_is_served_after_quit),
        conversation_test(full_output_pauses_commands_and_loses_none),
        conversation_test(reading_ahead_is_bounded),
        conversation_test(stop_ends_running_and_waiting_searches),
        conversation_test(what_only_looks_like_stop_stops_nothing),
        conversation_test(a_dialect_adds_and_replaces_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
