outer_sources += \
	src/io/address.c \
	src/io/address.h \
	src/io/command_line.c \
	src/io/command_line.h \
	src/io/channel.c \
	src/io/channel.h \
	src/io/limits.c \
	src/io/limits.h \
	src/io/listener.c \
	src/io/listener.h \
	src/io/loop.c \
	src/io/loop.h \
	src/io/pool.c \
	src/io/pool.h \
	src/io/reactor.c \
	src/io/reactor.h
include src/io/process.mk
