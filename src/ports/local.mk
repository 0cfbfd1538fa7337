# scripts/wasm and scripts/windows build these; make only puts them into the tarball.
EXTRA_DIST += \
	src/ports/common.mk \
	src/ports/console.c \
	src/ports/no_libevent.c \
	src/ports/streams.h \
	src/ports/wasm/build.mk \
	src/ports/wasm/decoder.c \
	src/ports/wasm/entry.c \
	src/ports/wasm/include/pthread.h \
	src/ports/wasm/posix.c \
	src/ports/wasm/posix.h \
	src/ports/windows/build.mk \
	src/ports/windows/entry.c \
	src/ports/windows/files.c \
	src/ports/windows/iconv.c \
	src/ports/windows/memory.c \
	src/ports/windows/posix.h \
	src/ports/windows/system.c
