/* The real program, on each kind of standard stream. */
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define ENDLESS "tzaar", "--nodes", "1000000000000"

static void the_end_of_input_cuts_no_search_short(void **state) {
    (void)state;
    static const char *const endings[] = {"", "\nquit\n"};
    for (int i = 0; i < 2; i++) {
        Process engine = process_start(ARGV("tzaar", "--depth", "4"));
        stream_send(&engine.io, "genmove w\nsearch_info");
        stream_send(&engine.io, endings[i]);
        stream_end_input(&engine.io);
        assert_int_equal(strlen(stream_reply(&engine.io)), strlen("= a5-a4"));
        assert_contains(stream_reply(&engine.io), " depth 4 ");
        assert_int_equal(process_finish(&engine), 0);
    }
}

static void genmove_and_stop_in_one_write_give_a_legal_turn(void **state) {
    (void)state;
    Process engine = process_start(ARGV(ENDLESS));
    stream_ask(&engine.io, "play w a5-a4");
    stream_send(&engine.io, "genmove b\nstop\nundo\n");
    char turn[16];
    snprintf(turn, sizeof turn, "%s", stream_reply(&engine.io) + 2);
    assert_contains(turn, ",");
    assert_string_equal(stream_reply(&engine.io), "=");
    assert_string_equal(stream_reply(&engine.io), "=");
    assert_string_equal(stream_ask(&engine.io, "play b %s", turn), "=");
    assert_int_equal(process_finish(&engine), 0);
}

static void replies_are_flushed_and_stop_is_read_during_a_search(void **state) {
    (void)state;
    Process engine = process_start(ARGV(ENDLESS));
    assert_string_equal(stream_ask(&engine.io, "name\n2 genmove w"), "= tzaar");
    assert_true(stream_is_quiet(&engine.io, 30));
    assert_starts_with(stream_ask(&engine.io, "# interrupt"), "=2 ");
    assert_int_equal(process_finish(&engine), 0);
}

static void closed_output_ends_a_search(void **state) {
    (void)state;
    Process engine = process_start(ARGV(ENDLESS));
    stream_ask(&engine.io, "name\ngenmove w");
    close(engine.io.from);
    engine.io.from = -1;
    assert_int_equal(process_wait(engine.id), 0);
    stream_close(&engine.io);
    stream_close(&engine.errors);
}

static void a_large_hash_is_not_cleared_on_the_clock(void **state) {
    (void)state;
    enum { HALF_THE_HASH_KIB = 512 << 10 };
    Process engine = process_start(ARGV("tzaar", "--hash", "1024"));
    for (int game = 0; game < 2; game++) {
        stream_ask(&engine.io, "newgame");
        stream_ask(&engine.io, "time_left w 0.003 0");
        assert_starts_with(stream_ask(&engine.io, "genmove w"), "= ");
    }
    assert_between(process_peak_kib(engine.id), 0, HALF_THE_HASH_KIB);
    assert_int_equal(process_finish(&engine), 0);
}

static void a_hash_beyond_the_machine_leaves_the_old_one(void **state) {
    (void)state;
    Run run = run_program(ARGV("tzaar", "--hash", "2", "--nodes", "50"),
                          "1 set_option hash 1048576\n2 get_option hash\n3 genmove w\n");
    assert_starts_with(buffer_text(&run.output), "?1 ");
    assert_contains(buffer_text(&run.output), "\n\n=2 2\n\n=3 ");
    run_destroy(&run);
}

static void failures_matter_only_when_strict(void **state) {
    (void)state;
    static const char script[] = "name\n\n# note\nundo\nname\n";
    Run lenient = run_program(ARGV("tzaar"), script);
    assert_int_equal(lenient.status, 0);
    assert_int_equal(count_of(buffer_text(&lenient.output), "= tzaar\n\n"), 2);
    assert_int_equal(lenient.errors.length, 0);
    Run strict = run_program(ARGV("tzaar", "--strict"), script);
    assert_int_equal(strict.status, 1);
    assert_starts_with(buffer_text(&strict.output), "= tzaar\n\n? cannot undo");
    assert_int_equal(count_of(buffer_text(&strict.output), "\n\n"), 2);
    assert_contains(buffer_text(&strict.errors), "line 4: cannot undo");
    run_destroy(&lenient);
    run_destroy(&strict);
}

static void a_script_with_only_carriage_returns_earns_a_warning(void **state) {
    (void)state;
    Run old_mac = run_program(ARGV("tzaar"), "# a comment\rname\r");
    assert_contains(buffer_text(&old_mac.errors), "line 1: a carriage return");
    Run windows = run_program(ARGV("tzaar"), "# a comment\r\nname\r\r\n");
    assert_int_equal(windows.errors.length, 0);
    run_destroy(&old_mac);
    run_destroy(&windows);
}

static void empty_input_ends_it(void **state) {
    (void)state;
    int null = open("/dev/null", O_RDWR);
    assert_int_equal(process_wait(process_spawn(ARGV("tzaar"), null, null, STDERR_FILENO)), 0);
    close(null);
}

static void a_stream_that_fails_is_named(void **state) {
    (void)state;
    Path script = scratch_write("script.gtp", "name\n");
    int readable = open(script.text, O_RDONLY);
    int folder = open("/", O_RDONLY);
    FILE *errors = tmpfile();
    assert_non_null(errors);
    assert_int_equal(process_wait(process_spawn(ARGV("tzaar"), folder, readable, fileno(errors))),
                     1);
    assert_int_equal(process_wait(process_spawn(ARGV("tzaar"), readable, readable, fileno(errors))),
                     1);
    Buffer said = read_and_close(errors);
    assert_contains(buffer_text(&said), "cannot read the commands");
    assert_contains(buffer_text(&said), "cannot write the replies");
    buffer_destroy(&said);
    close(readable);
    close(folder);
}

static void a_socket_serves_and_keeps_its_flags(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    pid_t id = process_spawn(ARGV("tzaar", "--depth", "3"), ends[1], ends[1], STDERR_FILENO);
    Stream stream = {.from = ends[0], .to = ends[0]};
    assert_string_equal(stream_ask(&stream, "name"), "= tzaar");
    assert_false(fcntl(ends[1], F_GETFL) & O_NONBLOCK);
    close(ends[1]);
    stream_send(&stream, "genmove w\nsearch_info\n");
    stream_end_input(&stream);
    assert_contains(stream_rest(&stream), " depth 3 ");
    assert_int_equal(process_wait(id), 0);
    stream_close(&stream);
}

static void a_terminal_is_told_of_help(void **state) {
    (void)state;
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
    pid_t id = process_spawn(ARGV("tzaar"), terminal, terminal, terminal);
    Stream stream = {.from = master, .to = master};
    assert_contains(stream_line(&stream), "help");
    stream_send(&stream, "name\n\004");
    assert_non_null(stream_until(&stream, "= tzaar"));
    assert_int_equal(process_wait(id), 0);
    close(terminal);
    stream_close(&stream);
}

static void a_slow_reader_loses_nothing(void **state) {
    (void)state;
    enum { COMMANDS = 1500 };
    Process engine = process_start(ARGV("tzaar"));
    for (int i = 0; i < COMMANDS; i++)
        stream_send(&engine.io, "help\n");
    stream_end_input(&engine.io);
    for (int i = 0; i < COMMANDS; i++)
        assert_contains(stream_reply(&engine.io), "\nquit ");
    assert_string_equal(stream_rest(&engine.io), "");
    assert_int_equal(process_finish(&engine), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_end_of_input_cuts_no_search_short),
        cmocka_unit_test(genmove_and_stop_in_one_write_give_a_legal_turn),
        cmocka_unit_test(replies_are_flushed_and_stop_is_read_during_a_search),
        cmocka_unit_test(closed_output_ends_a_search),
        cmocka_unit_test(a_large_hash_is_not_cleared_on_the_clock),
        cmocka_unit_test(a_hash_beyond_the_machine_leaves_the_old_one),
        cmocka_unit_test(failures_matter_only_when_strict),
        cmocka_unit_test(a_script_with_only_carriage_returns_earns_a_warning),
        cmocka_unit_test(empty_input_ends_it),
        cmocka_unit_test(a_stream_that_fails_is_named),
        cmocka_unit_test(a_socket_serves_and_keeps_its_flags),
        cmocka_unit_test(a_terminal_is_told_of_help),
        cmocka_unit_test(a_slow_reader_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
