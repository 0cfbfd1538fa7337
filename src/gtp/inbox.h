/* Input that waits its turn. Every byte is read twice: on arrival, for the lines that act at once,
 * and again when its command is due. */
#ifndef TZAAR_GTP_INBOX_H
#define TZAAR_GTP_INBOX_H

#include "base/queue.h"
#include "gtp/lines.h"

/* Start with `Inbox inbox = {0};`. */
typedef struct {
    Queue bytes;
    LineReader arriving;
    LineReader due;
    uint64_t last_stop;    /* the number of the last line that stops searches */
    uint64_t last_command; /* likewise, of one that is not blank or is an interrupt */
    bool holds_quit;
    bool ended;
} Inbox;

void inbox_destroy(Inbox *inbox);

void inbox_add(Inbox *inbox, const char *bytes, size_t count);
void inbox_end(Inbox *inbox);

/* False until a whole line has arrived. The line is valid until the next call. */
bool inbox_next(Inbox *inbox, CommandLine *line);

/* Whether a line that ends analysis has arrived after the one that inbox_next last gave. */
bool inbox_holds_command(const Inbox *inbox);

/* Likewise for a line that stops searches. */
bool inbox_holds_stop(const Inbox *inbox);

/* Acts as if an interrupt came now. */
void inbox_add_stop(Inbox *inbox);

#endif
