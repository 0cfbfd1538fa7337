libsupport_a_SOURCES += \
	tests/search/searching.c \
	tests/search/searching.h

cmocka_tests += \
	tests/search/test_levels \
	tests/search/test_network \
	tests/search/test_placing \
	tests/search/test_score \
	tests/search/test_search \
	tests/search/test_solver
tests_search_test_levels_LDADD = $(TEST_LIBS)
tests_search_test_network_LDADD = $(TEST_LIBS)
tests_search_test_placing_LDADD = $(TEST_LIBS)
tests_search_test_score_LDADD = $(TEST_LIBS)
tests_search_test_search_LDADD = $(TEST_LIBS)
tests_search_test_solver_LDADD = $(TEST_LIBS)

TESTS += tests/search/test_bench.sh
EXTRA_DIST += tests/search/test_bench.sh
