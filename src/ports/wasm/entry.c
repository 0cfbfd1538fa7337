/* The way in from js/package/worker/core.js, and the console's streams out to it. */
#include "eval/evaluate_kernel.h"
#include "io/limits.h"
#include "ports/streams.h"
#include "ports/wasm/posix.h"
#include "rules/start.h"

IMPORT(pause) void host_pause(bool needs_input);
IMPORT(read) int host_read(char *bytes, size_t room);
IMPORT(write) void host_write(const char *bytes, size_t count);
IMPORT(warn) void host_warn(const char *text);

/* A pause lets the host's event loop turn, which is dear. */
const Micros listening_interval = 10 * MILLISECOND;

void streams_pause(bool needs_input) {
    host_pause(needs_input);
}

int streams_read(char *bytes, size_t room) {
    return host_read(bytes, room);
}

void streams_write(const char *bytes, size_t count) {
    host_write(bytes, count);
}

void streams_warn(const char *text) {
    host_warn(text);
}

long usable_processors(void) {
    return 1;
}

/* Of the network's scores for some boards. It shows whether the host computes as it should. */
EXPORT(network_checksum) uint32_t network_checksum(void) {
    uint32_t checksum = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        Position position;
        position_start(&position, START_RANDOM, seed);
        checksum = 31 * checksum + (uint32_t)evaluate_portable(&position, (Evaluation){0});
    }
    return checksum;
}

/* Returns the exit code. It runs once for each instance, whose memory goes with it. */
EXPORT(run) int run(int argc, char **argv) {
    return program_main(argc, argv);
}
