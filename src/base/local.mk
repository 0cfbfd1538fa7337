core_sources += \
	src/base/buffer.c \
	src/base/buffer.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/cpu.c \
	src/base/cpu.h \
	src/base/thread_group.c \
	src/base/thread_group.h \
	src/base/embed.h \
	src/base/error.c \
	src/base/error.h \
	src/base/file.h \
	src/base/integer.h \
	src/base/lanes.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/number.c \
	src/base/number.h \
	src/base/queue.h \
	src/base/random.c \
	src/base/random.h \
	src/base/status.h \
	src/base/text.c \
	src/base/text.h \
	src/base/thread.c \
	src/base/thread.h
