cmocka_tests += \
	tests/gtp/test_analysis \
	tests/gtp/test_blocking \
	tests/gtp/test_bounded \
	tests/gtp/test_files \
	tests/gtp/test_framing \
	tests/gtp/test_refusals \
	tests/gtp/test_specification \
	tests/gtp/test_state \
	tests/gtp/test_text \
	tests/gtp/test_tree
tests_gtp_test_analysis_LDADD = $(TEST_LIBS)
tests_gtp_test_blocking_LDADD = $(TEST_LIBS)
tests_gtp_test_bounded_LDADD = $(TEST_LIBS)
tests_gtp_test_files_LDADD = $(TEST_LIBS)
tests_gtp_test_framing_LDADD = $(TEST_LIBS)
tests_gtp_test_refusals_LDADD = $(TEST_LIBS)
tests_gtp_test_specification_LDADD = $(TEST_LIBS)
tests_gtp_test_state_LDADD = $(TEST_LIBS)
tests_gtp_test_text_LDADD = $(TEST_LIBS)
tests_gtp_test_tree_LDADD = $(TEST_LIBS)

GTP_SCRIPT_TESTS = \
	tests/gtp/test_any_cpu.sh \
	tests/gtp/test_examples.sh \
	tests/gtp/test_limits.sh \
	tests/gtp/test_runner.sh \
	tests/gtp/test_transcripts.sh
TESTS += $(GTP_SCRIPT_TESTS)
EXTRA_DIST += $(GTP_SCRIPT_TESTS)
