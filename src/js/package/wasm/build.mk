# Compiles the core to tzaar.wasm. scripts/wasm runs this with GNU make in .build/wasm, and gives it
# VERSION. It is apart from Automake, whose configure wants the libraries of the native programs.
top = ../..
folders = base rules eval search record draw review engine gtp front/gogui js/package/wasm
sources = $(filter-out %/base/thread.c,$(shell find $(folders:%=$(top)/src/%) -name '*.c' | sort)) \
	$(top)/src/io/command_line.c
objects = $(sources:$(top)/%.c=%.o)

target = --target=wasm32-wasi -msimd128 -msign-ext -mnontrapping-fptoint
flags = -std=c11 -O3 -Wall -Wextra $(WERROR) -I$(top)/src -include js/package/wasm/posix.h \
	-D_GNU_SOURCE -DSOURCE_FOLDER='"$(top)"' -DPACKAGE_NAME='"tzaar"' \
	-DPACKAGE_VERSION='"$(VERSION)"' -DPACKAGE_STRING='"tzaar $(VERSION)"'

# Asyncify lets the engine leave through `pause`, and come back: see worker/core.js. It slows every
# function that can lead there, so what HOT_LEAF keeps out of the search must not be inlined again.
tzaar.wasm: linked.wasm
	wasm-opt --asyncify --pass-arg=asyncify-imports@host.pause -O2 --low-memory-unused \
	    --one-caller-inline-max-function-size 0 $< -o $@

# With the stack first, its overflow traps instead of overwriting the data. Addresses stay below
# 2 GiB, so that JavaScript sees none as negative.
linked.wasm: $(objects)
	clang $(target) -mexec-model=reactor $^ -o $@ -Wl,--export=malloc,--strip-debug \
	    -Wl,--stack-first,-z,stack-size=2097152,--max-memory=2147483648

$(objects): %.o: $(top)/%.c $(top)/configure.ac $(top)/src/js/package/wasm/build.mk
	@mkdir -p $(@D)
	clang $(target) $(flags) -MMD -MP -c $< -o $@

# The compiler does not report the files that base/embed.h builds in.
src/eval/network.o: $(top)/src/eval/builtin.net
-include $(objects:.o=.d)
