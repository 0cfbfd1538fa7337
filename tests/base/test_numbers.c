#include "base/integer.h"
#include "base/number.h"
#include "base/random.h"
#include "support/check.h"

static void only_whole_plain_numbers_are_read(void **state) {
    (void)state;
    static const char *const refused[] = {"", " 1", "1 ", "1x", "0x10", "--1", "nan", "inf", "1,5"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        uint64_t natural = 7;
        int64_t integer = 7;
        double real = 7;
        assert_false(parse_unsigned(refused[i], &natural));
        assert_false(parse_integer(refused[i], INT64_MIN, INT64_MAX, &integer));
        assert_false(parse_real(refused[i], &real));
        assert_true(natural == 7 && integer == 7 && real == 7);
    }
}

static void ranges_hold_at_their_ends(void **state) {
    (void)state;
    uint64_t natural = 0;
    assert_true(parse_unsigned("18446744073709551615", &natural));
    assert_int_equal(natural, UINT64_MAX);
    assert_false(parse_unsigned("18446744073709551616", &natural));
    assert_false(parse_unsigned("-1", &natural));
    int64_t integer = 0;
    assert_true(parse_integer("-5", -5, 5, &integer));
    assert_false(parse_integer("6", -5, 5, &integer));
    assert_int_equal(integer, -5);
    Micros time = 0;
    assert_true(parse_seconds("0.25", &time));
    assert_int_equal(time, 250 * MILLISECOND);
    assert_false(parse_seconds("-0.25", &time));
    assert_false(parse_seconds("1e300", &time));
}

static void the_logarithm_and_its_inverse_agree(void **state) {
    (void)state;
    for (int sixteenths = 4 * 16; sixteenths <= 26 * 16; sixteenths++)
        assert_int_equal(log2_sixteenths(exp2_sixteenths(sixteenths)), sixteenths);
    for (int value = 1; value <= 32; value++)
        assert_int_equal(exp2_sixteenths(log2_sixteenths(value)), value);
}

static void the_generator_is_splitmix64(void **state) {
    (void)state;
    Random random = {1234567};
    assert_int_equal(random_next(&random), 6457827717110365317U);
    assert_int_equal(random_next(&random), 3203168211198807973U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_whole_plain_numbers_are_read),
        cmocka_unit_test(ranges_hold_at_their_ends),
        cmocka_unit_test(the_logarithm_and_its_inverse_agree),
        cmocka_unit_test(the_generator_is_splitmix64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
