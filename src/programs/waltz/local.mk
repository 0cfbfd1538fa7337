man_MANS += src/programs/waltz/tzaar-waltz.1
bin_PROGRAMS += tzaar-waltz
tzaar_waltz_SOURCES = src/programs/waltz/main.c
