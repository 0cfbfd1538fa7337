#include "record/reading.h"
#include "record/sgf.h"
#include "rules/notation.h"

static void variations_are_kept(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {ROOT "(" TURNS ")(;W[A5xA4]C[x]))", ROOT "(" TURNS ")(;W[a5-a4]C[x]))\n"},
        {ROOT "(;W[h5-h6]C[1])(;W[h5-h6]C[2]))", ROOT "(;W[h5-h6]C[1])(;W[h5-h6]C[2]))\n"},
        {ROOT "(;W[h5-h6])(;C[try this];W[a5-a4]))", ROOT "(;W[h5-h6])(;W[a5-a4]C[try this]))\n"},
        {ROOT ";W[h5-h6](;B[h2-i2,pass])(;C[or?]))", ROOT ";W[h5-h6]C[or?];B[h2-i2,pass])\n"},
        {ROOT "(;W[h5-h6]);W[a5-a4])", ROOT "(;W[h5-h6])(;W[a5-a4]))\n"},
        {ROOT ";W[h5-h6];B[h2-i2](;B[b2-b3])(;B[pass]))",
         ROOT ";W[h5-h6](;B[h2-i2,b2-b3])(;B[h2-i2,pass]))\n"},
        {ROOT ";W[h5-h6](;B[resign])(;B[h2-i2,pass]))",
         HEAD "RE[W+resign]SU[" FIXED "];W[h5-h6](;)(;B[h2-i2,pass]))\n"},
        {ROOT "(;W[h5-h6])(;W[a5-a4];B[resign]))",
         ROOT "(;W[h5-h6])(;W[a5-a4]C[Black resigns.]))\n"},
    };
    assert_readings(ROWS, COUNT(ROWS));
}

static void a_faulty_variation_costs_only_its_rest(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {";B[a5-a4](;W[x]C[)])(;W[y])", "turn 2: B[a5-a4]: "},
        {";W[h3-h1]", "black is to move"},
        {" and so on", "expected a property"},
        {";AE[a1]", "AE[a1]"},
    };
    for (size_t i = 0; i < COUNT(FAULTS); i++) {
        Buffer text = edited(ROOT "(;W[a5-a4])(;W[h5-h6]*)(;W[d7-e7]))", "*", FAULTS[i][0]);
        assert_starts_with(reading_of(text.data),
                           ROOT "(;W[a5-a4])(;W[h5-h6])(;W[d7-e7]))\nloss: f: game 1 (line 1): ");
        assert_contains(reading_of(text.data), FAULTS[i][1]);
        buffer_destroy(&text);
    }
}

static Node *add(Record *record, Node *parent, const char *text) {
    Turn turn;
    assert_true(turn_parse(text, &turn, NULL));
    return record_add_turn(record, parent, turn, NULL);
}

/* Also checks that the record's game is the main line of what it writes. */
static void assert_tree(const Record *record, const char *tree) {
    Buffer text = {0};
    sgf_write(record, &text);
    assert_string_equal(strstr(text.data, " w 1]") + strlen(" w 1]"), tree);
    Record again = {0};
    assert_true(sgf_parse(text.data, &again, NULL));
    assert_int_equal(again.game.step_count, record->game.step_count);
    assert_true(position_equal(&again.game.position, &record->game.position));
    assert_int_equal(again.node_count, record->node_count);
    record_destroy(&again);
    buffer_destroy(&text);
}

static void turns_are_added_promoted_and_deleted(void **state) {
    (void)state;
    Record record = {0};
    assert_true(sgf_parse(ROOT "RE[B+R]" TURNS ")", &record, NULL));
    Node *first = record.root->child;
    assert_ptr_equal(add(&record, record.root, "h5-h6"), first);
    assert_null(add(&record, first, "a1-a2"));
    Node *other = add(&record, first, "h2-i2,pass");
    Node *idea = add(&record, record.root, "a5-a4");
    assert_tree(&record, "(;W[h5-h6](;B[h2-i2,b2-b3])(;B[h2-i2,pass]))(;W[a5-a4]))");
    assert_non_null(record_get(&record, "RE"));

    Record copy = {0};
    assert_true(record_copy(&copy, &record, NULL));
    record_promote(&record, idea);
    assert_null(record_get(&record, "RE"));
    assert_tree(&record, "(;W[a5-a4])(;W[h5-h6](;B[h2-i2,b2-b3])(;B[h2-i2,pass])))");
    record_promote(&record, other);
    assert_tree(&record, "(;W[h5-h6](;B[h2-i2,pass])(;B[h2-i2,b2-b3]))(;W[a5-a4]))");
    record_delete(&record, first);
    assert_tree(&record, ";W[a5-a4])");
    assert_tree(&copy, "(;W[h5-h6](;B[h2-i2,b2-b3])(;B[h2-i2,pass]))(;W[a5-a4]))");
    record_destroy(&copy);
    record_destroy(&record);
}

static void a_line_goes_on_where_it_was_taken_back(void **state) {
    (void)state;
    Record record = {0};
    assert_true(sgf_parse(ROOT "(" TURNS ")(;W[a5-a4]))", &record, NULL));
    record_take_back(&record, record.root->child);
    assert_tree(&record, "(;)(;W[a5-a4]))");
    add(&record, record.root, "d7-e7");
    assert_tree(&record, "(;W[d7-e7])(;W[a5-a4]))");
    record_destroy(&record);
}

static void halves_become_one_turn(void **state) {
    (void)state;
    Record record = {0};
    assert_true(sgf_parse(ROOT ";W[h5-h6];B[h2-i2]C[x])", &record, NULL));
    Node *first = record.root->child;
    Node *whole = add(&record, first->child, "b2-b3");
    assert_tree(&record, TURNS "C[x])");
    Node *half = add(&record, first, "h2-i2");
    node_set(half, "C", "y");
    assert_ptr_equal(add(&record, half, "b2-b3"), whole);
    assert_tree(&record, TURNS "C[x\ny])");

    Game line;
    record_line(&record, first, &line);
    assert_true(game_play(&line, (Turn){.first = whole->turn.first}, NULL));
    assert_true(record_add_line(&record, &line, NULL)->half);
    assert_true(game_play(&line, (Turn){.first = PASS}, NULL));
    assert_false(record_add_line(&record, &line, NULL)->half);
    assert_tree(&record, ";W[h5-h6](;B[h2-i2,b2-b3]C[x\ny])(;B[h2-i2,pass]))");
    record_destroy(&record);
}

static void the_widest_tree_fits(void **state) {
    (void)state;
    static const char VARIATION[] = "(W[h5h6])";
    Buffer text = {0};
    buffer_add(&text, ROOT);
    int count = 0;
    for (; text.length + sizeof VARIATION < MAX_GAME_BYTES; count++)
        buffer_add(&text, VARIATION);
    buffer_add(&text, ")");
    Record record = {0};
    assert_true(sgf_parse(text.data, &record, NULL));
    assert_int_equal(record.node_count, 1 + count);

    Error error;
    while (record_add_node(&record, record.root, (PlayedTurn){0}, &error))
        continue;
    assert_int_equal(record.node_count, MAX_NODES);
    assert_contains(error.text, "limit of 150000 turns");
    record_destroy(&record);
    buffer_destroy(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variations_are_kept),
        cmocka_unit_test(a_faulty_variation_costs_only_its_rest),
        cmocka_unit_test(turns_are_added_promoted_and_deleted),
        cmocka_unit_test(a_line_goes_on_where_it_was_taken_back),
        cmocka_unit_test(halves_become_one_turn),
        cmocka_unit_test(the_widest_tree_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
