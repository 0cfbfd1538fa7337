# Kernels are compiled once more for each vector path, and chosen at run time (cpu.h).
core_kernels =
train_kernels =
if X86_64
avx2_flags = -DPATH_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt -mfma
avx512_flags = -DPATH_AVX512 -mavx2 -mbmi -mbmi2 -mpopcnt -mfma \
	-mavx512bw -mavx512vl -mavx512vbmi -mavx512vbmi2 -mavx512vnni

EXTRA_LIBRARIES = libavx2.a libavx512.a libtrainavx2.a libtrainavx512.a
libavx2_a_SOURCES = $(core_kernels)
libavx2_a_CFLAGS = $(AM_CFLAGS) $(avx2_flags)
libavx512_a_SOURCES = $(core_kernels)
libavx512_a_CFLAGS = $(AM_CFLAGS) $(avx512_flags)
core_kernel_objects = $(libavx2_a_OBJECTS) $(libavx512_a_OBJECTS)

libtrainavx2_a_SOURCES = $(train_kernels)
libtrainavx2_a_CFLAGS = $(libavx2_a_CFLAGS)
libtrainavx512_a_SOURCES = $(train_kernels)
libtrainavx512_a_CFLAGS = $(libavx512_a_CFLAGS)
train_kernel_objects = $(libtrainavx2_a_OBJECTS) $(libtrainavx512_a_OBJECTS)
endif
