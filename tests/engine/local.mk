ENGINE_TESTS = \
	tests/engine/test_clocks \
	tests/engine/test_session
check_PROGRAMS += $(ENGINE_TESTS)
TESTS += $(ENGINE_TESTS)
tests_engine_test_clocks_LDADD = $(TEST_LIBS)
tests_engine_test_session_LDADD = $(TEST_LIBS)
