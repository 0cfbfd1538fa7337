cmocka_tests += tests/review/test_command tests/review/test_diagram tests/review/test_puzzles \
	tests/review/test_reasons tests/review/test_review
tests_review_test_command_LDADD = $(TEST_LIBS)
tests_review_test_diagram_LDADD = $(TEST_LIBS)

reviewing_sources = \
	tests/review/reviewing.c tests/review/reviewing.h \
	tests/review/sentences.c tests/review/sentences.h
tests_review_test_puzzles_LDADD = $(TEST_LIBS)
tests_review_test_puzzles_SOURCES = $(reviewing_sources) tests/review/test_puzzles.c
tests_review_test_reasons_LDADD = $(TEST_LIBS)
tests_review_test_reasons_SOURCES = $(reviewing_sources) tests/review/test_reasons.c
tests_review_test_review_LDADD = $(TEST_LIBS)
tests_review_test_review_SOURCES = $(reviewing_sources) tests/review/test_review.c

TESTS += tests/review/test_page.sh
EXTRA_DIST += \
	tests/review/close_game.sgf \
	tests/review/frozen/README \
	tests/review/frozen/game-0.1.json \
	tests/review/frozen/game-0.2.json \
	tests/review/frozen/game-0.3.json \
	tests/review/frozen/games-0.2.json \
	tests/review/frozen/games-0.3.json \
	tests/review/frozen/games.sgf \
	tests/review/measure.py \
	tests/review/page.mjs \
	tests/review/test_page.sh
