core_sources += \
	src/draw/svg.c \
	src/draw/svg.h

outer_sources += \
	src/draw/page.c \
	src/draw/page.h

EXTRA_DIST += src/draw/dom.js src/draw/page.css src/draw/steps.html
src/draw/page.$(OBJEXT): src/draw/dom.js src/draw/page.css src/draw/steps.html \
	src/js/board/view/board.css src/js/board/view/board.js \
	src/js/board/view/graph.js src/js/board/view/theme.css src/js/board/view/words.js
