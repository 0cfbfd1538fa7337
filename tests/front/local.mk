cmocka_tests += \
	tests/front/test_console \
	tests/front/test_server
tests_front_test_console_LDADD = $(TEST_LIBS)
tests_front_test_server_LDADD = $(TEST_LIBS)

# Built with the tests, and run by scripts/bench-pipe and scripts/bench-server.
cmocka_helpers += tests/front/measure_pipe tests/front/measure_server
tests_front_measure_pipe_LDADD = $(TEST_LIBS)
tests_front_measure_server_LDADD = $(TEST_LIBS)
