outer_sources += \
	src/match/background.c src/match/background.h \
	src/match/book.c src/match/book.h \
	src/match/key_map.c src/match/key_map.h \
	src/match/merge.c src/match/merge.h \
	src/match/notice.c src/match/notice.h \
	src/match/outputs.c src/match/outputs.h \
	src/match/tournament.c src/match/tournament.h \
	src/match/check/cases.c src/match/check/cases.h \
	src/match/check/compliance.c src/match/check/compliance.h \
	src/match/check/checker.c src/match/check/checker.h \
	src/match/games/adjudication.c src/match/games/adjudication.h \
	src/match/games/arbiter.c src/match/games/arbiter.h \
	src/match/games/result.h \
	src/match/games/schedule.c src/match/games/schedule.h \
	src/match/games/starts.c src/match/games/starts.h \
	src/match/page/page.c src/match/page/page.h \
	src/match/players/cache.c src/match/players/cache.h \
	src/match/players/connection.c src/match/players/connection.h \
	src/match/players/host.c src/match/players/host.h \
	src/match/players/launch.c src/match/players/launch.h \
	src/match/players/player.c src/match/players/player.h \
	src/match/players/reply.c src/match/players/reply.h \
	src/match/players/search_info.c src/match/players/search_info.h \
	src/match/records/config.c src/match/records/config.h \
	src/match/records/game_record.c src/match/records/game_record.h \
	src/match/records/pool.c src/match/records/pool.h \
	src/match/records/results.c src/match/records/results.h \
	src/match/records/sgfout.c src/match/records/sgfout.h \
	src/match/settings/engine_settings.c src/match/settings/engine_settings.h \
	src/match/settings/settings.c src/match/settings/settings.h \
	src/match/settings/time_control.c src/match/settings/time_control.h \
	src/match/settings/words.c src/match/settings/words.h \
	src/match/statistics/progress.c src/match/statistics/progress.h \
	src/match/statistics/report.c src/match/statistics/report.h \
	src/match/statistics/report_json.c \
	src/match/statistics/standings.c src/match/statistics/standings.h \
	src/match/waltz/adapter.c src/match/waltz/adapter.h \
	src/match/waltz/answer.c src/match/waltz/answer.h \
	src/match/waltz/run.c src/match/waltz/run.h

EXTRA_DIST += scripts/make-book
