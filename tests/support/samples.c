#include "support/samples.h"

#include <stdlib.h>

static int compare(const void *one, const void *other) {
    Micros difference = *(const Micros *)one - *(const Micros *)other;
    return (difference > 0) - (difference < 0);
}

double percentile_ms(Micros *times, int count, int percent) {
    qsort(times, (size_t)count, sizeof *times, compare);
    int rank = (count * percent + 99) / 100;
    return (double)times[rank - 1] / MILLISECOND;
}
