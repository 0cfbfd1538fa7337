# Compiles the engine for scripts/wasm: plain.wasm, and relaxed.wasm, whose network uses relaxed
# SIMD. They differ only in the kernels that hold the network. rules.wasm is the board of tzaar.h,
# for js/package/rules/.
include ../../src/ports/common.mk
sources = $(filter-out src/base/decoder.c src/base/thread.c,$(core)) $(program) \
	$(call c_files,ports/wasm)
objects = $(sources:.c=.o)
network_kernels = $(filter-out src/rules/% %/win_kernel.o,$(filter %_kernel.o,$(objects)))
relaxed_kernels = $(network_kernels:.o=.relaxed.o)
rules_objects = $(patsubst %.c,%.o,$(call c_files,rules) src/base/error.c src/base/random.c \
	src/library/actions.c src/library/board.c)

clang = $(CLANG) --target=wasm32-wasi -msimd128 -msign-ext -mnontrapping-fptoint
# Two of LLVM's passes slow the search: strength reduction takes the constant offsets out of loads,
# and a loop that copies vectors becomes a call of memcpy. What no search runs is made small, since
# a page must download it.
for_speed = -O3 -mllvm -disable-lsr -mllvm -disable-loop-idiom-all
optimize = $(if $(filter src/base/% src/rules/% src/eval/% src/search/%,$@),$(for_speed),-Os)
flags = $(common_flags) $(optimize) -I$(top)/src/ports/wasm/include -include ports/wasm/posix.h \
	-D_WASI_EMULATED_SIGNAL

all: plain.wasm relaxed.wasm rules.wasm

rules.wasm: $(rules_objects)
	$(clang) -mexec-model=reactor $^ -o linked-$@ \
	    -Wl,--export-dynamic,--export=malloc,--strip-debug,--stack-first
	wasm-opt -Os linked-$@ -o $@

plain.wasm: $(objects)
relaxed.wasm: $(foreach each,$(objects), \
	$(if $(filter $(each),$(network_kernels)),$(each:.o=.relaxed.o),$(each)))

# With the stack first, its overflow traps instead of overwriting the data. Addresses stay below
# 2 GiB, so that JavaScript sees none as negative.
#
# Asyncify lets the engine leave through `pause`, and come back: see js/package/worker/core.js.
# It slows every function that can lead there, so what HOT_LEAF keeps out of the search must not be
# inlined again.
plain.wasm relaxed.wasm:
	$(clang) -mexec-model=reactor $^ -o linked-$@ -lwasi-emulated-signal \
	    -Wl,--export=malloc,--strip-debug \
	    -Wl,--stack-first,-z,stack-size=2097152,--max-memory=2147483648
	wasm-opt --asyncify --pass-arg=asyncify-imports@host.pause -O2 --low-memory-unused \
	    --one-caller-inline-max-function-size 0 linked-$@ -o $@

$(sort $(objects) $(rules_objects)): %.o: $(top)/%.c $(recipes)
	@mkdir -p $(@D)
	$(clang) $(flags) -c $< -o $@

$(relaxed_kernels): %.relaxed.o: $(top)/%.c $(recipes)
	@mkdir -p $(@D)
	$(clang) $(flags) -mrelaxed-simd -c $< -o $@
