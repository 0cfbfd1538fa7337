#include "search/searcher.h"
#include "search/table.h"
#include "support/check.h"

/* Keys that differ only in their low bits share a bucket. */
#define KEY UINT64_C(0x9e3779b900000000)

static int open_table(void **state) {
    static Table table;
    *state = &table;
    return !table_init(&table, 1, NULL);
}

static int close_table(void **state) {
    table_destroy(*state);
    return 0;
}

static Entry searched(int score, unsigned depth) {
    return (Entry){.score = (int16_t)score, .depth = depth & 0x7fU, .bound = BOUND_EXACT};
}

static bool holds(const Table *table, uint64_t key) {
    Entry entry;
    return table_probe(table, key, &entry);
}

static Entry entry_at(const Table *table, uint64_t key) {
    Entry entry;
    assert_true(table_probe(table, key, &entry));
    return entry;
}

static void an_entry_comes_back_under_its_key_alone(void **state) {
    assert_false(holds(*state, 0));
    table_store(
        *state, KEY,
        (Entry){
            .score = -77, .static_eval = 12, .action = PASS, .depth = 100, .bound = BOUND_UPPER});
    Entry entry = entry_at(*state, KEY);
    assert_int_equal(entry.score, -77);
    assert_int_equal(entry.static_eval, 12);
    assert_int_equal(entry.action, PASS);
    assert_int_equal(entry.depth, 100);
    assert_int_equal(entry.bound, BOUND_UPPER);
    for (int bit = 0; bit < 64; bit++)
        assert_false(holds(*state, KEY ^ UINT64_C(1) << bit));
}

static void a_far_shallower_search_does_not_replace_a_deep_one(void **state) {
    Entry deep = searched(10, 9);
    deep.action = PASS;
    table_store(*state, KEY, deep);
    table_store(*state, KEY, searched(20, 1));
    assert_int_equal(entry_at(*state, KEY).score, 10);
    table_store(*state, KEY, searched(30, 8));
    assert_int_equal(entry_at(*state, KEY).score, 30);
    assert_int_equal(entry_at(*state, KEY).action, PASS);
}

static void no_estimate_replaces_a_proof(void **state) {
    table_store(*state, KEY, searched(SCORE_WIN - 5, 1));
    table_store(*state, KEY, searched(0, 100));
    assert_int_equal(entry_at(*state, KEY).score, SCORE_WIN - 5);
}

static void a_full_bucket_loses_its_shallowest_entry(void **state) {
    for (unsigned i = 0; i < BUCKET_SLOTS; i++)
        table_store(*state, KEY + i, searched(0, i == 2 ? 1 : 5));
    table_store(*state, KEY + BUCKET_SLOTS, searched(0, 0));
    for (unsigned i = 0; i <= BUCKET_SLOTS; i++)
        assert_int_equal(holds(*state, KEY + i), i != 2);
}

static void nothing_forgotten_returns_when_generations_wrap(void **state) {
    table_store(*state, KEY, searched(SCORE_WIN - 5, 9));
    for (int game = 0; game < GENERATIONS; game++) {
        table_forget(*state);
        table_begin_search(*state);
        assert_false(holds(*state, KEY));
    }
}

static void any_number_of_searches_keeps_an_entry(void **state) {
    table_store(*state, KEY, searched(1, 1));
    for (int search = 0; search < 2 * GENERATIONS; search++)
        table_begin_search(*state);
    table_store(*state, KEY + 1, searched(2, 1));
    assert_true(holds(*state, KEY) && holds(*state, KEY + 1));
}

static void a_slot_written_by_two_threads_at_once_matches_no_key(void **state) {
    table_store(*state, KEY, searched(1, 1));
    table_store(*state, KEY + 1, searched(2, 2));
    Slot *slots = table_bucket(*state, KEY)->slots;
    atomic_store(&slots[0].entry, atomic_load(&slots[1].entry));
    assert_false(holds(*state, KEY));
    assert_int_equal(entry_at(*state, KEY + 1).score, 2);
}

/* Nothing is touched, so the largest table needs no memory. */
static void every_bucket_of_the_largest_table_is_used(void **state) {
    Table largest = *(Table *)*state;
    largest.mebibytes = MAX_HASH_MIB;
    Random random = {1};
    uint64_t bits_seen = 0;
    for (int i = 0; i < 1000; i++)
        bits_seen |= table_index(&largest, random_next(&random));
    assert_true(bits_seen == (uint64_t)MAX_HASH_MIB * BUCKETS_PER_MEBIBYTE - 1);
}

#define WITH_TABLE(test) cmocka_unit_test_setup_teardown(test, open_table, close_table)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TABLE(an_entry_comes_back_under_its_key_alone),
        WITH_TABLE(a_far_shallower_search_does_not_replace_a_deep_one),
        WITH_TABLE(every_bucket_of_the_largest_table_is_used),
        WITH_TABLE(no_estimate_replaces_a_proof),
        WITH_TABLE(a_full_bucket_loses_its_shallowest_entry),
        WITH_TABLE(nothing_forgotten_returns_when_generations_wrap),
        WITH_TABLE(any_number_of_searches_keeps_an_entry),
        WITH_TABLE(a_slot_written_by_two_threads_at_once_matches_no_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
