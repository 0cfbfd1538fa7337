/* Paces the reports of an open `analyze`: the first and the last at once, and between them either
 * each as it comes, or the newest at every interval. */
#ifndef TZAAR_GTP_ANALYSIS_H
#define TZAAR_GTP_ANALYSIS_H

#include "base/buffer.h"
#include "io/pool.h"

typedef struct {
    void (*send)(void *context, const Buffer *lines);
    void *context;
    struct event *timer;
    Micros interval;
    Buffer newest;
    bool unsent;
} Analysis;

/* Even if it fails, analysis_destroy is due. */
bool analysis_init(Analysis *analysis, struct event_base *loop,
                   void (*send)(void *context, const Buffer *lines), void *context);
void analysis_destroy(Analysis *analysis);

/* Returns the listener for the search. */
Listener analysis_begin(Analysis *analysis, Micros interval_or_0);

/* Sends no more. The caller abandons the search. */
void analysis_end(Analysis *analysis);

#endif
