#include "base/random.h"

#include "base/clock.h"

#include <sys/random.h>
#include <unistd.h>

uint64_t random_fresh_seed(void) {
    uint64_t seed = 0;
    return getentropy(&seed, sizeof seed) == 0 ? seed : random_mix((uint64_t)clock_now());
}
