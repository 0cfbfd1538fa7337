cmocka_tests += tests/review/test_diagram tests/review/test_review
tests_review_test_diagram_LDADD = $(TEST_LIBS)
tests_review_test_review_LDADD = $(TEST_LIBS)

TESTS += tests/review/test_review_page.sh
EXTRA_DIST += tests/review/close_game.sgf
EXTRA_DIST += tests/review/chromium.js tests/review/review_page.js tests/review/test_review_page.sh
