/* The instruction sets that perft and the search are compiled for. All give the same results. */
#ifndef TZAAR_BASE_CPU_H
#define TZAAR_BASE_CPU_H

#include <stdbool.h>

typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512, CPU_PATHS } CpuPath;

/* "portable", "avx2" or "avx512". */
const char *cpu_path_name(CpuPath path);
bool cpu_supports(CpuPath path);
CpuPath cpu_fastest_path(void);

/* A kernel is a source file that is compiled once for each path. It defines THIS_PATH(name); its
 * header declares ALL_PATHS(name); and a caller picks one with ON_PATH(path, name). */
#if defined(PATH_AVX512)
#define THIS_PATH(name) name##_avx512
#elif defined(PATH_AVX2)
#define THIS_PATH(name) name##_avx2
#else
#define THIS_PATH(name) name##_portable
#endif

#ifdef __x86_64__
#define ALL_PATHS(name) name##_portable, name##_avx2, name##_avx512
#define ON_PATH(path, name)                                                                        \
    ((path) == CPU_AVX512 ? name##_avx512 : (path) == CPU_AVX2 ? name##_avx2 : name##_portable)
#else
#define ALL_PATHS(name) name##_portable
#define ON_PATH(path, name) ((void)(path), name##_portable)
#endif

#endif
