libtzaar_a_SOURCES += \
	src/search/action_features.h \
	src/search/alphabeta_kernel.h \
	src/search/budget.c \
	src/search/budget.h \
	src/search/census.h \
	src/search/deepening.c \
	src/search/deepening.h \
	src/search/features.h \
	src/search/handwritten.h \
	src/search/inference.h \
	src/search/judge.h \
	src/search/network.c \
	src/search/network.h \
	src/search/picker.h \
	src/search/placing.c \
	src/search/placing.h \
	src/search/score.c \
	src/search/score.h \
	src/search/searcher.c \
	src/search/searcher.h \
	src/search/table.c \
	src/search/table.h \
	src/search/threats.h \
	src/search/tuning.h \
	src/search/weights.h \
	src/search/worker.c \
	src/search/worker.h

kernels += src/search/alphabeta_kernel.c
