# The parts that both the app and the reports are made of.
VIEWER_FILES = \
	src/js/viewer/chart.js \
	src/js/viewer/commands.js \
	src/js/viewer/players.js \
	src/js/viewer/review.js \
	src/js/viewer/theme.css \
	src/js/viewer/turns.js \
	src/js/viewer/viewer.css \
	src/js/viewer/words.js

EXTRA_DIST += \
	$(VIEWER_FILES) \
	src/js/README \
	src/js/viewer/built-in.d.ts \
	src/js/viewer/game.css \
	src/js/viewer/game.js \
	src/js/viewer/viewer.js
