ELEMENT_FILES = \
	src/js/element/board.js \
	src/js/element/cursor.js \
	src/js/element/dom.js \
	src/js/element/drawing.js \
	src/js/element/piece.js \
	src/js/element/pointer.js \
	src/js/element/position.js \
	src/js/element/style.js

EXTRA_DIST += $(ELEMENT_FILES) src/js/element/types.d.ts
