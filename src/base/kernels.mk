# Kernels are compiled once more for each vector path, and chosen at run time (cpu.h).
core_kernels =
train_kernels =
if X86_64
sse4_flags = -DPATH_SSE4 -msse4.2 -mpopcnt
avx2_flags = -DPATH_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt -mfma
avx512_flags = -DPATH_AVX512 -mavx2 -mbmi -mbmi2 -mpopcnt -mfma \
	-mavx512bw -mavx512vl -mavx512vbmi -mavx512vbmi2 -mavx512vnni

EXTRA_LIBRARIES = libsse4.a libavx2.a libavx512.a libtrainsse4.a libtrainavx2.a libtrainavx512.a
libsse4_a_SOURCES = $(core_kernels)
libsse4_a_CFLAGS = $(AM_CFLAGS) $(sse4_flags)
libavx2_a_SOURCES = $(core_kernels)
libavx2_a_CFLAGS = $(AM_CFLAGS) $(avx2_flags)
libavx512_a_SOURCES = $(core_kernels)
libavx512_a_CFLAGS = $(AM_CFLAGS) $(avx512_flags)
core_kernel_objects = $(libsse4_a_OBJECTS) $(libavx2_a_OBJECTS) $(libavx512_a_OBJECTS)

libtrainsse4_a_SOURCES = $(train_kernels)
libtrainsse4_a_CFLAGS = $(libsse4_a_CFLAGS)
libtrainavx2_a_SOURCES = $(train_kernels)
libtrainavx2_a_CFLAGS = $(libavx2_a_CFLAGS) -ffp-contract=fast
libtrainavx512_a_SOURCES = $(train_kernels)
libtrainavx512_a_CFLAGS = $(libavx512_a_CFLAGS) -ffp-contract=fast
train_kernel_objects = \
	$(libtrainsse4_a_OBJECTS) $(libtrainavx2_a_OBJECTS) $(libtrainavx512_a_OBJECTS)
endif
