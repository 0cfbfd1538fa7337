libsupport_a_SOURCES += tests/record/reading.c tests/record/reading.h

cmocka_tests += \
	tests/record/test_boardspace \
	tests/record/test_charsets \
	tests/record/test_convert \
	tests/record/test_formats \
	tests/record/test_gogui_records \
	tests/record/test_reader \
	tests/record/test_replace \
	tests/record/test_save \
	tests/record/test_scoresheet \
	tests/record/test_sgf \
	tests/record/test_tree
tests_record_test_boardspace_LDADD = $(TEST_LIBS)
tests_record_test_charsets_LDADD = $(TEST_LIBS)
tests_record_test_convert_LDADD = $(TEST_LIBS)
tests_record_test_formats_LDADD = $(TEST_LIBS)
tests_record_test_gogui_records_LDADD = $(TEST_LIBS)
tests_record_test_reader_LDADD = $(TEST_LIBS)
tests_record_test_replace_LDADD = $(TEST_LIBS)
tests_record_test_save_LDADD = $(TEST_LIBS)
tests_record_test_scoresheet_LDADD = $(TEST_LIBS)
tests_record_test_sgf_LDADD = $(TEST_LIBS)
tests_record_test_tree_LDADD = $(TEST_LIBS)

EXTRA_DIST += \
	tests/record/boardspace.sgf \
	tests/record/daedalus.tbs \
	tests/record/frozen/README \
	tests/record/frozen/games.sgf \
	tests/record/frozen/positions.txt \
	tests/record/frozen/trees.sgf \
	tests/record/frozen/waltz.txt \
	tests/record/gogui.sgf \
	tests/record/golem.sgf \
	tests/record/scoresheet.txt
