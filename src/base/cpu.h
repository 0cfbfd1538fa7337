/* The instruction sets that perft and the search are compiled for. All give the same results. */
#ifndef TZAAR_BASE_CPU_H
#define TZAAR_BASE_CPU_H

#include <stdbool.h>

typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512, CPU_PATHS } CpuPath;

/* "portable", "avx2" or "avx512". */
const char *cpu_path_name(CpuPath path);
bool cpu_supports(CpuPath path);
CpuPath cpu_fastest_path(void);

#endif
