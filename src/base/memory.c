#include "base/memory.h"

#include "base/number.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef __wasm__

#include <stdlib.h>

enum { MOST_MEBIBYTES = 1024, CACHE_LINE = 64 };

void *memory_reserve(size_t mebibytes, Error *error) {
    void *block =
        mebibytes <= MOST_MEBIBYTES ? aligned_alloc(CACHE_LINE, mebibytes * MEBIBYTE) : NULL;
    if (block)
        return block;
    fail(error, "%zu MiB is more memory than WebAssembly can give here (%d MiB at most)", mebibytes,
         MOST_MEBIBYTES);
    return NULL;
}

void memory_release(void *block, size_t bytes) {
    (void)bytes;
    free(block);
}

#else

#include <sys/mman.h>
#include <unistd.h>

#define HUGE_PAGE (2 * MEBIBYTE)

/* The number in a file that holds just one; without it, no limit. */
static uint64_t limit_in_file(const char *path) {
    uint64_t limit = UINT64_MAX;
    FILE *file = fopen(path, "re");
    if (!file)
        return limit;
    char text[32];
    if (fscanf(file, "%31s", text) == 1)
        parse_unsigned(text, &limit);
    fclose(file);
    return limit;
}

/* The system promises more than it has, and kills the process that comes to touch it. */
static uint64_t memory_there_is(void) {
    static const char *const container_limits[] = {"/sys/fs/cgroup/memory.max",
                                                   "/sys/fs/cgroup/memory/memory.limit_in_bytes"};
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    for (size_t i = 0; i < sizeof container_limits / sizeof *container_limits; i++) {
        uint64_t limit = limit_in_file(container_limits[i]);
        bytes = limit < bytes ? limit : bytes;
    }
    return bytes < SIZE_MAX ? bytes : SIZE_MAX; /* 32 bits may not reach it all */
}

void *memory_reserve(size_t mebibytes, Error *error) {
    size_t usable = (size_t)(memory_there_is() / 8 * 7 / MEBIBYTE);
    if (mebibytes > usable) {
        fail(error, "%zu MiB is more memory than this machine can give (%zu MiB)", mebibytes,
             usable);
        return NULL;
    }
    size_t bytes = mebibytes * MEBIBYTE;
    char *mapped =
        mmap(NULL, bytes + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        fail(error, "cannot reserve %zu MiB of memory: %s", mebibytes, strerror(errno));
        return NULL;
    }
    /* Huge pages need an aligned block, so the ends are trimmed. */
    size_t head = -(uintptr_t)mapped % HUGE_PAGE;
    if (head)
        munmap(mapped, head);
    munmap(mapped + head + bytes, HUGE_PAGE - head);
#ifdef MADV_HUGEPAGE
    madvise(mapped + head, bytes, MADV_HUGEPAGE);
#endif
    return mapped + head;
}

void memory_release(void *block, size_t bytes) {
    if (block)
        munmap(block, bytes);
}

#endif

void memory_wipe(void *block, size_t bytes) {
#ifdef __linux__ /* elsewhere this advice keeps the contents */
    if (madvise(block, bytes, MADV_DONTNEED) == 0)
        return;
#endif
    memset(block, 0, bytes);
}
