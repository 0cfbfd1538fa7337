dist_man_MANS += src/programs/match/tzaar-match.1
bin_PROGRAMS += tzaar-match
tzaar_match_SOURCES = src/programs/match/main.c src/programs/match/flags.c src/programs/match/flags.h
