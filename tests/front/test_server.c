/* The real server, on loopback. */
#include "gtp/lines.h"
#include "io/listener.h"
#include "support/check.h"
#include "support/conversation.h"
#include "support/process.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define SERVER "tzaar", "--listen", "0", "--workers", "1", "--hash", "2"
#define ENDLESS "--nodes", "1000000000000", "--max-search", "1000"

typedef struct {
    Process process;
    int port;
    Stream one, other;
} Fixture;

static Fixture start(const char *const argv[]) {
    Fixture server;
    server.process = process_start_server(argv, &server.port);
    server.one = stream_connect(server.port);
    server.other = stream_connect(server.port);
    assert_string_equal(stream_ask(&server.one, "name"), "= tzaar");
    assert_string_equal(stream_ask(&server.other, "name"), "= tzaar");
    return server;
}

static void shut_down(Fixture *server) {
    stream_close(&server->one);
    stream_close(&server->other);
    kill(server->process.id, SIGTERM);
    assert_int_equal(process_finish(&server->process), 0);
}

/* Returns once the only worker is searching for this client. */
static void hold_the_worker(Stream *client) {
    stream_send(client, "analyze\n");
    assert_non_null(stream_until(client, "info move"));
}

static void sessions_are_independent_and_repeatable(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, "--nodes", "300"));
    stream_ask(&server.one, "set_option level 2");
    stream_ask(&server.one, "newgame tournament");
    stream_ask(&server.one, "genmove w");
    assert_string_equal(stream_ask(&server.other, "get_option level"), "= 10");
    static const char script[] = "genmove w\ngenmove b\nsearch_info\nquit\n";
    stream_send(&server.other, script);
    stream_end_input(&server.other);
    Run alone = run_program(ARGV("tzaar", "--hash", "2", "--nodes", "300"), script);
    assert_string_equal(stream_rest(&server.other), buffer_text(&alone.output));
    run_destroy(&alone);
    shut_down(&server);
}

static void a_client_reaches_no_file_and_raises_no_limit(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, "--threads", "2", "--max-search", "5"));
    Stream *client = &server.one;
    Path game = scratch_write("game.sgf", "(;FF[4]GM[Tzaar]SU[" WIN_AT_ONCE "])\n");
    Path saved = scratch_path("saved.sgf");
    assert_starts_with(stream_ask(client, "loadsgf %s", game.text), "? cannot load file: this");
    assert_starts_with(stream_ask(client, "set_option evalfile %s", game.text),
                       "? cannot load file: this");
    assert_starts_with(stream_ask(client, "printsgf %s", saved.text), "? cannot save file: this");
    assert_int_not_equal(access(saved.text, F_OK), 0);
    assert_starts_with(stream_ask(client, "printsgf"), "= (;");

    static const char *const refused[] = {"set_option threads 3", "set_option hash 3",
                                          "set_option movetime 5001", "set_option ponder on",
                                          "solve 6"};
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_starts_with(stream_ask(client, "%s", refused[i]), "? this server");
    assert_string_equal(stream_ask(client, "set_option threads 1"), "=");
    assert_string_equal(stream_ask(client, "set_option threads 2"), "=");
    assert_contains(stream_ask(client, "list_options"), "hash int 2 1 2\n");
    shut_down(&server);
}

static void a_full_server_says_so_and_recovers(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, "--max-connections", "2"));
    Stream third = stream_connect(server.port);
    assert_starts_with(stream_ask(&third, "name"), "? this server is full");
    assert_string_equal(stream_rest(&third), "");
    stream_close(&third);
    stream_ask(&server.one, "quit");
    assert_string_equal(stream_rest(&server.one), "");
    third = stream_connect(server.port);
    assert_string_equal(stream_ask(&third, "name"), "= tzaar");
    stream_close(&third);
    shut_down(&server);
}

static void every_search_is_bounded(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, "--nodes", "1000000000000", "--max-search", "0.02"));
    assert_starts_with(stream_ask(&server.one, "genmove w"), "= ");
    assert_starts_with(stream_ask(&server.one, "perft 20"), "? interrupted");
    assert_string_equal(stream_ask(&server.one, "solve"), "= unknown");
    shut_down(&server);
}

static void searches_queue_with_their_clocks_running(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, ENDLESS));
    stream_ask(&server.one, "name\ngenmove w");
    stream_send(&server.other, "1 reg_genmove w\n");
    assert_true(stream_is_quiet(&server.other, 20));
    assert_starts_with(stream_ask(&server.other, "stop"), "=1 ");
    stream_reply(&server.other);

    stream_ask(&server.other, "time_settings 0 0.04 1");
    assert_starts_with(stream_ask(&server.other, "2 genmove w"), "=2 ");

    stream_send(&server.other, "3 perft 0\n");
    assert_true(stream_is_quiet(&server.other, 20));
    stream_close(&server.one); /* it vanishes */
    assert_string_equal(stream_reply(&server.other), "=3 1");
    shut_down(&server);
}

static void turns_and_hints_never_wait_for_other_work(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, ENDLESS));
    static const char *const endless[] = {"analyze", "perft 20", "solve",
                                          "review nodes 1000000000000"};
    stream_ask(&server.one, "play w a5-a4");
    stream_ask(&server.other, "set_option nodes 50");
    for (size_t i = 0; i < COUNT(endless); i++) {
        dprintf(server.one.to, "7 name\n%s\n", endless[i]);
        assert_non_null(stream_until(&server.one, "=7 tzaar"));
        assert_starts_with(stream_ask(&server.other, "reg_genmove w"), "= ");
        assert_starts_with(stream_ask(&server.other, "hint nodes 50"), "= ");
        stream_send(&server.one, "8 stop\n");
        assert_non_null(stream_until(&server.one, "=8\n"));
    }
    shut_down(&server);
}

static void an_analysis_pauses_for_a_turn_and_goes_on_where_it_was(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, ENDLESS));
    static const char script[] = "analyze nodes 20000\nquit\n";
    Run alone = run_program(ARGV("tzaar", "--hash", "2"), script);
    const char *last = strrchr(buffer_text(&alone.output), 'm') - strlen("info ");
    assert_starts_with(last, "info move ");
    stream_send(&server.one, script);
    assert_non_null(stream_until(&server.one, "=\n"));
    for (int i = 0; i < 5; i++)
        assert_starts_with(stream_ask(&server.other, "hint nodes 50"), "= ");
    assert_contains(stream_rest(&server.one), last);
    run_destroy(&alone);

    /* One that is out of time ends without waiting for the turn. */
    Stream timed = stream_connect(server.port);
    stream_send(&timed, "analyze time 0.3\n");
    assert_non_null(stream_until(&timed, "=\n"));
    stream_ask(&server.other, "name\ngenmove w");
    assert_non_null(stream_until(&timed, "\n\n"));
    stream_close(&timed);
    shut_down(&server);
}

static void the_end_of_input_without_quit_stops_searches(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, ENDLESS));
    stream_send(&server.one, "genmove w\ngenmove b\nname");
    stream_end_input(&server.one);
    assert_int_equal(count_of(stream_rest(&server.one), "= "), 3);
    shut_down(&server);
}

static void a_client_that_never_reads_delays_nobody(void **state) {
    (void)state;
    enum { FAR_TOO_MUCH = 64 << 20, STALL_MS = 100 };
    Fixture server = start(ARGV(SERVER));
    Buffer flood = {0};
    while (flood.length < 4000)
        buffer_add(&flood, "help # and a comment, to make the line longer\n");
    fcntl(server.one.to, F_SETFL, O_NONBLOCK);
    struct pollfd room = {.fd = server.one.to, .events = POLLOUT};
    for (ssize_t sent = 0; poll(&room, 1, STALL_MS) > 0;) {
        sent += write(server.one.to, flood.data, flood.length);
        assert_true(sent < FAR_TOO_MUCH);
    }
    assert_string_equal(stream_ask(&server.other, "perft 1"), "= 42");
    buffer_destroy(&flood);
    shut_down(&server);
}

static void a_web_request_runs_no_line(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER));
    static const int path_lengths[] = {1, 2 * MAX_LINE_BYTES};
    for (size_t i = 0; i < COUNT(path_lengths); i++) {
        Stream page = stream_connect(server.port);
        Buffer request = {0};
        buffer_printf(&request, "POST /%0*d HTTP/1.1\r\nHost: localhost\r\n\r\nname\n",
                      path_lengths[i], 0);
        (void)!write(page.to, request.data, request.length); /* it may be dropped halfway */
        assert_string_equal(stream_rest(&page), "");
        buffer_destroy(&request);
        stream_close(&page);
    }
    shut_down(&server);
}

/* Each opening comes in two parts. */
static void browsers_are_known_by_their_first_bytes(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER));
    static const char *const cases[][3] = {{"GE", "T /\n", ""},
                                           {"OPTIONS", " *\n", ""},
                                           {"\026", "\003\001\n", ""},
                                           {"GET", "_OPTION hash\n#POST /\n", "= 2\n\n"},
                                           {"POS", "ITION x\n", "? syntax"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Stream client = stream_connect(server.port);
        stream_send(&client, cases[i][0]);
        assert_true(stream_is_quiet(&client, 5));
        stream_send(&client, cases[i][1]);
        stream_end_input(&client);
        const char *replies = stream_rest(&client);
        assert_starts_with(replies, cases[i][2]);
        assert_int_equal(!*replies, !*cases[i][2]);
        stream_close(&client);
    }
    shut_down(&server);
}

static void sigterm_answers_what_is_owed(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, ENDLESS));
    hold_the_worker(&server.one);
    stream_ask(&server.other, "name\n5 genmove w");
    kill(server.process.id, SIGTERM);
    assert_contains(stream_rest(&server.one), "\n\n");
    assert_starts_with(stream_rest(&server.other), "=5 ");
    stream_close(&server.one);
    stream_close(&server.other);
    assert_int_equal(process_finish(&server.process), 0);
}

/* The commands come while the server is held, so that it finds them unread beside the signal. */
static void sigterm_answers_all_that_has_come_even_beside_floods(void **state) {
    (void)state;
    Fixture server = start(ARGV(SERVER, ENDLESS));
    Stream floods[20];
    Buffer flood = {0};
    while (flood.length < 10000)
        buffer_add(&flood, "showboard\n");
    for (size_t i = 0; i < COUNT(floods); i++) {
        floods[i] = stream_connect(server.port);
        stream_ask(&floods[i], "name");
    }
    kill(server.process.id, SIGSTOP);
    for (size_t i = 0; i < COUNT(floods); i++)
        stream_send(&floods[i], flood.data);
    buffer_clear(&flood);
    buffer_printf(&flood, "%5000s\ngenmove w\ngenmove b\nsolve\nname\nreg_genmove w\n", "#");
    assert_int_equal(write(server.one.to, flood.data, flood.length), flood.length);
    kill(server.process.id, SIGTERM);
    kill(server.process.id, SIGCONT);
    assert_int_equal(count_of(stream_rest(&server.one), "= "), 5);
    for (size_t i = 0; i < COUNT(floods); i++)
        stream_close(&floods[i]);
    buffer_destroy(&flood);
    stream_close(&server.one);
    stream_close(&server.other);
    assert_int_equal(process_finish(&server.process), 0);
}

static void a_taken_port_is_named(void **state) {
    (void)state;
    int port = 0;
    int taken = stream_listen(&port);
    char address[16];
    snprintf(address, sizeof address, "%d", port);
    Run run = run_program(ARGV("tzaar", "--listen", address), "");
    assert_int_equal(run.status, 1);
    assert_contains(buffer_text(&run.errors), address);
    run_destroy(&run);
    close(taken);
}

static void any_address_but_loopback_earns_a_warning(void **state) {
    (void)state;
    assert_null(listener_warning("127.0.0.1"));
    assert_null(listener_warning("::1"));
    assert_contains(listener_warning("0.0.0.0"), "no authentication");
    assert_contains(listener_warning("::"), "no authentication");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sessions_are_independent_and_repeatable),
        cmocka_unit_test(a_client_reaches_no_file_and_raises_no_limit),
        cmocka_unit_test(a_full_server_says_so_and_recovers),
        cmocka_unit_test(every_search_is_bounded),
        cmocka_unit_test(searches_queue_with_their_clocks_running),
        cmocka_unit_test(turns_and_hints_never_wait_for_other_work),
        cmocka_unit_test(an_analysis_pauses_for_a_turn_and_goes_on_where_it_was),
        cmocka_unit_test(the_end_of_input_without_quit_stops_searches),
        cmocka_unit_test(a_client_that_never_reads_delays_nobody),
        cmocka_unit_test(a_web_request_runs_no_line),
        cmocka_unit_test(browsers_are_known_by_their_first_bytes),
        cmocka_unit_test(sigterm_answers_what_is_owed),
        cmocka_unit_test(sigterm_answers_all_that_has_come_even_beside_floods),
        cmocka_unit_test(a_taken_port_is_named),
        cmocka_unit_test(any_address_but_loopback_earns_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
