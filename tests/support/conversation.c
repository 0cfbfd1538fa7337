#include "support/conversation.h"

#include "io/loop.h"
#include "io/pool.h"
#include "support/check.h"
#include "support/stream.h"

#include <stdio.h>
#include <string.h>

int conversation_setup(void **state) {
    Conversation *talk = calloc(1, sizeof *talk);
    if (!talk)
        return -1;
    talk->settings.options = options_initial();
    talk->settings.options.values[OPTION_NODES] = 200;
    talk->settings.options.values[OPTION_HASH] = 1;
    talk->loop = loop_create(LOOP_FOR_FILES, NULL);
    talk->pool = pool_create(talk->loop, 1, NULL);
    conversation_restart(talk, &talk->settings, NULL);
    *state = talk;
    return 0;
}

int conversation_teardown(void **state) {
    Conversation *talk = *state;
    gtp_destroy(talk->gtp);
    pool_destroy(talk->pool);
    event_base_free(talk->loop);
    buffer_destroy(&talk->taken);
    free(talk);
    return 0;
}

void conversation_restart(Conversation *talk, const SessionSettings *settings,
                          const Dialect *dialect) {
    if (talk->gtp)
        gtp_destroy(talk->gtp);
    talk->gtp = gtp_create(talk->pool, (GtpSettings){.session = settings, .dialect = dialect});
    talk->session = gtp_session(talk->gtp);
}

void conversation_send(Conversation *talk, const char *text) {
    gtp_receive(talk->gtp, text, strlen(text));
}

GtpState conversation_serve(Conversation *talk) {
    GtpState state = GTP_READY;
    while (state == GTP_READY)
        state = gtp_serve(talk->gtp);
    return state;
}

static void on_patience_ended(evutil_socket_t unused, short what, void *ended) {
    (void)unused, (void)what;
    *(bool *)ended = true;
}

static void await_event(Conversation *talk) {
    bool ended = false;
    struct event *patience = evtimer_new(talk->loop, on_patience_ended, &ended);
    Micros report = gtp_next_report(talk->gtp);
    timer_start(patience, report ? report - clock_now() : PATIENCE_MS * MILLISECOND);
    event_base_loop(talk->loop, EVLOOP_ONCE);
    event_free(patience);
    assert_true(!ended || report);
}

const char *conversation_until(Conversation *talk, const char *mark) {
    Queue *output = gtp_output(talk->gtp);
    for (;;) {
        conversation_serve(talk);
        const char *found = strstr(queue_bytes(output), mark);
        if (found) {
            buffer_clear(&talk->taken);
            buffer_append(&talk->taken, queue_bytes(output), (size_t)(found - queue_bytes(output)));
            queue_drop(output, talk->taken.length + strlen(mark));
            return buffer_text(&talk->taken);
        }
        assert_non_null(talk->session->task);
        await_event(talk);
    }
}

const char *conversation_reply(Conversation *talk) {
    return conversation_until(talk, "\n\n");
}

const char *ask(Conversation *talk, const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    conversation_send(talk, command);
    conversation_send(talk, "\n");
    return conversation_reply(talk);
}

void conversation_await_search(Conversation *talk) {
    conversation_serve(talk);
    while (talk->session->task)
        await_event(talk);
}
