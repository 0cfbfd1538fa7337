/* The reply to `state`, as protocol/state.md describes it. */
#ifndef TZAAR_GTP_STATE_H
#define TZAAR_GTP_STATE_H

#include "base/json.h"
#include "engine/session_record.h"

void state_write(const Session *session, const RecordView *view, Buffer *out);

#endif
