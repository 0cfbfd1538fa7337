TESTS += tests/waltz/test_adapter.sh
EXTRA_DIST += tests/waltz/test_adapter.sh
