cmocka_tests += \
	tests/front/test_console \
	tests/front/test_fairness \
	tests/front/test_loop \
	tests/front/test_pool \
	tests/front/test_server
tests_front_test_console_LDADD = $(TEST_LIBS)
tests_front_test_loop_LDADD = $(TEST_LIBS)
tests_front_test_fairness_LDADD = $(TEST_LIBS)
tests_front_test_pool_LDADD = $(TEST_LIBS)
tests_front_test_server_LDADD = $(TEST_LIBS)

# Built with the tests, and run by scripts/bench pipe and scripts/bench server.
cmocka_helpers += tests/front/measure_fairness tests/front/measure_pipe tests/front/measure_server
tests_front_measure_fairness_LDADD = $(TEST_LIBS)
tests_front_measure_pipe_LDADD = $(TEST_LIBS)
tests_front_measure_server_LDADD = $(TEST_LIBS)

cmocka_tests += \
	tests/front/test_daedalus \
	tests/front/test_daedalus_message \
	tests/front/test_gogui \
	tests/front/test_gogui_clicks
tests_front_test_daedalus_LDADD = $(TEST_LIBS)
tests_front_test_daedalus_message_LDADD = $(TEST_LIBS)
tests_front_test_gogui_LDADD = $(TEST_LIBS)
tests_front_test_gogui_clicks_LDADD = $(TEST_LIBS)

TESTS += tests/front/test_browsers.sh tests/front/test_launchers.sh tests/front/test_node.sh
EXTRA_DIST += \
	tests/front/browsers.mjs \
	tests/front/gogui/player.txt \
	tests/front/gogui/reopened.txt \
	tests/front/gogui/ruler.txt \
	tests/front/gogui/twogtp.txt \
	tests/front/test_browsers.sh \
	tests/front/test_launchers.sh \
	tests/front/test_node.sh

cmocka_tests += tests/front/test_web
tests_front_test_web_LDADD = $(TEST_LIBS)
