#include "base/random.h"
#include "search/table.h"
#include "support/check.h"

#include <string.h>

/* Keys that differ only in their low bits compete for the same places. */
#define KEY UINT64_C(0x9e3779b900000000)

enum { SMALL_PLACES = 4, LARGE_PLACES = 2, MANY_SEARCHES = 200000 };

static int open_table(void **state) {
    static Table table;
    *state = &table;
    return !table_init(&table, 40, NULL);
}

static int close_table(void **state) {
    table_destroy(*state);
    return 0;
}

/* Each entry is its key's lowest byte, over and over. */
static void put(Table *table, uint64_t key, bool large, int priority) {
    uint8_t entry[LARGE_ENTRY_BYTES];
    memset(entry, (uint8_t)key, sizeof entry);
    if (large)
        table_store_large(table, key, entry, priority);
    else
        table_store_small(table, key, entry, SMALL_ENTRY_BYTES, priority);
}

static bool holds(const Table *table, uint64_t key, bool large) {
    uint8_t entry[LARGE_ENTRY_BYTES];
    bool found = large ? table_probe_large(table, key, entry)
                       : table_probe_small(table, key, entry, SMALL_ENTRY_BYTES);
    for (int i = 0; found && i < (large ? LARGE_ENTRY_BYTES : SMALL_ENTRY_BYTES); i++)
        assert_int_equal(entry[i], (uint8_t)key);
    return found;
}

static void an_entry_comes_back_under_its_key_and_size_alone(void **state) {
    for (int large = 0; large < 2; large++) {
        table_forget(*state);
        assert_false(holds(*state, 0, large));
        put(*state, KEY + 0xff, large, MAX_PRIORITY);
        assert_true(holds(*state, KEY + 0xff, large));
        assert_false(holds(*state, KEY + 0xff, !large));
        for (int bit = 0; bit < 64; bit++)
            assert_false(holds(*state, (KEY + 0xff) ^ UINT64_C(1) << bit, large));
    }
}

static void the_entry_of_least_priority_makes_room(void **state) {
    for (int large = 0; large < 2; large++) {
        unsigned places = large ? LARGE_PLACES : SMALL_PLACES;
        table_forget(*state);
        for (unsigned i = 0; i <= places; i++)
            put(*state, KEY + i, large, i == 1 ? 1 : 5);
        for (unsigned i = 0; i <= places; i++)
            assert_int_equal(holds(*state, KEY + i, large), i != 1);
    }
}

static void nothing_forgotten_ever_returns(void **state) {
    put(*state, KEY, true, MAX_PRIORITY);
    for (int game = 0; game < MANY_SEARCHES; game++) {
        table_forget(*state);
        table_begin_search(*state);
        assert_false(holds(*state, KEY, true));
    }
}

static void any_number_of_searches_keeps_an_entry(void **state) {
    put(*state, KEY, false, 1);
    for (int search = 0; search < MANY_SEARCHES; search++)
        table_begin_search(*state);
    put(*state, KEY + 1, false, 1);
    assert_true(holds(*state, KEY, false) && holds(*state, KEY + 1, false));
}

static void a_table_that_grows_keeps_its_entries(void **state) {
    enum { ENTRIES = 200 };
    for (uint64_t i = 0; i < ENTRIES; i++)
        put(*state, random_mix(i), i % 2, 1);
    for (int step = 0; step < 10; step++) {
        table_grow(*state, 1000000);
        for (uint64_t i = 0; i < ENTRIES; i++)
            assert_true(holds(*state, random_mix(i), i % 2));
    }
    assert_int_equal(((Table *)*state)->mebibytes_in_use, 40);
}

#define WITH_TABLE(test) cmocka_unit_test_setup_teardown(test, open_table, close_table)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TABLE(an_entry_comes_back_under_its_key_and_size_alone),
        WITH_TABLE(the_entry_of_least_priority_makes_room),
        WITH_TABLE(nothing_forgotten_ever_returns),
        WITH_TABLE(any_number_of_searches_keeps_an_entry),
        WITH_TABLE(a_table_that_grows_keeps_its_entries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
