/* A dialogue with one engine. Commands go out in batches, and each batch gets one answer: its last
 * reply, or whatever went wrong first. */
#ifndef TZAAR_MATCH_LINK_H
#define TZAAR_MATCH_LINK_H

#include "match/reply.h"
#include "match/wire.h"

typedef enum {
    ANSWER_GIVEN,
    ANSWER_REFUSED,
    ANSWER_LATE,
    ANSWER_TOO_LONG,
    ANSWER_DEAD, /* the only one that can come when nothing was asked */
} AnswerKind;

/* Its strings last until the link is next used; closing it does no harm. */
typedef struct {
    AnswerKind kind;
    const char *text;  /* of the reply, if one was given or refused */
    const char *id;    /* likewise */
    const char *cause; /* for any other kind than ANSWER_GIVEN; it fits after the engine's name */
    Micros elapsed;
} Answer;

/* It is only ever called from the event loop, and may do anything with the link. */
typedef void AnswerHandler(void *context, const Answer *answer);

enum { WATCH_TO, WATCH_FROM, WATCH_ERRORS, WATCH_LIFELINE, WATCHES };

/* Start with `Link link = {0};`. It must not move while it is open. */
typedef struct {
    Hub *hub;
    AnswerHandler *handler;
    void *context;
    int number;
    char label[NAME_SIZE + 16]; /* in the log */
    bool open;
    bool broken; /* it will answer ANSWER_DEAD as soon as it knows why */
    Wire wire;
    struct event *watches[WATCHES];
    struct event *timer;

    Buffer batch;
    size_t written;
    int asked, answered; /* replies that the batch is due, and has had */
    Micros sent_at, limit;

    ReplyReader replies;
    OutputLine error_line;
    char last_error[200];   /* the engine's last words on standard error */
    char last_chatter[200]; /* and between replies */
    Buffer text;
    char id[16];
    Error cause;
} Link;

/* Starts or calls the engine. False only if memory is short: any other failure is an answer. */
bool link_open(Link *link, Hub *hub, const EngineSettings *engine, AnswerHandler *handler,
               void *context);
void link_rename(Link *link, const char *name);

/* Adds a command to the next batch. The link must not be busy. */
void link_add(Link *link, const char *format, ...) PRINTF_LIKE(2);
void link_send(Link *link, Micros limit);
bool link_is_busy(const Link *link);

/* Sends nothing, and answers ANSWER_DEAD if the engine ends in time. */
void link_await_end(Link *link, Micros limit);

/* Ends the engine at once, or politely. Either may be called on a closed link. */
void link_close(Link *link);
void link_quit(Link *link);

/* link_close, and frees its memory. */
void link_destroy(Link *link);

#endif
