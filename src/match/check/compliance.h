/* tzaar-match check: whether an engine complies with the protocol. */
#ifndef TZAAR_MATCH_CHECK_COMPLIANCE_H
#define TZAAR_MATCH_CHECK_COMPLIANCE_H

#include "match/settings/engine_settings.h"

/* Prints a line for each test case, and a verdict. Returns the exit code. */
int check_compliance(EngineSettings *engine);

#endif
