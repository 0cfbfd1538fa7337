/* A GTP session inside the test's own process, with no descriptors. */
#ifndef TZAAR_SUPPORT_CONVERSATION_H
#define TZAAR_SUPPORT_CONVERSATION_H

#include "gtp/gtp.h"
#include "support/positions.h"

typedef struct {
    SessionSettings settings;
    struct event_base *loop;
    Runner *pool;
    Session *session;
    Gtp *gtp;
    Buffer taken;
} Conversation;

/* For cmocka_unit_test_setup_teardown. Its searches are limited to a few nodes. */
int conversation_setup(void **state);
int conversation_teardown(void **state);
#define conversation_test(test)                                                                    \
    cmocka_unit_test_setup_teardown(test, conversation_setup, conversation_teardown)

/* Begins anew, with other settings and perhaps a dialect. */
void conversation_restart(Conversation *talk, const SessionSettings *settings,
                          const Dialect *dialect);

void conversation_send(Conversation *talk, const char *text);

/* Serves all that can be served without waiting for a search. */
GtpState conversation_serve(Conversation *talk);

/* Each waits for output, and returns it without its mark, valid until the next of these calls. */
const char *conversation_until(Conversation *talk, const char *mark);
const char *conversation_reply(Conversation *talk);
const char *ask(Conversation *talk, const char *format, ...) PRINTF_LIKE(2);

/* Waits until the session's search has ended by itself. */
void conversation_await_search(Conversation *talk);

#endif
