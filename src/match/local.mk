dist_man_MANS += src/match/tzaar-match.1
bin_PROGRAMS += tzaar-match
tzaar_match_SOURCES = src/match/main.c

outer_sources += \
	src/match/arbiter.c \
	src/match/arbiter.h \
	src/match/archive.c \
	src/match/archive.h \
	src/match/audition.c \
	src/match/audition.h \
	src/match/checkpoints.c \
	src/match/checkpoints.h \
	src/match/command_check.c \
	src/match/command_play.c \
	src/match/command_report.c \
	src/match/commands.h \
	src/match/engine_settings.c \
	src/match/engine_settings.h \
	src/match/hub.c \
	src/match/hub.h \
	src/match/keeper.c \
	src/match/keeper.h \
	src/match/ledger.c \
	src/match/ledger.h \
	src/match/link.c \
	src/match/link.h \
	src/match/notice.c \
	src/match/notice.h \
	src/match/padded.c \
	src/match/padded.h \
	src/match/player.c \
	src/match/player.h \
	src/match/probe.c \
	src/match/probe.h \
	src/match/progress.c \
	src/match/progress.h \
	src/match/reply.c \
	src/match/reply.h \
	src/match/report.c \
	src/match/report.h \
	src/match/report_json.c \
	src/match/roster.c \
	src/match/roster.h \
	src/match/schedule.c \
	src/match/schedule.h \
	src/match/seconds.c \
	src/match/seconds.h \
	src/match/settings.c \
	src/match/settings.h \
	src/match/standings.c \
	src/match/standings.h \
	src/match/terms.c \
	src/match/terms.h \
	src/match/wire.c \
	src/match/wire.h \
	src/match/words.c \
	src/match/words.h
