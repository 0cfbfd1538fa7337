/* Which options and files a session may have, on this machine and on this server. */
#ifndef TZAAR_ENGINE_SESSION_OPTIONS_H
#define TZAAR_ENGINE_SESSION_OPTIONS_H

#include "engine/session.h"

bool session_set_option(Session *session, OptionId id, const char *value, Error *error);

/* The greatest value of a numeric option, which a server may lower. */
uint64_t session_option_most(const Session *session, OptionId id);

/* Whether a command may open that path: never on a server. Elsewhere not a pipe or a device, which
 * could block for ever, nor a standard stream, which a save would replace. */
bool session_check_file(const Session *session, const char *path, Error *error);

#endif
