/* Replays each target's seeds and finds, with no fuzzer. */
#include "fuzz/targets.h"

#include "support/check.h"
#include "support/scratch.h"

#include <dirent.h>
#include <stdlib.h>

enum { MAX_TARGETS = 32 };

static void replay(void **state) {
    const Target *target = *state;
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", source_path("tests/fuzz/corpus").text, target->name);
    struct dirent **entries = NULL;
    int count = scandir(buffer_text(&path), &entries, NULL, alphasort);
    int replayed = 0;
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            Buffer file = {0};
            buffer_printf(&file, "%s/%s", buffer_text(&path), entries[i]->d_name);
            print_message("%s\n", entries[i]->d_name);
            Buffer input = file_contents(buffer_text(&file));
            target_run(target, buffer_text(&input), input.length);
            buffer_destroy(&input);
            buffer_destroy(&file);
            replayed++;
        }
        free(entries[i]);
    }
    free(entries);
    buffer_destroy(&path);
    assert_true(replayed > 0);
}

int main(void) {
    struct CMUnitTest tests[MAX_TARGETS];
    size_t count = 0;
    for (const Target *target = TARGETS; target->name && count < MAX_TARGETS; target++)
        tests[count++] = (struct CMUnitTest){target->name, replay, NULL, NULL, (void *)target};
    return _cmocka_run_group_tests("corpus", tests, count, NULL, NULL);
}
