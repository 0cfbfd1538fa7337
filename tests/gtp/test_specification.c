/* The pages in protocol/ and the engine's tables must agree. */
#include "gtp/dispatch.h"
#include "support/check.h"
#include "support/scratch.h"

#include <inttypes.h>

static void expect_in(const char *page, const Buffer *part) {
    Buffer text = file_contents(source_path(page).text);
    if (!count_of(buffer_text(&text), buffer_text(part)))
        fail_msg("%s lacks \"%s\"", page, buffer_text(part));
    buffer_destroy(&text);
}

static Buffer join_files(const char *const *names, size_t count) {
    Buffer all = {0};
    for (size_t i = 0; i < count; i++) {
        Buffer text = file_contents(source_path(names[i]).text);
        buffer_add(&all, buffer_text(&text));
        buffer_destroy(&text);
    }
    return all;
}

static void the_specification_has_just_the_commands_of_the_table(void **state) {
    (void)state;
    static const char *const names[] = {"protocol/commands.md", "protocol/records.md",
                                        "protocol/state.md"};
    Buffer pages = join_files(names, COUNT(names));
    Buffer heading = {0};
    int count = 0;
    for (const Command *command; (command = command_at(NULL, count)); count++) {
        buffer_clear(&heading);
        buffer_printf(&heading, "\n### `%s%s%s`\n", command->name, *command->usage ? " " : "",
                      command->usage);
        assert_contains(buffer_text(&pages), buffer_text(&heading));
    }
    assert_int_equal(count_of(buffer_text(&pages), "\n### "), count);
    buffer_destroy(&pages);
    buffer_destroy(&heading);
}

static void the_specification_has_every_option_and_its_default(void **state) {
    (void)state;
    Options initial = options_initial();
    Buffer row = {0};
    for (OptionId id = 0; id < OPTIONS; id++) {
        buffer_clear(&row);
        buffer_printf(&row, "\n| `%s` | ", option_spec(id)->name);
        options_print(&initial, id, &row);
        buffer_add(&row, " |");
        expect_in("protocol/options.md", &row);
    }
    buffer_destroy(&row);
}

static void the_table_of_limits_has_every_range(void **state) {
    (void)state;
    Buffer row = {0};
    for (OptionId id = 0; id < OPTIONS; id++) {
        const OptionSpec *spec = option_spec(id);
        buffer_clear(&row);
        buffer_printf(&row, "\n| `%s` | %" PRIu64 " to %" PRIu64 " |", spec->name, spec->least,
                      spec->most);
        if (spec->kind == KIND_INT)
            expect_in("protocol/limits.md", &row);
    }
    buffer_destroy(&row);
}

/* A release that adds commands or options adds a transcript here. */
static void every_command_and_option_is_frozen(void **state) {
    (void)state;
    static const char *const names[] = {"protocol/transcripts/release-0.1.gtp",
                                        "protocol/transcripts/release-0.2.gtp",
                                        "protocol/transcripts/release-0.3.gtp"};
    Buffer frozen = join_files(names, COUNT(names));
    Buffer line = {0};
    const Command *command = NULL;
    for (int i = 0; (command = command_at(NULL, i)); i++) {
        buffer_clear(&line);
        buffer_printf(&line, "\n> %s", command->name);
        assert_contains(buffer_text(&frozen), buffer_text(&line));
    }
    for (OptionId id = 0; id < OPTIONS; id++) {
        buffer_clear(&line);
        buffer_printf(&line, "\n> set_option %s ", option_spec(id)->name);
        assert_contains(buffer_text(&frozen), buffer_text(&line));
    }
    buffer_destroy(&line);
    buffer_destroy(&frozen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_specification_has_just_the_commands_of_the_table),
        cmocka_unit_test(the_specification_has_every_option_and_its_default),
        cmocka_unit_test(the_table_of_limits_has_every_range),
        cmocka_unit_test(every_command_and_option_is_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
