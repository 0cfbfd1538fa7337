#include "record/reading.h"
#include "review/review.h"
#include "rules/notation.h"
#include "support/outcome.h"

#include <fcntl.h>
#include <jansson.h>
#include <unistd.h>

#define REVIEW(...) ARGV("tzaar", "review", "--nodes", "300", "--hash", "1", __VA_ARGS__)

/* White wins at once by b2-a2, which takes the last Tzaar, but covers its own Tzaar instead. */
#define WINNABLE ".z.../.Tt.../......./......../......../......../......./..r..t/R.Z.. w 1"
#define THROWN HEAD "PW[Ann]PB[B\xf6 \"\x1b]SU[" WINNABLE "];W[b2-b3,i1-i3])"

static json_t *json_of(const char *const argv[], const char *input) {
    Buffer text = output_of(argv, input);
    assert_int_equal(count_of(text.data, "\n"), 1);
    json_t *root = json_loads(text.data, 0, NULL);
    assert_non_null(root);
    buffer_destroy(&text);
    return root;
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "null";
}

static Worth worth_at(const json_t *object, const char *key) {
    const json_t *worth = json_object_get(object, key);
    const char *proved = text_at(worth, "proved");
    Worth found = {json_real_value(json_object_get(worth, "winrate")), VERDICT_UNKNOWN};
    if (strcmp(proved, "null") != 0)
        found.proof = strcmp(proved, "win") == 0 ? VERDICT_WIN : VERDICT_LOSS;
    assert_int_equal(found.chance >= 1, found.proof == VERDICT_WIN);
    assert_int_equal(found.chance <= 0, found.proof == VERDICT_LOSS);
    return found;
}

/* Where a turn's "played" or "best" leads, which must be legal. */
static Position position_after(const json_t *entry, const char *key) {
    Position position;
    Turn turn;
    assert_true(position_parse(text_at(entry, "position"), &position, NULL));
    assert_true(turn_parse(text_at(entry, key), &turn, NULL));
    assert_true(turn_play(&position, &turn, NULL));
    return position;
}

static void marks_follow_what_was_lost(void **state) {
    (void)state;
    const Worth won = {1, VERDICT_WIN};
    const Worth lost = {0, VERDICT_LOSS};
    const Worth fair = {.chance = 0.6};
    assert_int_equal(mark_for(fair, (Worth){.chance = 0.51}), MARK_NONE);
    assert_int_equal(mark_for(fair, (Worth){.chance = 0.5}), MARK_INACCURACY);
    assert_int_equal(mark_for(fair, (Worth){.chance = 0.4}), MARK_MISTAKE);
    assert_int_equal(mark_for(fair, (Worth){.chance = 0.3}), MARK_BLUNDER);
    assert_int_equal(mark_for(fair, lost), MARK_BLUNDER);
    assert_int_equal(mark_for(won, (Worth){.chance = 0.99}), MARK_MISSED_WIN);
    assert_int_equal(mark_for(won, lost), MARK_THROWN_WIN);
    assert_int_equal(mark_for(won, won), MARK_NONE);
    assert_int_equal(mark_for(lost, lost), MARK_NONE);
}

static void a_thrown_win_is_told_as_text(void **state) {
    (void)state;
    assert_run(run_program(REVIEW("-"), THROWN), 0,
               "White:  Ann\n"
               "Black:  B\xc3\xb6 \" \n"
               "Result: Black wins (no_tzaars)\n\n"
               "Winning chances are the mover's; win and loss are proved.\n\n"
               "Turn  Side   Played       Before  After  Better\n"
               "   1  White  b2-b3,i1-i3     win   loss  b2-a2        win thrown away\n\n"
               "White: 1 win thrown away\n"
               "Black: no mistake found\n",
               NULL);
}

static void a_thrown_win_is_told_as_json(void **state) {
    (void)state;
    assert_run(run_program(REVIEW("--json", "-"), THROWN), 0,
               "{\"white\":\"Ann\",\"black\":\"B\xc3\xb6 \\\" \","
               "\"result\":{\"winner\":\"black\",\"reason\":\"no_tzaars\"},"
               "\"turns\":[{\"number\":1,\"colour\":\"white\",\"position\":\"" WINNABLE "\","
               "\"played\":\"b2-b3,i1-i3\",\"before\":{\"winrate\":1.0,\"proved\":\"win\"},"
               "\"after\":{\"winrate\":0.0,\"proved\":\"loss\"},"
               "\"best\":\"b2-a2\",\"mark\":\"thrown_win\"}],"
               "\"last\":{\"colour\":\"black\",\"position\":\".z.../..T.../......./......../"
               "......../......../......./..r..t/..2R.. b 1\","
               "\"before\":{\"winrate\":1.0,\"proved\":\"win\"},\"best\":null}}\n",
               NULL);
}

/* A proof about a position shows on both sides of it: after one turn, and before the next. */
static void assert_proof_carries_back(const json_t *turn, const json_t *next) {
    Verdict proof = worth_at(next, "before").proof;
    if (proof == VERDICT_UNKNOWN)
        return;
    bool same_mover = strcmp(text_at(turn, "colour"), text_at(next, "colour")) == 0;
    assert_int_equal(worth_at(turn, "after").proof,
                     (proof == VERDICT_WIN) == same_mover ? VERDICT_WIN : VERDICT_LOSS);
}

static void assert_coherent(const json_t *review, size_t turn_count) {
    const json_t *turns = json_object_get(review, "turns");
    assert_int_equal(json_array_size(turns), turn_count);
    for (size_t i = 0; i < turn_count; i++) {
        const json_t *turn = json_array_get(turns, i);
        const json_t *next =
            i + 1 < turn_count ? json_array_get(turns, i + 1) : json_object_get(review, "last");
        Position played = position_after(turn, "played");
        Position best = position_after(turn, "best");
        assert_string_equal(position_text(&played).text, text_at(next, "position"));
        assert_true(worth_at(turn, "before").chance >= worth_at(turn, "after").chance);
        assert_proof_carries_back(turn, next);
        if (position_equal(&played, &best))
            assert_string_equal(text_at(turn, "mark"), "null");
    }
}

/* A random start, a half-played turn, placing, and a forfeit. */
static void every_kind_of_game_is_reviewed(void **state) {
    (void)state;
    static const size_t TURN_COUNTS[] = {23, 5, 82, 3};
    Path path = source_path("tests/record/frozen/games.sgf");
    for (size_t i = 0; i < COUNT(TURN_COUNTS); i++) {
        char number[] = {(char)('1' + i), '\0'};
        json_t *review = json_of(REVIEW("--json", path.text, "--game", number), "");
        assert_coherent(review, TURN_COUNTS[i]);
        json_decref(review);
    }
}

/* With so few nodes a proof is often within reach after a turn, and out of reach before it. */
static void proofs_agree_at_the_horizon(void **state) {
    (void)state;
    static const char *const NODES[] = {"1", "10", "30", "100"};
    Path path = source_path("tests/review/close_game.sgf");
    for (size_t i = 0; i < COUNT(NODES); i++) {
        json_t *review = json_of(REVIEW("--nodes", NODES[i], "--json", path.text), "");
        assert_coherent(review, 26);
        json_decref(review);
    }
}

static void a_position_gets_its_best_turn(void **state) {
    (void)state;
    assert_run(run_program(REVIEW("-"), WINNABLE), 0,
               "Result: unfinished\n\nLast position, White to move: win, best b2-a2\n", NULL);
    json_t *review = json_of(REVIEW("--json", source_path("tests/record/daedalus.tbs").text), "");
    position_after(json_object_get(review, "last"), "best");
    json_decref(review);
}

static void a_node_limit_repeats_and_a_time_limit_ends(void **state) {
    (void)state;
    Buffer first = output_of(REVIEW("-"), GAME);
    assert_run(run_program(REVIEW("-"), GAME), 0, first.data, NULL);
    buffer_destroy(&first);
    json_t *review =
        json_of(ARGV("tzaar", "review", "--time", "0.02", "--threads", "2", "--json", "-"), GAME);
    assert_coherent(review, 2);
    json_decref(review);
}

static void the_page_is_saved_or_printed(void **state) {
    (void)state;
    Path path = scratch_path("page.html");
    Buffer text = output_of(REVIEW("-", "-o", path.text), THROWN);
    Buffer page = output_of(REVIEW("-", "-o", "-"), THROWN);
    assert_contains(text.data, "win thrown away");
    assert_starts_with(page.data, "<!DOCTYPE html>");
    assert_int_equal(count_of(page.data, "<g class='position'>"), 2);
    assert_file(path, page.data);
    buffer_destroy(&text);
    buffer_destroy(&page);
}

static void a_terminal_shows_progress(void **state) {
    (void)state;
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    Path path = scratch_write("game", GAME);
    pid_t id = process_spawn(REVIEW(path.text), terminal, terminal, terminal);
    Stream shown = {.from = screen, .to = -1};
    assert_contains(stream_until(&shown, "Result: "), "] 2/3");
    assert_int_equal(process_wait(id), 0);
    close(terminal);
    stream_close(&shown);
}

static void bad_input_is_named_and_loses_nothing(void **state) {
    (void)state;
    Path path = scratch_write("only copy", GAME);
    assert_run(run_program(REVIEW(path.text, "-o", path.text), ""), 1, "", "replace the game");
    assert_run(run_program(REVIEW("-", "-o", path.text), ROOT ";W[a1-a2])"), 1, "", "turn 1: ");
    assert_file(path, GAME);
    assert_run(run_program(REVIEW("-", "-o", scratch_path("no/such").text), GAME), 1, "",
               "no/such: No such file");
    assert_run(run_program(REVIEW("-", "--game", "2"), GAME), 1, "", "there is no game 2");
    assert_run(run_program(REVIEW("-", "--game", "0"), GAME), 2, "", "--game: expected");
    assert_run(run_program(REVIEW("-", "--time", "0"), GAME), 2, "", "--time takes");
    assert_run(run_program(REVIEW("one", "two"), ""), 2, "", "name one file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_follow_what_was_lost),
        cmocka_unit_test(a_thrown_win_is_told_as_text),
        cmocka_unit_test(a_thrown_win_is_told_as_json),
        cmocka_unit_test(every_kind_of_game_is_reviewed),
        cmocka_unit_test(proofs_agree_at_the_horizon),
        cmocka_unit_test(a_position_gets_its_best_turn),
        cmocka_unit_test(a_node_limit_repeats_and_a_time_limit_ends),
        cmocka_unit_test(the_page_is_saved_or_printed),
        cmocka_unit_test(a_terminal_shows_progress),
        cmocka_unit_test(bad_input_is_named_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
