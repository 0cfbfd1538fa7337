/* The loop for standard input, with a stand-in for the part of libevent that other systems need. */
#include "io/loop.h"
#include "support/check.h"

#include <string.h>

static bool avoids_kqueue;

int event_config_avoid_method(struct event_config *cfg, const char *method) {
    (void)cfg;
    avoids_kqueue |= !strcmp(method, "kqueue");
    return 0;
}

/* With kqueue, a script that has no `quit` would never end. */
static void only_a_loop_for_files_avoids_kqueue(void **state) {
    (void)state;
    event_base_free(loop_create(LOOP_FOR_SOCKETS, NULL));
    assert_false(avoids_kqueue);
    event_base_free(loop_create(LOOP_FOR_FILES, NULL));
    assert_true(avoids_kqueue);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_loop_for_files_avoids_kqueue)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
