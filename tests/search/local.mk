libsupport_a_SOURCES += \
	tests/search/searching.c \
	tests/search/searching.h

cmocka_tests += \
	tests/eval/test_calibration \
	tests/eval/test_network \
	tests/eval/test_policy \
	tests/search/test_levels \
	tests/search/test_packing \
	tests/search/test_placing \
	tests/search/test_proofs \
	tests/search/test_search \
	tests/search/test_solver \
	tests/search/test_table
tests_eval_test_calibration_LDADD = $(TEST_LIBS)
tests_eval_test_network_LDADD = $(TEST_LIBS)
tests_eval_test_policy_LDADD = $(TEST_LIBS)
tests_search_test_levels_LDADD = $(TEST_LIBS)
tests_search_test_packing_LDADD = $(TEST_LIBS)
tests_search_test_placing_LDADD = $(TEST_LIBS)
tests_search_test_proofs_LDADD = $(TEST_LIBS)
tests_search_test_search_LDADD = $(TEST_LIBS)
tests_search_test_solver_LDADD = $(TEST_LIBS)
tests_search_test_table_LDADD = $(TEST_LIBS)

TESTS += tests/search/test_bench.sh
EXTRA_DIST += tests/search/test_bench.sh
