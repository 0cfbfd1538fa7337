/* The rest of what the core asks of a system. */
#include "io/limits.h"
#include "ports/windows/posix.h"

#include <windows.h>

#include <bcrypt.h>

char *stpcpy(char *to, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(to, text, length + 1) + length;
}

int getentropy(void *bytes, size_t count) {
    return BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) ? -1 : 0;
}

long usable_processors(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return allowed ? __builtin_popcountll(allowed) : 1;
}
