cmocka_tests += tests/cli/test_flags
tests_cli_test_flags_LDADD = $(TEST_LIBS)

libsupport_a_SOURCES += tests/cli/outcome.c tests/cli/outcome.h

cmocka_tests += tests/cli/test_convert tests/cli/test_diagram tests/cli/test_review
tests_cli_test_convert_LDADD = $(TEST_LIBS)
tests_cli_test_diagram_LDADD = $(TEST_LIBS)
tests_cli_test_review_LDADD = $(TEST_LIBS)

TESTS += tests/cli/test_review_page.sh
EXTRA_DIST += tests/cli/close_game.sgf
EXTRA_DIST += tests/cli/chromium.js tests/cli/review_page.js tests/cli/test_review_page.sh
