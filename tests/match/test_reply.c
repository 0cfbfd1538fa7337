#include "match/players/reply.h"

#include "support/check.h"

#include <string.h>

/* Compares what is line_kind, written as "=ID<TEXT>", "chatter" and "cut", for pieces of that size.
 */
static void expect_heard(const char *bytes, size_t count, size_t piece, const char *expected) {
    ReplyReader reader = {0};
    Buffer story = {0};
    struct evbuffer *input = evbuffer_new();
    for (size_t at = 0; at < count; at += piece) {
        evbuffer_add(input, bytes + at, at + piece < count ? piece : count - at);
        for (LineKind line_kind; (line_kind = reply_read(&reader, input)) != LINE_NONE;) {
            if (line_kind == LINE_ENDS_REPLY)
                buffer_printf(&story, "%c%s<%s>", reader.success ? '=' : '?', reader.id,
                              buffer_text(&reader.text));
            else if (line_kind != LINE_PART)
                buffer_add(&story, line_kind == LINE_STRAY ? "chatter" : "cut");
        }
    }
    assert_string_equal(buffer_text(&story), expected);
    assert_true(reader.line.text.length <= MAX_REPLY_SIZE);
    evbuffer_free(input);
    buffer_destroy(&story);
    reply_reader_destroy(&reader);
}

static void replies_are_found_in_pieces_of_any_size(void **state) {
    (void)state;
    static const char bytes[] = "\xef\xbb\xbf= 2\r\n\r\n"
                                "=== a banner ===\n\n\n"
                                "?12  no\tway \n \n"
                                "=\none\n= two\n\n"
                                "= a\0b\033\n\n"
                                "= unfinished\n";
    for (size_t piece = 1; piece < sizeof bytes; piece++)
        expect_heard(bytes, sizeof bytes - 1, piece, "=<2>chatter?12<no way>=<one\n= two>=<a_b_>");
}

static void only_a_reply_is_too_long(void **state) {
    (void)state;
    Buffer bytes = {0};
    buffer_printf(&bytes, "%0*d\n= 1\n\n", 3 * MAX_REPLY_SIZE, 0);
    buffer_printf(&bytes, "= %0*d\n\n= 2\n\n", MAX_REPLY_SIZE, 0);
    buffer_printf(&bytes, "= 3%*s\n\n", MAX_REPLY_SIZE - 4, "");
    expect_heard(bytes.data, bytes.length, 1000, "chatter=<1>cut=<2>=<3>");
    buffer_destroy(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replies_are_found_in_pieces_of_any_size),
        cmocka_unit_test(only_a_reply_is_too_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
