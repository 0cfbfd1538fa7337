cmocka_tests += tests/programs/test_flags
tests_programs_test_flags_LDADD = $(TEST_LIBS)

TESTS += tests/programs/test_analyze.sh
EXTRA_DIST += tests/programs/test_analyze.sh
