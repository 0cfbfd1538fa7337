core_sources += \
	src/search/alphabeta_kernel.h \
	src/search/budget.c \
	src/search/budget.h \
	src/search/deepening.c \
	src/search/deepening.h \
	src/search/levels.c \
	src/search/levels.h \
	src/search/lines.c \
	src/search/lines.h \
	src/search/mcts/backup.h \
	src/search/mcts/chance.h \
	src/search/mcts/expansion.h \
	src/search/mcts/growth.h \
	src/search/mcts/mcts_kernel.h \
	src/search/mcts/place.h \
	src/search/mcts/quad.h \
	src/search/mcts/selection.h \
	src/search/mcts/vertex.h \
	src/search/node.h \
	src/search/picker.h \
	src/search/placing/forecast.c \
	src/search/placing/forecast.h \
	src/search/placing/pattern_weights.c \
	src/search/placing/patterns.c \
	src/search/placing/patterns.h \
	src/search/placing/placing.c \
	src/search/placing/placing.h \
	src/search/pruning.h \
	src/search/ranking.h \
	src/search/sampling.c \
	src/search/sampling.h \
	src/search/searcher.c \
	src/search/searcher.h \
	src/search/solver/branches.h \
	src/search/solver/dfpn_kernel.h \
	src/search/solver/proof.h \
	src/search/table.c \
	src/search/table.h \
	src/search/threats.h \
	src/search/tuning.h \
	src/search/win_kernel.h \
	src/search/worker.c \
	src/search/worker.h

core_kernels += \
	src/search/alphabeta_kernel.c \
	src/search/mcts/mcts_kernel.c \
	src/search/solver/dfpn_kernel.c \
	src/search/win_kernel.c

EXTRA_DIST += src/search/README
