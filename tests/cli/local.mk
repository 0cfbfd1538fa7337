cmocka_tests += tests/cli/test_flags
tests_cli_test_flags_LDADD = $(TEST_LIBS)
