# The core is linked beside the library, so the link fails if the library shows a name of it.
cmocka_tests += tests/library/test_board tests/library/test_library tests/library/test_records
tests_library_test_board_LDADD = libtzaar.a $(TEST_LIBS)
tests_library_test_library_LDADD = libtzaar.a $(TEST_LIBS)
tests_library_test_records_LDADD = libtzaar.a $(TEST_LIBS)

TESTS += tests/library/test_installed.sh
EXTRA_DIST += tests/library/test_installed.sh tests/library/in_locale.c

# scripts/check-wasm and scripts/bench wasm run these.
EXTRA_DIST += \
	tests/library/package/browsers.mjs \
	tests/library/package/measure.mjs \
	tests/library/package/reporter.mjs \
	tests/library/package/scenarios.js \
	tests/library/package/support.mjs \
	tests/library/package/test_browsers.mjs \
	tests/library/package/test_bundlers.mjs \
	tests/library/package/test_command.mjs \
	tests/library/package/test_element.mjs \
	tests/library/package/test_node.mjs
