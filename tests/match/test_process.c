/* The code for systems without closefrom, whose limit on open files may be all but endless. */
#include <limits.h>
#include <unistd.h>

#undef HAVE_CLOSEFROM
#define sysconf(name) LONG_MAX
#include "io/process.c" /* NOLINT(bugprone-suspicious-include) */

#include "support/check.h"

static void a_program_starts_and_inherits_nothing(void **state) {
    (void)state;
    assert_int_equal(dup2(STDERR_FILENO, 9), 9);
    char *argv[] = {"sh", "-c", "! (echo leaked >&9) 2>/dev/null", NULL};
    Program program = {argv, NULL, {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}, {-1, -1}};
    Process process = {0};
    Error ending;
    assert_true(process_start(&process, &program, NULL));
    assert_true(process_wait(&process, &ending));
    close(process.lifeline);
    assert_int_equal(waitpid(process.supervisor, NULL, 0), process.supervisor);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_program_starts_and_inherits_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
