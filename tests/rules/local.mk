libsupport_a_SOURCES += \
	tests/rules/positions.c \
	tests/rules/positions.h \
	tests/rules/reference.c \
	tests/rules/reference.h

cmocka_tests += \
	tests/rules/test_against_reference \
	tests/rules/test_perft \
	tests/rules/test_rules
tests_rules_test_against_reference_LDADD = $(TEST_LIBS)
tests_rules_test_perft_LDADD = $(TEST_LIBS)
tests_rules_test_rules_LDADD = $(TEST_LIBS)
