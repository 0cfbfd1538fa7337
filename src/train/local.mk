outer_sources += \
	src/train/boards.c \
	src/train/boards.h \
	src/train/chance_fit.c \
	src/train/chance_fit.h \
	src/train/chances.c \
	src/train/chances.h \
	src/train/descent_kernel.h \
	src/train/duel.c \
	src/train/duel.h \
	src/train/equations.c \
	src/train/equations.h \
	src/train/fit.c \
	src/train/fit.h \
	src/train/floats.h \
	src/train/gradient_kernel.h \
	src/train/ladder.c \
	src/train/ladder.h \
	src/train/model.c \
	src/train/model.h \
	src/train/pattern_fit.c \
	src/train/pattern_fit.h \
	src/train/sample.c \
	src/train/sample.h \
	src/train/selfplay.c \
	src/train/selfplay.h \
	src/train/spsa.c \
	src/train/spsa.h \
	src/train/trunk_gradient.h

train_kernels += \
	src/train/descent_kernel.c \
	src/train/gradient_kernel.c

EXTRA_DIST += src/train/README
