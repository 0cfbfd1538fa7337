libtzaar_a_SOURCES += \
	src/record/daedalus.h \
	src/record/openings.h \
	src/record/reader.h \
	src/record/record.h \
	src/record/save.h \
	src/record/sgf.h \
	src/record/waltz.h
