outer_sources += \
	src/programs/tzaar/analyze.c \
	src/programs/tzaar/analyze_batch.c \
	src/programs/tzaar/analyze_batch.h \
	src/programs/tzaar/analyze_input.c \
	src/programs/tzaar/analyze_input.h \
	src/programs/tzaar/bench.c \
	src/programs/tzaar/convert.c \
	src/programs/tzaar/diagram.c \
	src/programs/tzaar/game_input.c \
	src/programs/tzaar/game_input.h \
	src/programs/tzaar/puzzles.c \
	src/programs/tzaar/review.c \
	src/programs/tzaar/review_batch.c \
	src/programs/tzaar/review_batch.h \
	src/programs/tzaar/review_input.c \
	src/programs/tzaar/review_input.h \
	src/programs/tzaar/web.c

man_MANS += src/programs/tzaar/tzaar.1
bin_PROGRAMS += tzaar
tzaar_SOURCES = src/programs/tzaar/main.c src/programs/tzaar/flags.c src/programs/tzaar/flags.h
