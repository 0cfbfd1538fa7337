#include "rules/perft.h"
#include "rules/positions.h"
#include "rules/start.h"
#include "support/check.h"

static uint64_t count_on(const Position *position, int depth, CpuPath path) {
    uint64_t count = 0;
    assert_true(perft(position, depth, path, NULL, NULL, &count));
    return count;
}

static uint64_t count_plainly(const Position *position, int depth) {
    if (depth == 0)
        return 1;
    Action actions[MAX_ACTIONS];
    uint64_t total = 0;
    for (int i = legal_actions(position, actions); i-- > 0;) {
        Position child = *position;
        action_play(&child, actions[i]);
        total += count_plainly(&child, depth - 1);
    }
    return total;
}

static void the_fixed_start_has_the_known_counts(void **state) {
    (void)state;
    static const uint64_t counts[] = {1, 42, 1797, 260556, 11010135};
    Position position;
    position_start(&position, START_FIXED, 0);
    for (CpuPath path = CPU_PORTABLE; path < CPU_PATHS && cpu_supports(path); path++)
        for (int depth = 0; depth <= 4; depth++)
            assert_int_equal(count_on(&position, depth, path), counts[depth]);
}

static void every_path_and_symmetry_counts_alike(void **state) {
    (void)state;
    Random random = {1};
    for (int stacks = 7; stacks < 30; stacks++) {
        Position position = position_strewn(&random, stacks);
        int depth = stacks < 15 ? 5 : 3;
        uint64_t expected = count_plainly(&position, depth);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            Position image = position_image(&position, symmetry);
            assert_int_equal(position_equal(&image, &position), symmetry == 0);
            for (CpuPath path = CPU_PORTABLE; path < CPU_PATHS && cpu_supports(path); path++)
                assert_int_equal(count_on(&image, depth, path), expected);
        }
    }
}

static void counts_run_on_from_placing_into_play(void **state) {
    (void)state;
    Position position;
    position_start(&position, START_TOURNAMENT, 0);
    assert_int_equal(count_on(&position, 2, cpu_fastest_path()), 180 * 177);
    Random random = {1};
    for (int placed = 0; placed < POINTS - 3; placed++)
        action_play(&position, turn_random(&position, &random).first);
    assert_int_equal(count_on(&position, 5, cpu_fastest_path()), count_plainly(&position, 5));
}

static bool always(void *unused) {
    (void)unused;
    return true;
}

static void a_stopped_count_fails(void **state) {
    (void)state;
    Position position;
    position_start(&position, START_FIXED, 0);
    uint64_t count = 0;
    assert_false(perft(&position, 20, cpu_fastest_path(), always, NULL, &count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixed_start_has_the_known_counts),
        cmocka_unit_test(every_path_and_symmetry_counts_alike),
        cmocka_unit_test(counts_run_on_from_placing_into_play),
        cmocka_unit_test(a_stopped_count_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
