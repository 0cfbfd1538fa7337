cmocka_tests += tests/programs/test_flags
tests_programs_test_flags_LDADD = $(TEST_LIBS)
