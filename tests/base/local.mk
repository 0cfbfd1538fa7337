cmocka_tests += \
	tests/base/test_numbers
tests_base_test_numbers_LDADD = $(TEST_LIBS)
