bin_PROGRAMS += tzaar-waltz
tzaar_waltz_SOURCES = \
	src/waltz/adapter.c \
	src/waltz/adapter.h \
	src/waltz/consult.c \
	src/waltz/consult.h \
	src/waltz/main.c
