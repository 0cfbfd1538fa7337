core_sources += \
	src/rules/action.c \
	src/rules/action.h \
	src/rules/action_code.h \
	src/rules/board.c \
	src/rules/board.h \
	src/rules/game.c \
	src/rules/game.h \
	src/rules/mask_kernel.h \
	src/rules/moves.h \
	src/rules/notation.c \
	src/rules/notation.h \
	src/rules/numbering.c \
	src/rules/numbering.h \
	src/rules/perft.c \
	src/rules/perft.h \
	src/rules/perft_kernel.h \
	src/rules/pieces.c \
	src/rules/pieces.h \
	src/rules/position.c \
	src/rules/position.h \
	src/rules/start.c \
	src/rules/start.h \
	src/rules/symmetry.c \
	src/rules/symmetry.h \
	src/rules/turns.c \
	src/rules/turns.h

core_kernels += \
	src/rules/mask_kernel.c \
	src/rules/perft_kernel.c

EXTRA_DIST += src/rules/book.inc
