outer_sources += src/waltz/answer.c src/waltz/answer.h

dist_man_MANS += src/waltz/tzaar-waltz.1
bin_PROGRAMS += tzaar-waltz
tzaar_waltz_SOURCES = \
	src/waltz/adapter.c \
	src/waltz/adapter.h \
	src/waltz/consult.c \
	src/waltz/consult.h \
	src/waltz/main.c
