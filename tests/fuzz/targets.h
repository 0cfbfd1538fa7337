/* The fuzz targets. Each feeds arbitrary bytes to a parser, and asserts what must hold anyway.
 * corpus/NAME holds a target's seeds, and every input that once broke it. */
#ifndef TZAAR_FUZZ_TARGETS_H
#define TZAAR_FUZZ_TARGETS_H

#include <stddef.h>

/* A zero byte follows the input, which may hold others. */
typedef void Fuzzer(const char *bytes, size_t count);

Fuzzer fuzz_commands, fuzz_file_commands, fuzz_gogui;
Fuzzer fuzz_positions, fuzz_records, fuzz_tree_edits;
Fuzzer fuzz_board, fuzz_saving;
Fuzzer fuzz_network, fuzz_samples;
Fuzzer fuzz_daedalus_message, fuzz_match, fuzz_replies, fuzz_waltz_answer;

typedef struct {
    const char *name;
    Fuzzer *run;
} Target;

/* It ends with a null name. */
extern const Target TARGETS[];

/* Runs it on a copy of exactly the input's size, so that a sanitizer sees any read past it. */
void target_run(const Target *target, const void *bytes, size_t count);

#endif
