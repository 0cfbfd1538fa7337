#include "record/reading.h"
#include "rules/notation.h"
#include "rules/start.h"

#define SAVED "(;FF[4]CA[UTF-8]AP[GoGui:1.6.0]SZ[9]"

static void clicks_become_turns(void **state) {
    (void)state;
    Buffer text = fixture("gogui.sgf");
    assert_string_equal(reading_of(text.data), HEAD "AP[GoGui:1.6.0]SZ[9]KM[6.5]PB[tzaar]"
                                                    "DT[2026-01-02]SU[" FIXED "]" TURNS ")\n");
    buffer_destroy(&text);
    static const char *const ROWS[][2] = {
        {SAVED ";W[ae];W[ae];W[ae];W[hb];W[ha];B[he];B[id];B[bh];B[ee])", ";B[h2-i2,pass])\n"},
        {SAVED ";B[];W[hb];B[];W[ha];B[he];W[tt];B[id];W[];B[])", ";W[h5-h6];B[h2-i2,pass])\n"},
        {SAVED ";W[hb]C[x];W[ha];B[he];B[id](;B[bh];B[bg])(;B[ee]))",
         ";W[h5-h6]C[x](;B[h2-i2,b2-b3])(;B[h2-i2,pass]))\n"},
        {SAVED ";W[ii];W[ih];W[ai];B[ca];B[ed])", " w place];W[R@a1];B[T@e6])\n"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

static void the_first_clicks_may_mix_the_board(void **state) {
    (void)state;
    Position start;
    position_start(&start, START_RANDOM, (1 * POINTS + 2) * POINTS + 3);
    Action actions[MAX_ACTIONS];
    legal_actions(&start, actions);
    Buffer text = {0};
    buffer_add(&text, SAVED ";W[ai];W[ah];W[ag]");
    const Point clicked[] = {action_from(actions[0]), action_to(actions[0])};
    for (size_t i = 0; i < COUNT(clicked); i++)
        buffer_printf(&text, ";W[%c%c]", 'a' + point_x(clicked[i]), 'i' - point_y(clicked[i]));
    buffer_add(&text, ")");
    assert_contains(reading_of(text.data), position_text(&start).text);
    assert_contains(reading_of(text.data), action_text(actions[0]).text);
    buffer_destroy(&text);
}

static void clicks_on_another_board_say_how_to_export(void **state) {
    (void)state;
    static const char *const UNKNOWN[] = {SAVED ";W[ai];W[ah];B[ag])", SAVED ";B[cc])",
                                          SAVED ";W[aa])"};
    for (size_t i = 0; i < COUNT(UNKNOWN); i++) {
        assert_starts_with(reading_of(UNKNOWN[i]), "bad: f: game 1 (line 1): GoGui saves clicks");
        assert_contains(reading_of(UNKNOWN[i]), "Export TZAAR Record");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_become_turns),
        cmocka_unit_test(the_first_clicks_may_mix_the_board),
        cmocka_unit_test(clicks_on_another_board_say_how_to_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
