man_MANS += src/programs/match/tzaar-match.1
bin_PROGRAMS += tzaar-match
tzaar_match_SOURCES = src/programs/match/main.c \
	src/programs/match/flags.c src/programs/match/flags.h \
	src/programs/match/fastchess.c src/programs/match/fastchess.h

EXTRA_DIST += src/programs/match/help.txt
src/programs/match/main.$(OBJEXT): src/programs/match/help.txt
