#include "support/outcome.h"

void assert_run(Run run, int status, const char *output, const char *errors) {
    if (errors)
        assert_contains(buffer_text(&run.errors), errors);
    else
        assert_string_equal(buffer_text(&run.errors), "");
    assert_string_equal(buffer_text(&run.output), output);
    assert_int_equal(run.status, status);
    run_destroy(&run);
}

Buffer output_of(const char *const argv[], const char *input) {
    Run run = run_program(argv, input);
    Buffer output = run.output;
    run.output = (Buffer){0};
    assert_run(run, 0, "", NULL);
    return output;
}

void assert_file(Path path, const char *text) {
    Buffer contents = file_contents(path.text);
    assert_string_equal(buffer_text(&contents), text);
    buffer_destroy(&contents);
}
