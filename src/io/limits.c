#include "io/limits.h"

#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

long file_allow_open(long wanted) {
    rlim_t needed = (rlim_t)wanted;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return wanted;
    struct rlimit raised = {limit.rlim_max < needed ? limit.rlim_max : needed, limit.rlim_max};
    return (long)(setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur);
}

void file_limit_open(long most) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur > (rlim_t)most)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){(rlim_t)most, limit.rlim_max});
}

/* The file holds "QUOTA PERIOD", or "max PERIOD". Returns 0 for no quota. */
static long processor_quota(void) {
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "re");
    if (!file)
        return 0;
    char line[64];
    bool has_line = fgets(line, sizeof line, file);
    fclose(file);
    char *rest = NULL;
    long quota = strtol(has_line ? line : "", &rest, 10);
    long period = strtol(rest, NULL, 10);
    return quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
}

long usable_processors(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    long quota = processor_quota();
    return quota && quota < count ? quota : count < 1 ? 1 : count;
}
