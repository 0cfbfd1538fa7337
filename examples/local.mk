
noinst_PROGRAMS += examples/minimal-engine
examples_minimal_engine_SOURCES = examples/minimal_engine.c
examples_minimal_engine_LDADD =
