/* The engine's command line. */
#include "engine/options.h"
#include "support/check.h"
#include "support/process.h"

#include <string.h>

static void help_names_every_option_and_version_the_release(void **state) {
    (void)state;
    Run help = run_program(ARGV("tzaar", "--help"), "");
    assert_int_equal(help.status, 0);
    for (OptionId id = 0; id < OPTIONS; id++)
        assert_contains(buffer_text(&help.output), option_spec(id)->summary);
    Run version = run_program(ARGV("tzaar", "--version"), "");
    assert_int_equal(version.status, 0);
    assert_string_equal(buffer_text(&version.output), "tzaar " PACKAGE_VERSION "\n");
    run_destroy(&help);
    run_destroy(&version);
}

static void a_bad_flag_exits_with_2_and_is_named(void **state) {
    (void)state;
    static const struct {
        const char *cause;
        const char *words[4];
    } cases[] = {
        {"unknown flag --colour", {"--colour"}},
        {"unknown flag -xy", {"--strict", "-xy"}},
        {"--nodes needs a value", {"--nodes"}},
        {"takes no value", {"--strict=yes"}},
        {"from 1 to 10", {"--level", "11"}},
        {"true or false", {"--ponder", "--strict"}},
        {"\"middle\"", {"--start", "middle"}},
        {"\"play\"", {"play"}},
        {"/no/such/file", {"--evalfile", "/no/such/file"}},
        {"MiB", {"--hash", "1048576"}},
        {"70000", {"--listen", "70000"}},
        {"needs --listen", {"--workers", "2"}},
        {"choose one", {"--listen", "0", "--gogui"}},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *const *words = cases[i].words;
        Run run = run_program(ARGV("tzaar", words[0], words[1], words[2]), "name\n");
        assert_contains(buffer_text(&run.errors), cases[i].cause);
        assert_int_equal(run.status, 2);
        assert_int_equal(run.output.length, 0);
        run_destroy(&run);
    }
}

/* getopt moves flags before other words, which must not make one of those a value. */
static void a_last_flag_does_not_take_an_earlier_word(void **state) {
    (void)state;
    Run run = run_program(ARGV("tzaar", "diagram", "fixed", "--turn"), "");
    assert_contains(buffer_text(&run.errors), "--turn needs a value");
    assert_int_equal(run.status, 2);
    run_destroy(&run);
}

static void options_are_flags(void **state) {
    (void)state;
    Run run = run_program(ARGV("tzaar", "--level=3", "--resign", "on", "--eval", "handwritten"),
                          "newgame\nget_option level\nget_option resign\nget_option eval\n");
    assert_contains(buffer_text(&run.output), "= 3\n\n= true\n\n= handwritten\n\n");
    run_destroy(&run);
}

/* How many of three games have the first one's board. */
static int same_boards(const char *const argv[], const char *third_game) {
    Process engine = process_start(argv);
    Buffer first = {0};
    buffer_add(&first, stream_ask(&engine.io, "position"));
    int same = 1 + !strcmp(stream_ask(&engine.io, "newgame"), first.data);
    same += !strcmp(stream_ask(&engine.io, "%s", third_game), first.data);
    buffer_destroy(&first);
    assert_int_equal(process_finish(&engine), 0);
    return same;
}

static void start_chooses_every_bare_new_game(void **state) {
    (void)state;
    assert_int_equal(same_boards(ARGV("tzaar"), "newgame fixed"), 3);
    assert_int_equal(same_boards(ARGV("tzaar", "--start", "tournament"), "newgame tournament"), 3);
    assert_int_equal(same_boards(ARGV("tzaar", "--start", "random"), "newgame random"), 1);
    assert_int_equal(
        same_boards(ARGV("tzaar", "--start", "random", "--seed", "7"), "newgame random 7"), 3);
    assert_int_equal(
        same_boards(ARGV("tzaar", "--start", "balanced", "--seed", "7"), "newgame balanced 7"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_names_every_option_and_version_the_release),
        cmocka_unit_test(a_bad_flag_exits_with_2_and_is_named),
        cmocka_unit_test(a_last_flag_does_not_take_an_earlier_word),
        cmocka_unit_test(options_are_flags),
        cmocka_unit_test(start_chooses_every_bare_new_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
