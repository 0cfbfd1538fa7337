#include "base/cpu.h"

#include <stddef.h>

const char *const cpu_path_names[] = {"auto", "portable", "sse4", "avx2", "avx512", NULL};

/* The features here are those that kernels.mk compiles the kernels for. */
bool cpu_supports(CpuPath path) {
#ifdef __x86_64__
    bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
    bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    if (path == CPU_SSE4)
        return sse4;
    if (path == CPU_AVX2)
        return avx2;
    if (path == CPU_AVX512)
        return avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
               __builtin_cpu_supports("avx512vnni");
#endif
    return path <= CPU_PORTABLE;
}

CpuPath cpu_fastest_path(void) {
    CpuPath path = CPU_PATHS - 1;
    while (!cpu_supports(path))
        path--;
    return path;
}
