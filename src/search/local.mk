core_sources += \
	src/search/exact_kernel.h \
	src/search/fixed.h \
	src/search/levels.c \
	src/search/levels.h \
	src/search/mcts/backup.h \
	src/search/mcts/expand.h \
	src/search/mcts/mcts_kernel.h \
	src/search/mcts/node.h \
	src/search/mcts/packing.h \
	src/search/mcts/search.h \
	src/search/mcts/select.h \
	src/search/mcts/state.h \
	src/search/mcts/value.h \
	src/search/multipv.c \
	src/search/multipv.h \
	src/search/parameters.h \
	src/search/placing/forecast.c \
	src/search/placing/forecast.h \
	src/search/placing/pattern_weights.c \
	src/search/placing/patterns.c \
	src/search/placing/patterns.h \
	src/search/placing/placing.c \
	src/search/placing/placing.h \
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
	src/search/time.c \
	src/search/time.h \
	src/search/win_kernel.h \
	src/search/worker.c \
	src/search/worker.h

core_kernels += \
	src/search/exact_kernel.c \
	src/search/mcts/mcts_kernel.c \
	src/search/mcts/packed_kernel.c \
	src/search/solver/dfpn_kernel.c \
	src/search/win_kernel.c

EXTRA_DIST += src/search/README
