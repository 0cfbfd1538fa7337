/* Records and comments as text in commands. */
#include "gtp/handlers.h"
#include "support/check.h"
#include "support/conversation.h"
#include "support/scratch.h"

#include <string.h>

#define GAME "(;GM[Tzaar]PW[Ann]SU[" WIN_AT_ONCE "];W[a1-a2])"

enum { PIECE_BYTES = 20000 };

/* Every byte goes as a code. Returns the last reply. */
static const char *upload(Conversation *talk, const char *command, const char *bytes,
                          size_t count) {
    Buffer line = {0};
    buffer_printf(&line, "%s ", command);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&line, "%%%02x", (unsigned char)bytes[i]);
    buffer_add_char(&line, '\n');
    conversation_send(talk, buffer_text(&line));
    buffer_destroy(&line);
    return conversation_reply(talk);
}

static void a_guest_loads_every_format_as_its_file_would_load(void **state) {
    Conversation *talk = *state;
    static const char *const files[] = {
        "tests/record/golem.sgf", "tests/record/daedalus.tbs", "tests/record/frozen/games.sgf",
        "tests/record/frozen/positions.txt", "tests/record/frozen/waltz.txt"};
    Buffer record = {0};
    for (size_t i = 0; i < COUNT(files); i++) {
        talk->settings.confined = false;
        ask(talk, "loadsgf %s", source_path(files[i]).text);
        buffer_clear(&record);
        buffer_add(&record, ask(talk, "printsgf"));
        talk->settings.confined = true;
        ask(talk, "newgame tournament");
        Buffer bytes = file_contents(source_path(files[i]).text);
        assert_starts_with(upload(talk, "loadtext", bytes.data, bytes.length), "= ");
        assert_string_equal(ask(talk, "printsgf"), buffer_text(&record));
        buffer_destroy(&bytes);
    }
    buffer_destroy(&record);
}

static void text_may_be_utf16_and_cut_anywhere(void **state) {
    Conversation *talk = *state;
    upload(talk, "set_text", "\xff\xfe", 2);
    for (const char *next = GAME; *next; next++) {
        upload(talk, "add_text", next, 1);
        upload(talk, "add_text", "", 1);
    }
    assert_string_equal(ask(talk, "loadtext"), "= black");
    assert_contains(ask(talk, "printsgf"), "PW[Ann]");
}

static void a_list_has_good_and_bad_games_and_counts_past_its_end(void **state) {
    Conversation *talk = *state;
    ask(talk, "set_text " GAME "%%0A(;GM[Tzaar]SU[" WIN_AT_ONCE "];W[a1-a3])%%0A");
    const char *list = ask(talk, "list_games");
    assert_starts_with(
        list, "= "
              "{\"games\":[{\"white\":\"Ann\",\"black\":null,\"result\":{\"winner\":\"white\","
              "\"reason\":\"no_tzaars\"},\"turns\":1},{\"error\":\"the text: game 2");
    assert_contains(list, "}],\"count\":2}");
    for (int i = 0; i < MAX_LISTED_GAMES; i++)
        ask(talk, "add_text " GAME);
    list = ask(talk, "list_games");
    assert_int_equal(count_of(list, "\"turns\""), MAX_LISTED_GAMES - 1);
    assert_contains(list, "\"count\":1002}");
    assert_string_equal(ask(talk, "loadtext game 1002 turn 1"), "= white");
}

static void a_guests_text_is_bounded(void **state) {
    Conversation *talk = *state;
    talk->settings.confined = true;
    static char spaces[PIECE_BYTES];
    memset(spaces, ' ', sizeof spaces);
    ask(talk, "set_text " GAME);
    for (int i = 0; i < (MAX_GUEST_TEXT_MIB << 20) / PIECE_BYTES; i++)
        assert_string_equal(upload(talk, "add_text", spaces, sizeof spaces), "=");
    assert_string_equal(upload(talk, "add_text", spaces, sizeof spaces),
                        "? record full: the held text is limited to 1 MiB");
    assert_string_equal(ask(talk, "loadtext"), "= black");
    ask(talk, "set_text");
    assert_starts_with(ask(talk, "loadtext"), "? syntax error: give a text");
}

static void comments_cannot_make_a_record_that_would_not_load(void **state) {
    Conversation *talk = *state;
    static char line[60000] = "set_comment ";
    memset(line + strlen(line), ']', sizeof line - strlen(line) - 2);
    line[sizeof line - 2] = '\n';
    ask(talk, "newgame tournament");
    const char *reply = "=";
    for (int row = 1; row <= 9 && *reply == '='; row++) {
        ask(talk, "try_turn T@%c1", 'a' + row - 1);
        conversation_send(talk, line);
        reply = conversation_reply(talk);
    }
    assert_starts_with(reply, "? record full: ");
    assert_string_equal(ask(talk, "get_comment"), "=");
    assert_string_equal(ask(talk, "printsgf %s", scratch_path("full.sgf").text), "=");
}

static void a_comment_has_any_words_but_no_bare_hash_or_zero_byte(void **state) {
    Conversation *talk = *state;
    Buffer words = {0};
    for (int i = 0; i < 500; i++)
        buffer_add(&words, "a  b");
    assert_string_equal(ask(talk, "set_comment %s", words.data), "=");
    assert_contains(ask(talk, "set_comment turn #3"), "write it as %23");
    assert_contains(ask(talk, "set_comment a%%00b"), "zero byte");
    assert_string_equal(ask(talk, "get_comment") + 2, words.data);
    buffer_destroy(&words);
}

static void a_no_break_space_is_read_or_named(void **state) {
    assert_string_equal(
        ask(*state,
            "setup Zz.../....../R....../......../T......./......../2r....../....../....t\xc2\xa0w "
            "1"),
        "=");
    assert_contains(ask(*state, "play\xc2\xa0w a1-a2"), "no-break space");
    assert_contains(ask(*state, "set_option level\xc2\xa0"
                                "3"),
                    "no-break space");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(a_guest_loads_every_format_as_its_file_would_load),
        conversation_test(text_may_be_utf16_and_cut_anywhere),
        conversation_test(a_list_has_good_and_bad_games_and_counts_past_its_end),
        conversation_test(a_guests_text_is_bounded),
        conversation_test(comments_cannot_make_a_record_that_would_not_load),
        conversation_test(a_comment_has_any_words_but_no_bare_hash_or_zero_byte),
        conversation_test(a_no_break_space_is_read_or_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
