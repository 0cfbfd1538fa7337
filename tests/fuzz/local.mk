libsupport_a_SOURCES += \
	tests/fuzz/commands.c \
	tests/fuzz/files.c \
	tests/fuzz/learning.c \
	tests/fuzz/library.c \
	tests/fuzz/peers.c \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h

cmocka_tests += tests/fuzz/test_corpus tests/fuzz/test_soak
tests_fuzz_test_corpus_LDADD = $(TEST_LIBS)
tests_fuzz_test_soak_LDADD = $(TEST_LIBS)

# Only scripts/fuzz builds it, as it needs clang.
EXTRA_PROGRAMS = tests/fuzz/fuzzer
tests_fuzz_fuzzer_LDADD = $(TEST_LIBS)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer

EXTRA_DIST += tests/fuzz/corpus
