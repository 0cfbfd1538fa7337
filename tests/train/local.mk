cmocka_tests += \
	tests/train/test_gradients \
	tests/train/test_learning \
	tests/train/test_samples
tests_train_test_gradients_LDADD = $(TEST_LIBS)
tests_train_test_learning_LDADD = $(TEST_LIBS)
tests_train_test_samples_LDADD = $(TEST_LIBS)

# Built with the tests, and run by scripts/bench habits.
cmocka_helpers += tests/train/measure_habits
tests_train_measure_habits_LDADD = $(TEST_LIBS)

TESTS += tests/train/test_loop.sh
EXTRA_DIST += tests/train/frozen/0.1.samples tests/train/frozen/tree.samples \
	tests/train/test_loop.sh
