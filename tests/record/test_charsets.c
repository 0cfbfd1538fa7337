#include "record/reading.h"

#define IN(set) "(;FF[4]GM[Tzaar]CA[" set "]SU[" FIXED "]"
#define NAMED(name) HEAD "PW[" name "]SU[" FIXED "]" TURNS ")\n"

static void text_is_read_in_the_set_that_is_named(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {IN("GB2312") "PW[\xc6\xe5\xca\xd6]" TURNS ")", NAMED("棋手")},
        {IN("gbk") "PW[\xd2\xbb]" TURNS ")", NAMED("一")}, /* its bytes are sound UTF-8 too */
        {IN("EUC-KR") "PW[\xb1\xe8]" TURNS ")", NAMED("김")},
        {IN("GB2312") "PW[\xe9\x46]" TURNS ")", NAMED("镕")}, /* Windows saves GBK as that */
        {IN("Shift_JIS") "PW[\x87\x40]" TURNS ")", NAMED("①")},
        {IN("ks_c_5601-1987") "PW[\x8c\x63]" TURNS ")", NAMED("똠")},
        {IN("ISO-8859-9") "PW[\x93\xf0\x94]" TURNS ")", NAMED("“ğ”")},
        {IN("TIS-620") "PW[\x93\xa1\x94]" TURNS ")", NAMED("“ก”")},
        {IN("windows-1258") "PW[Ann]" TURNS ")", NAMED("Ann")}, /* a letter waits for its accent */
        {IN("ISO-2022-JP") "PW[\033$B%)\033(B]" TURNS ")", NAMED("ォ")},
        {IN("KOI8-R") "PW[\xe1\xce\xd1]" TURNS ")", NAMED("Аня")},
        {IN("ISO-8859-2") "PW[\xa3ukasz]" TURNS ")", NAMED("Łukasz")},
        {IN("Windows-1255") "PW[\xe3\xef]" TURNS ")", NAMED("דן")},
        {IN("ISO-8859-1") "PW[\x93Zo\xeb\x94]" TURNS ")", NAMED("“Zoë”")},
    };
    assert_readings(ROWS, COUNT(ROWS));
}

static void second_bytes_are_not_syntax(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {IN("Shift_JIS") "PW[\x95\\]" TURNS ")", NAMED("表")},
        {IN("Shift_JIS") "PW[\x83]~\\]\\\\]" TURNS ")", NAMED("ゾ~\\]\\\\")},
        {IN("Big5") "PW[\xb3\\]" TURNS ")", NAMED("許")},
        {IN("ISO-2022-JP") "PW[\033$B%]%\\\033(B]" TURNS ")", NAMED("ポボ")},
        {"(;PW[\x83];\x95\\]\n ca [Shift_JIS]GM[Tzaar]SU[" FIXED "]" TURNS ")", NAMED("ゾ;表")},
    };
    assert_readings(ROWS, COUNT(ROWS));
}

static void each_game_has_its_own_set(void **state) {
    (void)state;
    assert_string_equal(reading_of("(;GM[Tzaar]PW[é]SU[" FIXED "]" TURNS
                                   ")" IN("KOI8-R") "PW[\xe1]" TURNS ")" ROOT "PW[é]" TURNS ")"),
                        NAMED("é") NAMED("А") NAMED("é"));
    assert_contains(reading_of("(;GM[Tzaar]C[é FF[4\\]CA[GBK\\]]SU[" FIXED "])"), "C[é FF");
}

static void a_record_saved_again_as_utf8_still_opens(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {"\xef\xbb\xbf" IN("KOI8-R") "PW[Аня]" TURNS ")", NAMED("Аня")},
        {IN("ISO-8859-1") "PW[Zoë]" TURNS ")", NAMED("Zoë")},
        {IN("UTF-16") "PW[Zoë]" TURNS ")", NAMED("Zoë")},
        {IN("GBK") "PW[棋]" TURNS ")", NAMED("棋")},
        {IN("") "PW[a]" TURNS ")", NAMED("a")},
    };
    assert_readings(ROWS, COUNT(ROWS));
}

static void what_cannot_be_decoded_is_named(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {
        {IN("Runic") "PW[\xe1\xe1])", "bad: f: game 1 (line 1): CA[Runic] is not a character set"},
        {IN("Runic") ")", ROOT ")\nloss: f: game 1 (line 1): CA[Runic] is not a character set"},
        {IN("GBK//IGNORE") "PW[\xff])", "bad: f: game 1 (line 1): CA[GBK//IGNORE] is not"},
        {IN("EUC-KR") "PW[\xb1\xe8\xff]" TURNS ")", NAMED("김\xef\xbf\xbd") "loss: "},
        {IN("EUC-KR") "PW[\xff])", "some of its bytes are not EUC-KR"},
        {ROOT "PW[\x81])", "loss: f: game 1 (line 1): PW[] has bytes that are neither"},
        {ROOT "PW[\xf4\xa0\xa1\xa1])", "PW[ô\u00a0¡¡]"},
    };
    assert_readings_contain(ROWS, COUNT(ROWS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_read_in_the_set_that_is_named),
        cmocka_unit_test(second_bytes_are_not_syntax),
        cmocka_unit_test(each_game_has_its_own_set),
        cmocka_unit_test(a_record_saved_again_as_utf8_still_opens),
        cmocka_unit_test(what_cannot_be_decoded_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
