# The files that `tzaar web` serves.
BOARD_FILES = \
	src/js/board/dialogs/dialogs.css \
	src/js/board/dialogs/games.js \
	src/js/board/dialogs/help.js \
	src/js/board/dialogs/new-game.js \
	src/js/board/dialogs/open.js \
	src/js/board/dialogs/progress.js \
	src/js/board/dialogs/question.js \
	src/js/board/dialogs/share.js \
	src/js/board/engine/connection.js \
	src/js/board/engine/http.js \
	src/js/board/engine/protocol.js \
	src/js/board/engine/record-session.js \
	src/js/board/engine/scale.js \
	src/js/board/engine/search-session.js \
	src/js/board/game/clocks.js \
	src/js/board/game/exercise.js \
	src/js/board/game/links.js \
	src/js/board/game/narration.js \
	src/js/board/game/rating.js \
	src/js/board/game/tab.js \
	src/js/board/game/weaknesses.js \
	src/js/board/index.html \
	src/js/board/modes/analysis.js \
	src/js/board/modes/computer.js \
	src/js/board/modes/move-input.js \
	src/js/board/modes/play.js \
	src/js/board/modes/puzzles.js \
	src/js/board/modes/retry.js \
	src/js/board/modes/review.js \
	src/js/board/modes/setup.js \
	src/js/board/modes/study.js \
	src/js/board/page.css \
	src/js/board/page.js \
	src/js/board/parts/commands.js \
	src/js/board/parts/forms.js \
	src/js/board/parts/screen.js \
	src/js/board/parts/turns.js \
	src/js/board/puzzles.jsonl \
	src/js/board/served.js \
	src/js/board/storage/backup.js \
	src/js/board/storage/games.js \
	src/js/board/storage/release-0.2.js \
	src/js/board/storage/storage.js \
	src/js/board/storage/views.js

EXTRA_DIST += \
	$(BOARD_FILES) \
	src/js/board/README \
	src/js/board/offline/build.js \
	src/js/board/offline/built-in.d.ts \
	src/js/board/offline/icon.png \
	src/js/board/offline/inside.js \
	src/js/board/offline/manifest.json \
	src/js/board/offline/service-worker.js \
	src/js/eslint.config.js \
	src/js/package.json \
	src/js/tsconfig.json

nobase_dist_doc_DATA += protocol/guides/board.md protocol/guides/board.png
