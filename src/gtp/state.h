/* The reply to `state`, as protocol/state.md describes it. */
#ifndef TZAAR_GTP_STATE_H
#define TZAAR_GTP_STATE_H

#include "engine/session_record.h"

void state_write(const Session *session, const RecordView *view, Buffer *out);

/* How the main line ends, as an object or null. */
void state_write_result(const Record *record, Buffer *out);

#endif
