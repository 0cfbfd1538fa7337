noinst_PROGRAMS += examples/minimal-engine
examples_minimal_engine_SOURCES = examples/minimal_engine.c
examples_minimal_engine_LDADD =

nobase_dist_doc_DATA += \
	examples/controller.sh \
	examples/library/play.c \
	examples/library/play.py \
	examples/minimal_engine.c \
	examples/node/package.json \
	examples/node/play.js \
	examples/parallel-match.sh \
	examples/python/bot.py \
	examples/python/learn.py \
	examples/scripts/endgame.gtp \
	examples/scripts/evaluate.gtp \
	examples/scripts/first-turns.gtp \
	examples/scripts/placing.gtp

dist_bin_SCRIPTS = examples/launchers/tzaar-daedalus examples/launchers/tzaar-gogui
man_MANS += examples/launchers/tzaar-daedalus.1 examples/launchers/tzaar-gogui.1
