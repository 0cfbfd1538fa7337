#include "base/random.h"

#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

uint64_t random_fresh_seed(void) {
    static atomic_uint calls;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t moment = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    uint64_t caller = (uint64_t)getpid() << 32 | atomic_fetch_add(&calls, 1);
    return random_mix(random_mix(moment) ^ caller);
}
