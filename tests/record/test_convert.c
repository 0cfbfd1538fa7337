#include "record/reading.h"
#include "support/outcome.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

static void files_and_input_are_joined(void **state) {
    (void)state;
    Path path = scratch_write("a b.txt", "Title\n" ROOT "\n" TURNS "\n)");
    assert_run(run_program(ARGV("tzaar", "convert", path.text, "-"), FIXED), 0,
               GAME "\n" ROOT ")\n", "a b.txt: line 1 is part of no game, and is skipped: Title");
}

static void last_positions_are_written(void **state) {
    (void)state;
    Buffer waltz = fixture("frozen/waltz.txt");
    Buffer positions = fixture("frozen/positions.txt");
    assert_run(run_program(ARGV("tzaar", "convert", "--to", "position", "-"), positions.data), 0,
               positions.data, NULL);
    strchr(strchr(positions.data, '\n') + 1, '\n')[0] = '\0';
    assert_run(run_program(ARGV("tzaar", "convert", "--to=waltz", "-"), positions.data), 1,
               waltz.data,
               "standard input: line 2: a Waltz position cannot hold a half-played turn");
    buffer_destroy(&positions);
    buffer_destroy(&waltz);
}

static void faults_cost_only_their_own_game(void **state) {
    (void)state;
    assert_run(run_program(ARGV("tzaar", "convert", "-"), ROOT ";W[a1-a2])\n" GAME), 1, GAME "\n",
               "tzaar convert: standard input: game 1 (line 1): turn 1: W[a1-a2]: ");
    assert_run(run_program(ARGV("tzaar", "convert", scratch_path("absent").text, "-"), GAME), 1,
               GAME "\n", "absent: No such file");
    assert_run(run_program(ARGV("tzaar", "convert", scratch_path(".").text), ""), 1, "",
               "Is a directory");
    assert_run(run_program(ARGV("tzaar", "convert", "-"), ""), 1, "", "the file is empty");
}

static void the_output_changes_only_if_all_goes_well(void **state) {
    (void)state;
    Path path = scratch_write("in place", FIXED);
    assert_run(run_program(ARGV("tzaar", "convert", "-o", path.text, path.text, "-"), "(;GM[1])"),
               1, "", "was not written");
    assert_file(path, FIXED);
    assert_run(run_program(ARGV("tzaar", "convert", path.text, "-o", path.text), ""), 0, "", NULL);
    assert_file(path, ROOT ")\n");
}

static Run tidy(Path path) {
    return run_program(ARGV("tzaar", "convert", path.text, "-o", path.text), "");
}

#define TREE ROOT "(;W[h5-h6]C[one\ntwo])(;W[a5-a4]C[my idea]))"

static void tidying_keeps_all_that_a_file_holds(void **state) {
    (void)state;
    Path path =
        scratch_write("club", "Club night, Zo\xeb\n" TREE " # first\nGame #2: " GAME "\nThe end");
    static const char TIDY[] =
        "# Club night, Zoë\n" TREE "\n# first\n# Game #2: \n" GAME "\n# The end\n";
    for (int i = 0; i < 2; i++) {
        assert_run(tidy(path), 0, "", NULL);
        assert_file(path, TIDY);
    }
}

static void a_loss_is_named_and_leaves_the_source_alone(void **state) {
    (void)state;
    static const char LOSSY[] = ROOT "(" TURNS ")(;W[a1-a2]))";
    Path path = scratch_write("lossy", LOSSY);
    assert_run(run_program(ARGV("tzaar", "convert", path.text), ""), 1, GAME "\n",
               "lossy: game 1 (line 1): a variation is cut short at turn 1: W[a1-a2]: ");
    assert_run(tidy(path), 1, "", "was not written");
    assert_file(path, LOSSY);
}

static void a_game_that_would_outgrow_the_limit_is_left_alone(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add(&text, ROOT "C[");
    for (int i = 0; i < 530000; i++)
        buffer_add_char(&text, '\xe9');
    buffer_add(&text, "])");
    Path path = scratch_write("latin", text.data);
    assert_run(tidy(path), 1, "", "would be larger than the limit of 1 MiB");
    assert_file(path, text.data);
    buffer_destroy(&text);
}

/* Games come out while the input is still open. */
static void games_stream_through(void **state) {
    (void)state;
    Process convert = process_start(ARGV("tzaar", "convert", "-"));
    for (int i = 0; i < 200; i++)
        stream_send(&convert.io, GAME "\n");
    assert_string_equal(stream_line(&convert.io), GAME);
    stream_end_input(&convert.io);
    assert_int_equal(count_of(stream_rest(&convert.io), GAME "\n"), 199);
    assert_int_equal(process_finish(&convert), 0);
}

static void a_file_is_not_appended_to_itself(void **state) {
    (void)state;
    Path path = scratch_write("growing", GAME "\n");
    int file = open(path.text, O_WRONLY | O_APPEND);
    int nothing = open("/dev/null", O_RDWR);
    pid_t id = process_spawn(ARGV("tzaar", "convert", path.text), nothing, file, nothing);
    assert_int_equal(process_wait(id), 1);
    assert_file(path, GAME "\n");
    close(file);
    close(nothing);
}

static void a_size_limit_is_an_error_and_not_a_signal(void **state) {
    (void)state;
    Path path = scratch_write("limited", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
    Process convert = process_start(ARGV("tzaar", "convert", "-", "-o", path.text));
    Process engine = process_start(ARGV("tzaar"));
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    stream_send(&convert.io, GAME);
    assert_int_equal(process_finish(&convert), 1);
    assert_contains(stream_ask(&engine.io, "printsgf %s", path.text), "File too large");
    assert_int_equal(process_finish(&engine), 0);
    assert_file(path, "old");
}

static void a_failed_write_is_named_however_late_it_is_noticed(void **state) {
    (void)state;
    Buffer games = {0};
    for (int i = 0; i < 500; i++)
        buffer_add(&games, GAME "\n");
    Path path = scratch_write("many", games.data);
    assert_run(run_program(ARGV("tzaar", "convert", path.text, "-o", "/dev/full"), ""), 1, "",
               "/dev/full: No space left on device");
    buffer_destroy(&games);
}

static void misuse_exits_with_2(void **state) {
    (void)state;
    assert_run(run_program(ARGV("tzaar", "convert"), ""), 2, "", "name a file");
    assert_run(run_program(ARGV("tzaar", "convert", "--fast", "-"), ""), 2, "",
               "unknown flag --fast");
    assert_run(run_program(ARGV("tzaar", "convert", "-xy", "-"), ""), 2, "", "unknown flag -x");
    assert_run(run_program(ARGV("tzaar", "convert", "-", "--to"), ""), 2, "", "--to needs a value");
    assert_run(run_program(ARGV("tzaar", "convert", "--to", "pgn", "-"), ""), 2, "", "not \"pgn\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_and_input_are_joined),
        cmocka_unit_test(last_positions_are_written),
        cmocka_unit_test(faults_cost_only_their_own_game),
        cmocka_unit_test(the_output_changes_only_if_all_goes_well),
        cmocka_unit_test(tidying_keeps_all_that_a_file_holds),
        cmocka_unit_test(a_loss_is_named_and_leaves_the_source_alone),
        cmocka_unit_test(a_game_that_would_outgrow_the_limit_is_left_alone),
        cmocka_unit_test(games_stream_through),
        cmocka_unit_test(a_file_is_not_appended_to_itself),
        cmocka_unit_test(a_size_limit_is_an_error_and_not_a_signal),
        cmocka_unit_test(a_failed_write_is_named_however_late_it_is_noticed),
        cmocka_unit_test(misuse_exits_with_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
