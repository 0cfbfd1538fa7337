# Compiles tzaar.wasm and rules.wasm, for scripts/wasm.
include ../../src/ports/common.mk
sources = $(filter-out src/base/decoder.c src/base/thread.c,$(core)) $(program) $(call c_files,ports/wasm)
objects = $(sources:.c=.o)
rules_objects = $(patsubst %.c,%.o,$(call c_files,rules) src/base/error.c src/base/random.c \
	src/library/actions.c src/library/board.c)

target = --target=wasm32-wasi -msimd128 -msign-ext -mnontrapping-fptoint
flags = $(common_flags) -O3 -I$(top)/src/ports/wasm/include -include ports/wasm/posix.h \
	-D_WASI_EMULATED_SIGNAL

all: tzaar.wasm rules.wasm

# The board of tzaar.h, for js/package/rules/.
rules.wasm: $(rules_objects)
	clang $(target) -mexec-model=reactor $^ -o linked-$@ \
	    -Wl,--export-dynamic,--export=malloc,--strip-debug,--stack-first
	wasm-opt -Os linked-$@ -o $@

# Asyncify lets the engine leave through `pause`, and come back: see js/package/worker/core.js.
# It slows every function that can lead there, so what HOT_LEAF keeps out of the search must not be
# inlined again.
tzaar.wasm: linked.wasm
	wasm-opt --asyncify --pass-arg=asyncify-imports@host.pause -O2 --low-memory-unused \
	    --one-caller-inline-max-function-size 0 $< -o $@

# With the stack first, its overflow traps instead of overwriting the data. Addresses stay below
# 2 GiB, so that JavaScript sees none as negative.
linked.wasm: $(objects)
	clang $(target) -mexec-model=reactor $^ -o $@ -lwasi-emulated-signal \
	    -Wl,--export=malloc,--strip-debug \
	    -Wl,--stack-first,-z,stack-size=2097152,--max-memory=2147483648

$(sort $(objects) $(rules_objects)): %.o: $(top)/%.c $(recipes)
	@mkdir -p $(@D)
	clang $(target) $(flags) -c $< -o $@
