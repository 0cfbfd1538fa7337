outer_sources += src/io/process.c src/io/process.h
