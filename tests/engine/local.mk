cmocka_tests += \
	tests/engine/test_clocks \
	tests/engine/test_session
tests_engine_test_clocks_LDADD = $(TEST_LIBS)
tests_engine_test_session_LDADD = $(TEST_LIBS)
