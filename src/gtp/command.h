/* What a command's handler sees, and the table of commands. */
#ifndef TZAAR_GTP_COMMAND_H
#define TZAAR_GTP_COMMAND_H

#include "base/buffer.h"
#include "engine/session.h"

#include <limits.h>

typedef struct Call Call;

/* Writes call->reply and returns true, or changes nothing and returns fail(call->error, ...). */
typedef bool Handler(Call *call);

/* The second half of a handler, called when its search has ended without an error. */
typedef bool Finisher(Call *call, const Task *task);

/* As a command's most arguments. A text may have any number of words, but no # after it. */
enum { ANY_NUMBER = INT_MAX, ANY_TEXT = INT_MAX - 1 };

typedef struct {
    const char *name;
    const char *usage; /* its arguments, as `help` shows them */
    int least, most;   /* how many arguments; checked before the handler runs */
    Handler *handler;
    const char *summary;
} Command;

/* A front's own commands. They add to the standard ones, and replace those of the same name. */
typedef struct {
    const Command *commands;
    int count;
    bool alone;  /* there are no standard commands beside it */
    void *state; /* handlers find it as call->dialect->state */
} Dialect;

/* One command being served. It stays valid until its reply is written. */
struct Call {
    Session *session;
    const Dialect *dialect; /* null if there is none */
    int count;              /* of arguments */
    char **arguments;
    const char *text; /* all the arguments, spaced as they were typed */
    Buffer *reply;    /* without the "= "; a newline at its end is dropped */
    Error *error;
    Buffer held_text; /* of set_text, which stays from call to call */
    struct Gtp *gtp;
};

/* Puts the reply off until a search ends; `stop` and `# interrupt` act on that search. A handler
 * ends with `return session_think(call->session, call_await(call, finish), call->error);`. */
Listener call_await(Call *call, Finisher *finish);

/* As call_await, for session_analyze: the reply streams reports until the next command. */
Listener call_stream(Call *call, Micros interval);

/* As call_await, but the reply streams the task's progress, and `finish` writes its last lines,
 * each with its newline, and does not fail. */
Listener call_await_streaming(Call *call, Micros interval, Finisher *finish);

/* For standard error, where there is one. */
void call_warn(Call *call, const char *text);

/* Makes this command the last. */
void call_quit(Call *call);

/* Both take a null dialect for the standard commands alone, and return null for no such command.
 * Counting `index` from 0 visits each name once. */
const Command *command_find(const Dialect *dialect, const char *name);
const Command *command_at(const Dialect *dialect, int index);

#endif
