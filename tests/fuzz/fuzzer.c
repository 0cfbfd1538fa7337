/* libFuzzer's way into the target that $TZAAR_FUZZ names. scripts/fuzz builds and runs it. */
#include "fuzz/targets.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    const char *name = getenv("TZAAR_FUZZ");
    const Target *target = TARGETS;
    while (target->name && (!name || strcmp(name, target->name) != 0))
        target++;
    assert_non_null(target->name);
    target_run(target, bytes, count);
    return 0;
}
