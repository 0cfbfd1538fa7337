/* In place of base/memory.c, and the allocators that posix.h names. */
#include "base/memory.h"

#include <windows.h>

void *memory_reserve(size_t mebibytes, Error *error) {
    MEMORYSTATUSEX machine = {.dwLength = sizeof machine};
    GlobalMemoryStatusEx(&machine);
    size_t usable = machine.ullTotalPhys / 8 * 7 / MEBIBYTE;
    if (mebibytes > usable) {
        fail(error, "%zu MiB is more memory than this machine can give (%zu MiB)", mebibytes,
             usable);
        return NULL;
    }
    void *block =
        VirtualAlloc(NULL, mebibytes * MEBIBYTE, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!block)
        fail(error, "cannot reserve %zu MiB of memory", mebibytes);
    return block;
}

void memory_wipe(void *block, size_t bytes) {
    memset(block, 0, bytes);
}

void memory_release(void *block, size_t bytes) {
    (void)bytes;
    if (block)
        VirtualFree(block, 0, MEM_RELEASE);
}

void *windows_calloc(size_t count, size_t size) {
    size_t bytes = 0;
    void *block = __builtin_mul_overflow(count, size, &bytes) ? NULL : malloc(bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

char *windows_strdup(const char *text) {
    size_t bytes = strlen(text) + 1;
    char *copy = malloc(bytes);
    return copy ? memcpy(copy, text, bytes) : NULL;
}
