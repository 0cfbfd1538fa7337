/* How clients share the loop, and a server the machine. Work is counted, and not timed. */
#include "io/channel.h"
#include "io/limits.h"
#include "support/check.h"

#include <poll.h>
#include <sched.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CLIENTS = 20, FLOOD = 50 };

/* It takes all the time that the loop gives to floods between two looks at its sockets. */
static bool handle_slow(Call *call) {
    ++*(int *)call->dialect->state;
    poll(NULL, 0, 1);
    return true;
}

static void on_end(void *context, const Error *failure) {
    (void)context, (void)failure;
    fail_msg("a channel has ended");
}

static void look_once(const Reactor *reactor) {
    event_base_loop(reactor->loop, EVLOOP_ONCE);
}

static void send_text(int socket, const char *text) {
    assert_int_equal(write(socket, text, strlen(text)), strlen(text));
}

static void a_quick_command_passes_floods_and_they_take_turns(void **state) {
    (void)state;
    static const Command slow = {"slow", "", 0, 0, handle_slow, ""};
    SessionSettings settings = {.options = options_initial()};
    Reactor reactor;
    assert_true(reactor_open(&reactor, LOOP_FOR_SOCKETS, 1, NULL));
    int served[CLIENTS] = {0};
    int ends[CLIENTS][2];
    Dialect dialects[CLIENTS];
    Channel *channels[CLIENTS];
    for (int i = 0; i < CLIENTS; i++) {
        assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends[i]), 0);
        evutil_make_socket_nonblocking(ends[i][0]);
        dialects[i] = (Dialect){&slow, 1, .state = &served[i]};
        ChannelSettings channel = {.input = ends[i][0],
                                   .output = ends[i][0],
                                   .session = &settings,
                                   .dialect = &dialects[i],
                                   .remote = true,
                                   .on_end = on_end};
        channels[i] = channel_create(&reactor, channel, NULL);
        for (int line = 0; i > 0 && line < FLOOD; line++)
            send_text(ends[i][1], "slow\n");
    }
    while (served[CLIENTS - 1] < 3)
        look_once(&reactor);
    int before = 0;
    for (int i = 1; i < CLIENTS; i++) {
        assert_between(served[i], 2, 4);
        before += served[i];
        send_text(ends[i][1], "slow\n"); /* more input earns a flood no earlier turn */
    }

    send_text(ends[0][1], "name\n");
    look_once(&reactor);
    char reply[16] = "";
    assert_true(recv(ends[0][1], reply, sizeof reply - 1, MSG_DONTWAIT) > 0);
    assert_string_equal(reply, "= tzaar\n\n");

    /* Once it has been slow itself, it waits behind the others. */
    send_text(ends[0][1], "slow\n");
    int looks = 2;
    for (; !served[0]; looks++)
        look_once(&reactor);
    send_text(ends[0][1], "slow\n");
    look_once(&reactor);
    assert_int_equal(served[0], 1);

    int after = -served[0];
    for (int i = 0; i < CLIENTS; i++) {
        after += served[i];
        channel_destroy(channels[i]);
        close(ends[i][0]);
        close(ends[i][1]);
    }
    assert_between(after - before, 0, looks);
    reactor_close(&reactor);
}

static void only_usable_processors_count(void **state) {
    (void)state;
    assert_between(usable_processors(), 1, sysconf(_SC_NPROCESSORS_ONLN));
#ifdef CPU_COUNT
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    assert_int_equal(usable_processors(), 1);
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_command_passes_floods_and_they_take_turns),
        cmocka_unit_test(only_usable_processors_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
