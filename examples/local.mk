
noinst_PROGRAMS += examples/minimal-engine
examples_minimal_engine_SOURCES = examples/minimal_engine.c
examples_minimal_engine_LDADD =

EXTRA_DIST += \
	examples/controller.sh \
	examples/parallel-match.sh \
	examples/scripts/endgame.gtp \
	examples/scripts/evaluate.gtp \
	examples/scripts/first-turns.gtp \
	examples/scripts/placing.gtp
