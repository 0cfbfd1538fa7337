core_sources += \
	src/rules/action.c \
	src/rules/action.h \
	src/rules/board.c \
	src/rules/board.h \
	src/rules/game.c \
	src/rules/game.h \
	src/rules/moves.h \
	src/rules/notation.c \
	src/rules/notation.h \
	src/rules/perft.c \
	src/rules/perft.h \
	src/rules/perft_kernel.h \
	src/rules/position.c \
	src/rules/position.h \
	src/rules/start.c \
	src/rules/start.h

core_kernels += \
	src/rules/perft_kernel.c
