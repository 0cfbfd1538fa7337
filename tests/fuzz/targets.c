#include "fuzz/targets.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

/* One reader takes all formats of record, but each has its own seeds, and so its own time. */
const Target TARGETS[] = {
    {"board", fuzz_board},
    {"boardspace", fuzz_records},
    {"charsets", fuzz_records},
    {"commands", fuzz_commands},
    {"daedalus-board", fuzz_records},
    {"daedalus-message", fuzz_daedalus_message},
    {"file-commands", fuzz_file_commands},
    {"gogui", fuzz_gogui},
    {"gogui-record", fuzz_records},
    {"golem", fuzz_records},
    {"match", fuzz_match},
    {"network", fuzz_network},
    {"openings", fuzz_records},
    {"positions", fuzz_positions},
    {"replies", fuzz_replies},
    {"samples", fuzz_samples},
    {"saving", fuzz_saving},
    {"scoresheet", fuzz_records},
    {"sgf", fuzz_records},
    {"tree-edits", fuzz_tree_edits},
    {"waltz-answer", fuzz_waltz_answer},
    {"waltz-position", fuzz_records},
    {NULL, NULL},
};

void target_run(const Target *target, const void *bytes, size_t count) {
    char *copy = calloc(count + 1, 1);
    if (copy) {
        memcpy(copy, bytes, count);
        target->run(copy, count);
    }
    assert_non_null(copy);
    free(copy);
}
