# The files that `tzaar web` serves.
BOARD_FILES = \
	src/js/board/dialogs/dialogs.css \
	src/js/board/dialogs/games.js \
	src/js/board/dialogs/help.js \
	src/js/board/dialogs/new-game.js \
	src/js/board/dialogs/open.js \
	src/js/board/dialogs/share.js \
	src/js/board/engine/http.js \
	src/js/board/engine/link.js \
	src/js/board/engine/protocol.js \
	src/js/board/engine/referee.js \
	src/js/board/engine/thinker.js \
	src/js/board/game/clock.js \
	src/js/board/game/links.js \
	src/js/board/game/narration.js \
	src/js/board/game/shelf.js \
	src/js/board/game/table.js \
	src/js/board/index.html \
	src/js/board/modes/analysis.js \
	src/js/board/modes/mover.js \
	src/js/board/modes/play.js \
	src/js/board/modes/retry.js \
	src/js/board/modes/review.js \
	src/js/board/modes/setup.js \
	src/js/board/modes/study.js \
	src/js/board/page.css \
	src/js/board/page.js \
	src/js/board/parts/commands.js \
	src/js/board/parts/cursor.js \
	src/js/board/parts/dom.js \
	src/js/board/parts/players.js \
	src/js/board/parts/pointer.js \
	src/js/board/parts/screen.js \
	src/js/board/parts/turns.js \
	src/js/board/served.js \
	src/js/board/view/board.css \
	src/js/board/view/board.js \
	src/js/board/view/graph.js \
	src/js/board/view/theme.css \
	src/js/board/view/words.js

EXTRA_DIST += \
	$(BOARD_FILES) \
	src/js/board/README \
	src/js/board/offline/build.js \
	src/js/board/offline/inside.js \
	src/js/eslint.config.js \
	src/js/package.json \
	src/js/tsconfig.json

nobase_dist_doc_DATA += protocol/guides/board.md protocol/guides/board.png
