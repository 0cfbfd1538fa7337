/* The real `tzaar web`, on loopback. */
#include "front/web/sessions.h"
#include "front/web/web.h"
#include "gtp/lines.h"
#include "support/check.h"
#include "support/positions.h"
#include "support/process.h"
#include "support/scratch.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WEB "tzaar", "web", "--port", "0"
#define GAME "(;FF[4]GM[Tzaar]PW[caf\351]SU[" WIN_AT_ONCE "])\n"

typedef struct {
    char text[160];
} Text;

typedef struct {
    Process process;
    int port;
    Text address, token;
    Text host, trusted; /* header lines: the Host alone, and with the token */
    Buffer response, output;
} Server;

static Server start(const char *const argv[]) {
    Server server = {.process = process_start(argv)};
    const char *line = stream_line(&server.process.errors);
    assert_starts_with(line, "serving on http://127.0.0.1:");
    snprintf(server.address.text, sizeof server.address, "%s", strstr(line, "http"));
    char *rest = NULL;
    server.port = (int)strtol(strrchr(line, ':') + 1, &rest, 10);
    assert_int_equal(sscanf(rest, "/#token=%32[0-9a-f]", server.token.text), 1);
    snprintf(server.host.text, sizeof server.host, "Host: 127.0.0.1:%d\r\n", server.port);
    snprintf(server.trusted.text, sizeof server.trusted, "%.40sAuthorization: Bearer %.32s\r\n",
             server.host.text, server.token.text);
    return server;
}

static int setup(void **state) {
    static Server server;
    server = start(ARGV(WEB, "--no-open"));
    *state = &server;
    return 0;
}

static int teardown(void **state) {
    Server *server = *state;
    kill(server->process.id, SIGTERM);
    buffer_destroy(&server->response);
    buffer_destroy(&server->output);
    return process_finish(&server->process);
}

/* `what` is a method and a path. */
static Stream send_request(const Server *server, const char *what, const char *headers,
                           const char *body) {
    Stream stream = stream_connect(server->port);
    Buffer request = {0};
    buffer_printf(&request, "%s HTTP/1.0\r\n%sContent-Length: %zu\r\n\r\n%s", what, headers,
                  strlen(body), body);
    stream_send(&stream, buffer_text(&request));
    buffer_destroy(&request);
    return stream;
}

/* Returns the status, and keeps the whole response. */
static long request(Server *server, const char *what, const char *headers, const char *body) {
    Stream stream = send_request(server, what, headers, body);
    buffer_clear(&server->response);
    buffer_add(&server->response, stream_rest(&stream));
    stream_close(&stream);
    assert_starts_with(buffer_text(&server->response), "HTTP/1.");
    return strtol(server->response.data + strlen("HTTP/1.0"), NULL, 10);
}

static const char *body_of(const Server *server) {
    return strstr(buffer_text(&server->response), "\r\n\r\n") + strlen("\r\n\r\n");
}

/* Returns "POST /sessions/ID". */
static Text open_session(Server *server) {
    assert_int_equal(request(server, "POST /sessions", server->trusted.text, ""), 200);
    Text session;
    snprintf(session.text, sizeof session, "POST /sessions/%s", body_of(server));
    return session;
}

/* Returns what output there is. */
static const char *post(Server *server, const Text *session, const char *input) {
    assert_int_equal(request(server, session->text, server->trusted.text, input), 200);
    return body_of(server);
}

/* Returns all the output up to the response that has the mark. */
static const char *post_until(Server *server, const Text *session, const char *input,
                              const char *mark) {
    buffer_clear(&server->output);
    for (; !strstr(buffer_text(&server->output), mark); input = "")
        buffer_add(&server->output, post(server, session, input));
    return buffer_text(&server->output);
}

static long delete_session(Server *server, const Text *session) {
    char deletion[sizeof *session + 2];
    snprintf(deletion, sizeof deletion, "DELETE%s", session->text + strlen("POST"));
    return request(server, deletion, server->trusted.text, "");
}

static void it_serves_its_own_page_and_no_other(void **state) {
    Server *server = *state;
    assert_int_equal(request(server, "GET /?from=link", server->host.text, ""), 200);
    assert_contains(body_of(server), "<html");
    assert_contains(buffer_text(&server->response), "frame-ancestors 'none'");
    assert_null(strstr(buffer_text(&server->response), server->token.text));
    assert_int_equal(request(server, "GET /page.js", server->host.text, ""), 200);
    assert_contains(buffer_text(&server->response), "Content-Type: text/javascript");
    assert_int_equal(request(server, "HEAD /", server->host.text, ""), 200);
    assert_string_equal(body_of(server), "");
    static const char *const others[] = {"GET /Makefile", "GET /../board/index.html",
                                         "GET /%2e%2e/README", "GET /local.mk", "GET /file"};
    for (size_t i = 0; i < COUNT(others); i++)
        assert_int_equal(request(server, others[i], server->trusted.text, ""), 404);
}

static void a_foreign_host_or_origin_is_refused_even_with_the_token(void **state) {
    Server *server = *state;
    static const char *const forms[][2] = {{"Host: other.invalid:", ""},
                                           {"Host: 127.0.0.1:", ".other.invalid"},
                                           {"Host: localhost.other.invalid:", ""},
                                           {"Host: 127.0.0.1:1", ""},
                                           {"No-Host: ", ""},
                                           {"Host: localhost:", "\r\nOrigin: http://other.invalid"},
                                           {"Host: localhost:", "\r\nOrigin: http://localhost:1"},
                                           {"Host: localhost:", "\r\nOrigin: null"}};
    char headers[256];
    for (size_t i = 0; i < COUNT(forms); i++) {
        snprintf(headers, sizeof headers, "%s%d%s\r\nAuthorization: Bearer %.32s\r\n", forms[i][0],
                 server->port, forms[i][1], server->token.text);
        assert_int_equal(request(server, "POST /sessions", headers, ""), 403);
        assert_int_equal(request(server, "GET /", headers, ""), 403);
    }
    snprintf(headers, sizeof headers, "%sOrigin: http://localhost:%d\r\n", server->trusted.text,
             server->port);
    assert_int_equal(request(server, "POST /sessions", headers, ""), 200);
}

static void nothing_drives_it_without_the_token(void **state) {
    Server *server = *state;
    Text session = open_session(server);
    Text wrong = server->trusted;
    wrong.text[strlen(wrong.text) - strlen("0\r\n")] ^= 1;
    const char *const attempts[] = {"POST /sessions", session.text, "DELETE /sessions/1",
                                    "GET /file"};
    for (size_t i = 0; i < COUNT(attempts); i++) {
        assert_int_equal(request(server, attempts[i], server->host.text, "play w a5-a4\n"), 401);
        assert_int_equal(request(server, attempts[i], wrong.text, "play w a5-a4\n"), 401);
    }
    assert_string_equal(post(server, &session, "history\n"), "=\n\n");
}

static void no_request_waits_for_a_search(void **state) {
    Server *server = *state;
    Text one = open_session(server);
    Text other = open_session(server);
    assert_string_equal(post(server, &one, "7 play w a5-a4\r\n# no reply\n"), "=7\n\n");
    assert_string_equal(post(server, &other, "history\n"), "=\n\n");

    assert_string_equal(post(server, &one, "perft 20\nhistory\n"), "");
    assert_string_equal(post(server, &one, ""), "");
    const char *output = post_until(server, &one, "9 stop\n", "=9");
    assert_starts_with(output, "? interrupted");
    assert_contains(output, "\n\n= a5-a4\n\n=9\n\n");

    assert_string_equal(post(server, &one, "quit\n"), "=\n\n");
    assert_int_equal(request(server, one.text, server->trusted.text, "name\n"), 404);
}

static void a_connection_serves_request_after_request(void **state) {
    Server *server = *state;
    Text session = open_session(server);
    Stream stream = stream_connect(server->port);
    for (int i = 0; i < 3; i++) {
        dprintf(stream.to, "%s HTTP/1.1\r\n%sContent-Length: 5\r\n\r\nname\n", session.text,
                server->trusted.text);
        assert_starts_with(stream_until(&stream, "\r\n\r\n= tzaar\n\n"), "HTTP/1.1 200");
    }
    stream_close(&stream);
}

static void a_closed_connection_frees_its_descriptor(void **state) {
    Server *server = *state;
    for (int i = 0; i < MAX_WEB_DESCRIPTORS + 10; i++)
        assert_int_equal(request(server, "HEAD /", server->host.text, ""), 200);
}

static void analysis_streams_until_the_next_command(void **state) {
    Server *server = *state;
    Text session = open_session(server);
    assert_starts_with(post_until(server, &session, "analyze interval 1\n", "info move "), "=\n");
    for (int i = 0; i < 2; i++)
        assert_starts_with(post_until(server, &session, "", "\n"), "info move ");
    assert_contains(post(server, &session, "name\n"), "\n= tzaar\n\n");
}

/* More searches are left behind than there are workers, and each could go on for a minute. */
static void a_closed_tab_leaves_no_search(void **state) {
    Server *server = *state;
    Text session;
    for (int i = 0; i < 2 * MAX_WEB_WORKERS; i++) {
        session = open_session(server);
        post(server, &session, i % 2 ? "analyze\n" : "perft 20\n");
        assert_int_equal(delete_session(server, &session), 200);
    }
    Micros started = clock_now();
    session = open_session(server);
    post_until(server, &session, "perft 1\n", "= 42\n\n");
    assert_true(clock_now() - started < MAX_WEB_SEARCH_SECONDS * SECOND / 2);
}

/* An analysis that has found its proof keeps its session busy, but no processor. */
static void sessions_are_bounded_and_end_without_their_page(void **state) {
    Server *server = *state;
    Text stalest = open_session(server);
    for (int i = 0; i < MAX_WEB_SESSIONS; i++) {
        Text session = open_session(server);
        post(server, &session, "setup " WIN_AT_ONCE "\nanalyze\n");
    }
    assert_int_equal(request(server, stalest.text, server->trusted.text, "name\n"), 404);
    assert_int_equal(request(server, "POST /sessions", server->trusted.text, ""), 503);
    for (int tries = 0; request(server, "POST /sessions", server->trusted.text, "") != 200;
         tries++) {
        assert_true(tries < 600);
        poll(NULL, 0, 100);
    }
}

static void a_session_reaches_no_file_and_raises_no_limit(void **state) {
    Server *server = *state;
    Text session = open_session(server);
    static const char *const refused[] = {"loadsgf game.sgf\n",
                                          "printsgf saved.sgf\n",
                                          "set_option evalfile net\n",
                                          "set_option hash 4096\n",
                                          "set_option threads 9\n",
                                          "set_option ponder on\n",
                                          "solve 61\n"};
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_contains(post(server, &session, refused[i]), "this server");
}

static void what_a_client_sends_is_bounded(void **state) {
    Server *server = *state;
    Text session = open_session(server);
    Buffer text = {0};
    buffer_printf(&text, "%-*s\n", MAX_LINE_BYTES, "name");
    assert_string_equal(post(server, &session, text.data), "= tzaar\n\n");
    buffer_add(&text, "   ");
    assert_int_equal(request(server, session.text, server->trusted.text, text.data), 413);

    /* Neither a header, nor a chunk's size, nor what follows a request may go on for ever. */
    static const char *const starts[] = {"Cookie: ", "Transfer-Encoding: chunked\r\n\r\n",
                                         "Content-Length: 0\r\n\r\n"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        Stream stream = stream_connect(server->port);
        dprintf(stream.to, "%s HTTP/1.1\r\n%s%s", session.text, server->trusted.text, starts[i]);
        for (size_t sent = 0; write(stream.to, text.data, text.length) > 0; sent += text.length)
            assert_true(sent < 64 << 20);
        stream_close(&stream);
    }
    buffer_destroy(&text);
}

static void the_browser_gets_a_private_redirect_and_the_file_as_it_was(void **state) {
    Path opener = scratch_write("browser", "#!/bin/sh\necho \"$1\" >\"$0.fifo\"\n");
    Path fifo = scratch_path("browser.fifo");
    Path game = scratch_write("game.sgf", GAME);
    assert_int_equal(chmod(opener.text, S_IRWXU) | mkfifo(fifo.text, S_IRWXU), 0);
    setenv("BROWSER", opener.text, 1);
    setenv("HOME", scratch_path(".").text, 1);
    static Server server;
    server = start(ARGV(WEB, game.text));
    *state = &server;
    unlink(game.text);

    FILE *opened = fopen(fifo.text, "r");
    Path redirect;
    assert_int_equal(fscanf(opened, "%200[^\n]", redirect.text), 1);
    fclose(opened);
    assert_null(strstr(redirect.text, server.token.text));
    struct stat status;
    assert_int_equal(stat(redirect.text, &status), 0);
    assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    Buffer page = file_contents(redirect.text);
    assert_contains(buffer_text(&page), server.address.text);
    buffer_destroy(&page);
    assert_contains(server.address.text, "&file");

    assert_int_equal(request(&server, "GET /file", server.trusted.text, ""), 200);
    assert_string_equal(body_of(&server), GAME);
    assert_int_equal(access(redirect.text, F_OK), -1);
}

static void it_serves_on_when_no_browser_opens(void **state) {
    setenv("BROWSER", "false", 1);
    setenv("HOME", scratch_path(".").text, 1);
    static Server server;
    server = start(ARGV(WEB));
    *state = &server;
    assert_starts_with(stream_line(&server.process.errors), "cannot open a browser");
    open_session(&server);
}

static void expect_refusal(const char *const argv[], int status, const char *cause) {
    Run run = run_program(argv, "");
    assert_int_equal(run.status, status);
    assert_contains(buffer_text(&run.errors), cause);
    run_destroy(&run);
}

static void a_bad_start_names_its_cause(void **state) {
    const Server *server = *state;
    char port[16];
    snprintf(port, sizeof port, "%d", server->port);
    expect_refusal(ARGV("tzaar", "web", "--no-open", "--port", port), 1, port);
    expect_refusal(ARGV("tzaar", "web", "--port", "65536"), 2, "--port");
    expect_refusal(ARGV(WEB, "one", "two"), 2, "one file");
    expect_refusal(ARGV(WEB, scratch_path("missing").text), 1, "missing: No such file");
    expect_refusal(ARGV(WEB, scratch_write("empty", "").text), 1, "no game");
    expect_refusal(ARGV(WEB, scratch_write("go.sgf", "(;GM[1])").text), 1, "go.sgf: ");
    expect_refusal(ARGV(WEB, "/dev/zero"), 1, "at most 1 MiB");
}

#define web_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        web_test(it_serves_its_own_page_and_no_other),
        web_test(a_foreign_host_or_origin_is_refused_even_with_the_token),
        web_test(nothing_drives_it_without_the_token),
        web_test(no_request_waits_for_a_search),
        web_test(a_closed_connection_frees_its_descriptor),
        web_test(a_connection_serves_request_after_request),
        web_test(analysis_streams_until_the_next_command),
        web_test(a_closed_tab_leaves_no_search),
        web_test(sessions_are_bounded_and_end_without_their_page),
        web_test(a_session_reaches_no_file_and_raises_no_limit),
        web_test(what_a_client_sends_is_bounded),
        cmocka_unit_test_teardown(the_browser_gets_a_private_redirect_and_the_file_as_it_was,
                                  teardown),
        cmocka_unit_test_teardown(it_serves_on_when_no_browser_opens, teardown),
        web_test(a_bad_start_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
