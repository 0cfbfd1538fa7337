/* Commands that name files: `loadsgf`, `printsgf` and the option `evalfile`. */
#include "eval/weights.h"
#include "support/check.h"
#include "support/conversation.h"
#include "support/process.h"
#include "support/scratch.h"

#define NAMED_GAME                                                                                 \
    "(;FF[4]GM[Tzaar]PW[engine-a]RE[B+time]SU[" LOSS_AT_ONCE "];W[a1-a2,pass]C[a note])\n"

static void every_format_loads_and_saves_as_a_record(void **state) {
    Conversation *talk = *state;
    static const char *const files[] = {
        "tests/record/golem.sgf", "tests/record/daedalus.tbs", "tests/record/frozen/games.sgf",
        "tests/record/frozen/positions.txt", "tests/record/frozen/waltz.txt"};
    Buffer record = {0};
    for (size_t i = 0; i < COUNT(files); i++) {
        Path copy = scratch_write("copy.sgf", "");
        assert_starts_with(ask(talk, "loadsgf %s", source_path(files[i]).text), "= ");
        buffer_clear(&record);
        buffer_add(&record, ask(talk, "printsgf"));
        assert_string_equal(ask(talk, "printsgf %s", copy.text), "=");
        ask(talk, "newgame tournament");
        assert_starts_with(ask(talk, "loadsgf %s", copy.text), "= ");
        assert_string_equal(ask(talk, "printsgf"), buffer_text(&record));
    }
    buffer_destroy(&record);
}

static void notes_are_kept_while_they_hold(void **state) {
    Conversation *talk = *state;
    assert_string_equal(ask(talk, "loadsgf %s", scratch_write("named.sgf", NAMED_GAME).text),
                        "= black");
    assert_contains(ask(talk, "printsgf"), "RE[B+time]");
    assert_contains(ask(talk, "printsgf"), "C[a note]");
    ask(talk, "undo");
    const char *shortened = ask(talk, "printsgf");
    assert_contains(shortened, "PW[engine-a]");
    assert_int_equal(count_of(shortened, "RE[") + count_of(shortened, "C[a note]"), 0);
    ask(talk, "newgame");
    assert_int_equal(count_of(ask(talk, "printsgf"), "engine-a"), 0);
}

#define OPENING                                                                                    \
    "(;FF[4]GM[Tzaar]CA[UTF-8]SU[ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/"  \
    "tTTTT w 1]"

static void assert_file_holds(Path path, const char *text) {
    Buffer contents = file_contents(path.text);
    assert_string_equal(buffer_text(&contents), text);
    buffer_destroy(&contents);
}

static void saving_in_place_keeps_variations_and_comments(void **state) {
    Conversation *talk = *state;
    static const char text[] =
        OPENING "(;W[a5-a4]C[one\n\nthree];B[b4-a4,pass])(;W[h5-h6]C[or]))\n";
    Path path = scratch_write("tree.sgf", text);
    static const char *const detours[] = {"name", "undo", "goto 3"};
    for (size_t i = 0; i < COUNT(detours); i++) {
        assert_string_equal(ask(talk, "loadsgf %s", path.text), "= white");
        ask(talk, "%s", detours[i]);
        if (i == 1)
            ask(talk, "play b b4-a4,pass");
        assert_string_equal(ask(talk, "printsgf %s", path.text), "=");
        assert_file_holds(path, text);
    }
}

static void a_sound_opening_loads_with_a_warning_and_is_not_saved_over_the_rest(void **state) {
    (void)state;
    static const char text[] = OPENING ";W[a5-a4];B[b4-a4,pass];W[a1-a2])\n";
    Path path = scratch_write("late.sgf", text);
    Buffer script = {0};
    buffer_printf(&script, "loadsgf %s 2\nstate\nprintsgf %s\n", path.text, path.text);
    Run run = run_program(ARGV("tzaar"), buffer_text(&script));
    assert_starts_with(buffer_text(&run.output), "= black\n\n");
    assert_contains(buffer_text(&run.output), "W[a1-a2]");
    assert_contains(buffer_text(&run.output), "? cannot save file");
    assert_contains(buffer_text(&run.errors), "warning: ");
    assert_contains(buffer_text(&run.errors), "W[a1-a2]");
    assert_file_holds(path, text);
    run_destroy(&run);
    buffer_destroy(&script);
}

static void a_bad_turn_is_placed_and_loads_nothing(void **state) {
    Conversation *talk = *state;
    Path path = scratch_write("bad.sgf", NAMED_GAME "(;GM[Tzaar]SU[" WIN_AT_ONCE "];W[a1-a3])\n");
    ask(talk, "play w a5-a4");
    const char *reply = ask(talk, "loadsgf %s game 2", path.text);
    assert_starts_with(reply, "? cannot load file: ");
    assert_contains(reply, "bad.sgf: game 2");
    assert_contains(reply, "turn 1");
    assert_string_equal(ask(talk, "history"), "= a5-a4");
}

static void evalfile_takes_a_network_and_keeps_it_past_a_damaged_one(void **state) {
    Conversation *talk = *state;
    static Network indifferent;
    indifferent.calibration = network_builtin()->calibration;
    Buffer bytes = {0};
    network_encode(&indifferent, &bytes);
    Path good = scratch_write_bytes("all zeros.net", bytes.data, bytes.length);
    bytes.data[bytes.length / 2] ^= 1;
    Path damaged = scratch_write_bytes("damaged.net", bytes.data, bytes.length);
    buffer_destroy(&bytes);

    assert_string_equal(ask(talk, "set_option evalfile %s", good.text), "=");
    assert_starts_with(ask(talk, "set_option evalfile %s", damaged.text), "? cannot load file");
    assert_string_equal(ask(talk, "get_option evalfile") + 2, good.text);
    assert_memory_equal(options_network(&talk->session->options)->subnetworks,
                        indifferent.subnetworks, sizeof indifferent.subnetworks);

    /* The search that is being abandoned still reads the weights that this replaces. */
    conversation_send(talk, "analyze\n");
    conversation_until(talk, "info move");
    ask(talk, "set_option evalfile builtin");
    assert_string_equal(conversation_reply(talk), "=");
    assert_starts_with(ask(talk, "genmove w"), "= ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        conversation_test(every_format_loads_and_saves_as_a_record),
        conversation_test(notes_are_kept_while_they_hold),
        conversation_test(saving_in_place_keeps_variations_and_comments),
        cmocka_unit_test(a_sound_opening_loads_with_a_warning_and_is_not_saved_over_the_rest),
        conversation_test(a_bad_turn_is_placed_and_loads_nothing),
        conversation_test(evalfile_takes_a_network_and_keeps_it_past_a_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
