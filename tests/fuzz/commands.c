/* Targets that talk to a session, a line at a time. */
#include "fuzz/targets.h"

#include "front/gogui/gogui.h"
#include "support/check.h"
#include "support/conversation.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A line gets one reply at most, and a refusal changes nothing. */
static void send_line(Conversation *talk, const char *line, size_t length) {
    Session *session = talk->session;
    const Position position = session->game.position;
    const Options options = session->options;
    int steps = session->game.step_count;

    gtp_receive(talk->gtp, line, length);
    conversation_send(talk, "\n");
    conversation_serve(talk);
    conversation_send(talk, "# interrupt\n");
    assert_int_not_equal(conversation_serve(talk), GTP_FAILED);

    Queue *output = gtp_output(talk->gtp);
    if (!queue_length(output) && !session->task)
        return;
    const char *reply = conversation_reply(talk);
    session_abandon(session); /* it may be pondering */
    assert_int_equal(queue_length(output), 0);
    assert_int_equal(strlen(reply), talk->taken.length);
    if (*reply == '=')
        return;
    assert_int_equal(*reply, '?');
    assert_true(position_equal(&position, &session->game.position));
    assert_int_equal(steps, session->game.step_count);
    assert_memory_equal(options.values, session->options.values, sizeof options.values);
}

static void converse(const char *bytes, size_t count, bool clicks, bool confined) {
    void *state = NULL;
    assert_int_equal(conversation_setup(&state), 0);
    Conversation *talk = state;
    talk->settings.confined = confined;
    Gogui gogui = {0};
    if (clicks) {
        talk->settings.start.start = count % 2 ? START_RANDOM : START_FIXED;
        gogui_init(&gogui, &talk->settings);
        conversation_restart(talk, &gogui.settings, &gogui.dialect);
    }

    for (size_t start = 0; start < count;) {
        const char *newline = memchr(bytes + start, '\n', count - start);
        size_t end = newline ? (size_t)(newline - bytes) : count;
        send_line(talk, bytes + start, end - start);
        start = end + 1;
    }
    gtp_end_input(talk->gtp);
    assert_int_equal(conversation_serve(talk), GTP_ENDED);
    conversation_teardown(&state);
    gogui_destroy(&gogui);
}

/* As a server's guest, who can name no file. */
void fuzz_commands(const char *bytes, size_t count) {
    converse(bytes, count, false, true);
}

/* With files, which a name without a slash keeps in the scratch folder. */
void fuzz_file_commands(const char *bytes, size_t count) {
    if (memchr(bytes, '/', count))
        return;
    int home = open(".", O_RDONLY);
    assert_int_equal(chdir(scratch_path(".").text), 0);
    converse(bytes, count, false, false);
    assert_int_equal(fchdir(home), 0);
    close(home);
}

void fuzz_gogui(const char *bytes, size_t count) {
    converse(bytes, count, true, true);
}
