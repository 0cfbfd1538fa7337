libsupport_a_SOURCES += tests/record/reading.c tests/record/reading.h

cmocka_tests += \
	tests/record/test_formats \
	tests/record/test_reader \
	tests/record/test_save \
	tests/record/test_sgf
tests_record_test_formats_LDADD = $(TEST_LIBS)
tests_record_test_reader_LDADD = $(TEST_LIBS)
tests_record_test_save_LDADD = $(TEST_LIBS)
tests_record_test_sgf_LDADD = $(TEST_LIBS)

EXTRA_DIST += \
	tests/record/daedalus.tbs \
	tests/record/frozen/README \
	tests/record/frozen/games.sgf \
	tests/record/frozen/positions.txt \
	tests/record/frozen/waltz.txt \
	tests/record/golem.sgf

cmocka_tests += tests/record/test_convert
tests_record_test_convert_LDADD = $(TEST_LIBS)
