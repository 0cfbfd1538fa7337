/* The instruction sets that perft and the search are compiled for. All give the same results. */
#ifndef TZAAR_BASE_CPU_H
#define TZAAR_BASE_CPU_H

#include <stdbool.h>

/* CPU_AUTO stands for the fastest that the CPU has. On arm64 and in WebAssembly the portable path
 * is the only one, and uses their own vector instructions. */
typedef enum { CPU_AUTO, CPU_PORTABLE, CPU_SSE4, CPU_AVX2, CPU_AVX512, CPU_PATHS } CpuPath;

extern const char *const cpu_path_names[]; /* ended by null */

bool cpu_supports(CpuPath path);
CpuPath cpu_fastest_path(void);

static inline CpuPath cpu_resolve(CpuPath path) {
    return path == CPU_AUTO ? cpu_fastest_path() : path;
}

/* A kernel is a source file that is compiled once for each path. It defines THIS_PATH(name); its
 * header declares ALL_PATHS(name); and a caller picks one with ON_PATH(path, name). */
#if defined(PATH_AVX512)
#define THIS_PATH(name) name##_avx512
#elif defined(PATH_AVX2)
#define THIS_PATH(name) name##_avx2
#elif defined(PATH_SSE4)
#define THIS_PATH(name) name##_sse4
#else
#define THIS_PATH(name) name##_portable
#endif

#ifdef __x86_64__
#define ALL_PATHS(name) name##_portable, name##_sse4, name##_avx2, name##_avx512
#else
#define ALL_PATHS(name) name##_portable
#endif
#define ON_PATH(path, name)                                                                        \
    ((__typeof__(name##_portable) *[]){ALL_PATHS(name)}[cpu_resolve(path) - CPU_PORTABLE])

#endif
