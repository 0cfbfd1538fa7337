#include "record/reading.h"
#include "support/outcome.h"

#define DIAGRAM(...) ARGV("tzaar", "diagram", __VA_ARGS__)

/* White has a1, b1 and b2; Black has a2, b3, i1 and i3. */
#define BOARD "12Zz.../RTt.../......./......../......../......../......./....../t.7r.."

static void stacks_show_their_place_type_and_height(void **state) {
    (void)state;
    Buffer svg = output_of(DIAGRAM(BOARD " b 1"), "");
    assert_starts_with(svg.data, "<svg xmlns='http://www.w3.org/2000/svg'");
    assert_contains(svg.data, "'white-Z' transform='translate(-216 124) scale(1)'");
    assert_contains(svg.data, "'black-R' transform='translate(216 0) scale(1)'");
    assert_contains(svg.data, ">12</text>");
    assert_contains(svg.data, ">7</text>");
    assert_contains(svg.data, ">2 Totts</text>");
    assert_contains(svg.data, ">Black to move</text>");
    assert_int_equal(count_of(svg.data, "<g"), count_of(svg.data, "</g>"));
    assert_int_equal(count_of(svg.data, "class='played'"), 0);
    assert_run(run_program(DIAGRAM(BOARD, "b", "1"), ""), 0, svg.data, NULL);
    buffer_destroy(&svg);
}

static void starts_have_names(void **state) {
    (void)state;
    Buffer fixed = output_of(DIAGRAM(FIXED), "");
    assert_int_equal(count_of(fixed.data, "scale(1)"), 60);
    assert_run(run_program(DIAGRAM("fixed"), ""), 0, fixed.data, NULL);
    Buffer empty = output_of(DIAGRAM("tournament"), "");
    assert_int_equal(count_of(empty.data, "scale(1)"), 0);
    assert_contains(empty.data, ">White to place</text>");
    buffer_destroy(&fixed);
    buffer_destroy(&empty);
}

static void arrows_start_at_their_stacks_and_point_their_way(void **state) {
    (void)state;
    Buffer svg = output_of(DIAGRAM(BOARD, "w", "1", "--turn", "b2-b3,b1-a1"), "");
    assert_contains(svg.data, "translate(-162 93) rotate(-90)");
    assert_contains(svg.data, "translate(-162 155) rotate(-150)");
    buffer_destroy(&svg);
}

static void the_manual_shows_what_is_drawn(void **state) {
    (void)state;
    Path path = scratch_path("board.svg");
    const char *position =
        "4trrtt/.rt2tzt/.r...../.z.2ZT2tRT/....z.R./..TR.2ZRt/4Tz..2T../z....r/R.TTT w 1";
    assert_run(run_program(DIAGRAM(position, "--turn", "f6-e6,g1-b3", "-o", path.text), ""), 0, "",
               NULL);
    Buffer manual = file_contents(source_path("protocol/guides/diagram.svg").text);
    assert_file(path, manual.data);
    buffer_destroy(&manual);
}

static void bad_input_is_named(void **state) {
    (void)state;
    assert_run(run_program(DIAGRAM("ttt/TT w 1"), ""), 1, "", "illegal position: ");
    assert_run(run_program(DIAGRAM("random"), ""), 1, "", "many random starts");
    assert_run(run_program(DIAGRAM("fixed", "--turn", "a1-a2"), ""), 1, "", "--turn: a1 ");
    assert_run(run_program(DIAGRAM("fixed", "-o", scratch_path("no/such").text), ""), 1, "",
               "no/such: No such file");
    assert_run(run_program(ARGV("tzaar", "diagram"), ""), 2, "", "give a position");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stacks_show_their_place_type_and_height),
        cmocka_unit_test(starts_have_names),
        cmocka_unit_test(arrows_start_at_their_stacks_and_point_their_way),
        cmocka_unit_test(the_manual_shows_what_is_drawn),
        cmocka_unit_test(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
