/* The reader and the writer of tzaar.h. */
#include "library/tzaar.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

#define START                                                                                      \
    "(;FF[4]GM[Tzaar]CA[UTF-8]SU[Zz.../....../R....../......../T......./......../2r....../....../" \
    "....t w 1]"
#define WON START ";W[a1-a2])\n"
#define ILLEGAL START ";W[a2-a1])\n"

static void reading_goes_on_after_a_bad_game(void **state) {
    (void)state;
    const char *text = ILLEGAL WON;
    TzaarError error;
    TzaarRecord record;
    TzaarReader *reader = tzaar_reader_open_bytes(text, strlen(text), &error);
    assert_int_equal(tzaar_reader_next(reader, &record, &error), TZAAR_READ_BAD);
    assert_contains(error.text, "game 1");
    assert_int_equal(tzaar_reader_next(reader, &record, NULL), TZAAR_READ_GAME);
    assert_contains(record.sgf, ";W[a1-a2])");
    assert_int_equal(record.winner, TZAAR_WHITE);
    assert_string_equal(record.reason, "no_tzaars");
    assert_int_equal(tzaar_reader_next(reader, &record, NULL), TZAAR_READ_END);
    tzaar_reader_close(reader);

    assert_null(tzaar_reader_open(scratch_path("missing").text, &error));
    assert_contains(error.text, "missing");
    assert_null(tzaar_reader_open(scratch_path("missing").text, NULL));
}

static void a_save_loses_nothing(void **state) {
    (void)state;
    const char *old = "# The cup\n" WON WON WON;
    Path path = scratch_write("games.sgf", old);
    assert_false(tzaar_save_records(path.text, WON, false, NULL));
    assert_false(tzaar_save_records(path.text, WON WON, true, NULL));
    assert_false(tzaar_save_records(path.text, WON WON ILLEGAL, false, NULL));
    assert_false(tzaar_save_records(path.text, "", false, NULL));
    Buffer kept = file_contents(path.text);
    assert_string_equal(buffer_text(&kept), old);

    assert_true(tzaar_save_records(path.text, WON WON WON WON, true, NULL));
    Buffer grown = file_contents(path.text);
    assert_starts_with(buffer_text(&grown), "# The cup\n");
    assert_int_equal(count_of(buffer_text(&grown), "W[a1-a2]"), 4);
    buffer_destroy(&kept);
    buffer_destroy(&grown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_goes_on_after_a_bad_game),
        cmocka_unit_test(a_save_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
