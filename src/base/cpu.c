#include "base/cpu.h"

#include <stddef.h>

const char *const cpu_path_names[] = {"auto", "portable", "avx2", "avx512", NULL};

/* The features here are those that Makefile.am compiles the kernels for. */
bool cpu_supports(CpuPath path) {
#ifdef __x86_64__
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
                __builtin_cpu_supports("fma");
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
    if (cpu_supports(CPU_AVX512))
        return CPU_AVX512;
    return cpu_supports(CPU_AVX2) ? CPU_AVX2 : CPU_PORTABLE;
}
