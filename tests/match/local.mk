check_PROGRAMS += tests/match/fake-engine
tests_match_fake_engine_SOURCES = tests/match/fake_engine.c

cmocka_tests += \
	tests/match/test_sgfout \
	tests/match/test_process \
	tests/match/test_reply \
	tests/match/test_schedule \
	tests/match/test_statistics
tests_match_test_sgfout_LDADD = $(TEST_LIBS)
tests_match_test_process_LDADD = $(TEST_LIBS)
tests_match_test_reply_LDADD = $(TEST_LIBS)
tests_match_test_schedule_LDADD = $(TEST_LIBS)
tests_match_test_statistics_LDADD = $(TEST_LIBS)

MATCH_SHELL_TESTS = \
	tests/match/test_adjudication.sh \
	tests/match/test_check.sh \
	tests/match/test_fastchess.sh \
	tests/match/test_faults.sh \
	tests/match/test_frozen.sh \
	tests/match/test_gnugo.sh \
	tests/match/test_inputs.sh \
	tests/match/test_intruders.sh \
	tests/match/test_orphans.sh \
	tests/match/test_page.sh \
	tests/match/test_parallel.sh \
	tests/match/test_play.sh \
	tests/match/test_pool.sh \
	tests/match/test_programs.sh \
	tests/match/test_repeats.sh \
	tests/match/test_resume.sh \
	tests/match/test_scale.sh \
	tests/match/test_shards.sh \
	tests/match/test_starts.sh \
	tests/match/test_tcp.sh \
	tests/match/test_terminal.sh
TESTS += $(MATCH_SHELL_TESTS)

EXTRA_DIST += $(MATCH_SHELL_TESTS) \
	tests/match/frozen/README \
	tests/match/frozen/cup.json \
	tests/match/frozen/cup.sgf \
	tests/match/frozen/even.json \
	tests/match/frozen/even.sgf \
	tests/match/frozen/league.json \
	tests/match/frozen/league.sgf \
	tests/match/frozen/openings.txt \
	tests/match/frozen/pool-0.3.json \
	tests/match/frozen/pool.json \
	tests/match/frozen/rated.json \
	tests/match/frozen/rated.sgf \
	tests/match/frozen/shard.json \
	tests/match/frozen/shard.sgf \
	tests/match/frozen/shuffled-0.3.json \
	tests/match/frozen/shuffled.json \
	tests/match/frozen/shuffled.sgf \
	tests/match/match.sh \
	tests/match/page.mjs
