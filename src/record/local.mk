core_sources += \
	src/record/blanks.c \
	src/record/blanks.h \
	src/record/daedalus.c \
	src/record/daedalus.h \
	src/record/format.c \
	src/record/format.h \
	src/record/golem.c \
	src/record/golem.h \
	src/record/openings.c \
	src/record/openings.h \
	src/record/reader.c \
	src/record/reader.h \
	src/record/record.c \
	src/record/record.h \
	src/record/save.c \
	src/record/save.h \
	src/record/scanner.c \
	src/record/scanner.h \
	src/record/sgf.h \
	src/record/sgf_parse.c \
	src/record/sgf_tree.c \
	src/record/sgf_tree.h \
	src/record/sgf_write.c \
	src/record/source.c \
	src/record/source.h \
	src/record/waltz.c \
	src/record/waltz.h
