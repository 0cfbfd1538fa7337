# Cross-builds tzaar.exe and tzaar.dll, for scripts/windows.
include ../../src/ports/common.mk
CC = x86_64-w64-mingw32-gcc-posix

port = $(addprefix src/ports/windows/,files.c iconv.c memory.c system.c)
kernels = $(filter %_kernel.c,$(core))
paths = sse4 avx2 avx512
core_objects = $(patsubst %.c,%.o,$(filter-out src/base/memory.c,$(core)) $(port)) \
	$(foreach path,$(paths),$(kernels:%.c=%.$(path).o))
program_objects = $(program:.c=.o) src/ports/windows/entry.o
library_objects = $(patsubst %.c,%.o,$(call c_files,library))

# posix.h declares what these headers would.
absent_headers = include/iconv.h include/langinfo.h include/sys/random.h

# gcc would check formats by Microsoft's old printf, which is not the one that is linked.
flags = $(common_flags) $(optimise) -Iinclude -include ports/windows/posix.h \
	-D__USE_MINGW_ANSI_STDIO -DWIN32_LEAN_AND_MEAN -Wno-format -Wno-attributes -Wno-psabi
# While gcc writes Windows's unwind tables, it aligns the stack too little for the AVX registers that
# it spills there (its bug 54412), which is slow or crashes. No exception passes through a kernel, so
# they do without. To be safe, the assembler also makes every vector move an unaligned one.
vector_flags = -fno-asynchronous-unwind-tables -fno-unwind-tables -Wa,-muse-unaligned-vector-move
libraries = -static -s -pthread -lbcrypt -Wl,--no-insert-timestamp

# Where the engine spends no time, the compiler need not either.
optimise = -O1
$(foreach folder,base rules eval search library,src/$(folder)/%.o): optimise = -O2

all: tzaar.exe tzaar.dll

tzaar.exe: $(core_objects) $(program_objects)
	$(CC) -municode $^ -o $@ $(libraries) -Wl,--stack,8388608

tzaar.dll: $(core_objects) $(library_objects)
	echo '{ global: tzaar_*; local: *; };' >exports
	$(CC) -shared $^ -o $@ $(libraries) -Wl,--export-all-symbols,--version-script=exports \
	    -Wl,--out-implib,tzaar.lib

$(absent_headers):
	@mkdir -p $(@D) && touch $@

# The flags of each path, without Automake's condition.
kernels.mk: $(top)/src/base/kernels.mk
	grep -v '^if \|^endif' $< >$@
include kernels.mk

vpath %.c $(top)
define compile
%$(1).o: %.c $(recipes) kernels.mk | $(absent_headers)
	@mkdir -p $$(@D)
	$$(CC) $$(flags) $(2) -c $$< -o $$@
endef
$(eval $(call compile))
$(foreach path,$(paths),$(eval $(call compile,.$(path),$$($(path)_flags) $(vector_flags))))
