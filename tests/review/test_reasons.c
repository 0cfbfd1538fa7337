/* Every sentence of a review is checked against its two lines. */
#include "review/reviewing.h"
#include "review/sentences.h"
#include "support/check.h"

static void a_thousand_marks_have_true_reasons(void **state) {
    (void)state;
    int marks = 0;
    int positional = 0;
    for (int game = 0; marks < 1000; game++) {
        assert_true(game < 400);
        play_game(game % 2 ? START_RANDOM : START_FIXED, (uint64_t)game + 1, game % 5,
                  game / 5 % 5);
        record_set(&record, "PW", "level 6");
        record_set(&record, "PB", "level 6");
        review_with(20, (StrengthChoice){0});
        marks += marks_of(WHITE) + marks_of(BLACK);
        for (int i = 0; i < review.count; i++)
            positional += review.turns[i].why.kind == KIND_POSITIONAL;
    }
    assert_true(12 * positional < marks);
}

static Continuation random_line(const Position *start, int length, Random *random, Position *end) {
    Continuation line = {0};
    for (*end = *start; line.count < length && !position_is_over(end); line.count++) {
        line.turns[line.count] = turn_random(end, random);
        *end = position_after(end, line.turns[line.count]);
    }
    return line;
}

static bool is_won_by(Colour colour, const Position *end) {
    return position_is_over(end) && position_outcome(end).winner == colour;
}

/* Random lines reach the sentences that real ones seldom need. The games go on for as long as
 * they can, since only then do captures run out. */
static void every_form_of_sentence_is_true_of_its_lines(void **state) {
    (void)state;
    uint32_t forms = 0;
    Random random = {1};
    for (uint64_t game = 0; game < 200; game++) {
        Position position;
        position_start(&position, START_RANDOM, game);
        while (!position_is_over(&position)) {
            Turn played = turn_random(&position, &random);
            Position after = position_after(&position, played);
            Position ends[2];
            int length = 1 + random_below(&random, 8);
            Explanation why = {.answer = random_line(&after, length - 1, &random, &ends[0])};
            if (winning_turn(&after).first != NO_ACTION && game % 2) {
                why.answer = (Continuation){1, {winning_turn(&after)}};
                ends[0] = position_after(&after, why.answer.turns[0]);
            }
            why.better = random_line(&position, length, &random, &ends[1]);
            if (!is_won_by(position.mover, &ends[0]) &&
                !is_won_by(opponent(position.mover), &ends[1])) {
                explain(&position, played, &why);
                forms |= assert_lines_show_reason(&position, played, &why);
            }
            Turn safe = loses_by_next_turn(position.mover, &after) ? safe_turn(&position) : played;
            position = position_after(&position, safe.first != NO_ACTION ? safe : played);
        }
    }
    assert_int_equal(forms, (1U << SENTENCE_FORMS) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_marks_have_true_reasons),
        cmocka_unit_test(every_form_of_sentence_is_true_of_its_lines),
    };
    return cmocka_run_group_tests(tests, reviewing_set_up, reviewing_tear_down);
}
