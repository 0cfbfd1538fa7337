libtzaar_a_SOURCES += \
	src/search/action_features.h \
	src/search/alphabeta_kernel.h \
	src/search/budget.c \
	src/search/budget.h \
	src/search/census.h \
	src/search/deepening.c \
	src/search/deepening.h \
	src/search/features.h \
	src/search/forecast.c \
	src/search/forecast.h \
	src/search/glance_kernel.h \
	src/search/handwritten.h \
	src/search/intuition.c \
	src/search/intuition.h \
	src/search/judge.h \
	src/search/levels.c \
	src/search/levels.h \
	src/search/network.c \
	src/search/network.h \
	src/search/node.h \
	src/search/pattern_weights.c \
	src/search/patterns.c \
	src/search/patterns.h \
	src/search/picker.h \
	src/search/placing.c \
	src/search/placing.h \
	src/search/point_classes.h \
	src/search/policy.h \
	src/search/proof.h \
	src/search/pruning.h \
	src/search/rows.h \
	src/search/score.c \
	src/search/score.h \
	src/search/searcher.c \
	src/search/searcher.h \
	src/search/solver_kernel.h \
	src/search/stack_rows.h \
	src/search/table.c \
	src/search/table.h \
	src/search/threats.h \
	src/search/tuning.h \
	src/search/value.h \
	src/search/weights.h \
	src/search/worker.c \
	src/search/worker.h

kernels += \
	src/search/alphabeta_kernel.c \
	src/search/glance_kernel.c \
	src/search/solver_kernel.c

EXTRA_DIST += src/search/builtin.net
src/search/network.$(OBJEXT): src/search/builtin.net
