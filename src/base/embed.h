/* Builds a file into the program, without running anything that was built. */
#ifndef TZAAR_BASE_EMBED_H
#define TZAAR_BASE_EMBED_H

#ifdef __APPLE__
#define EMBED_SECTION "__TEXT,__const"
#define EMBED_PREFIX "_"
#else
#define EMBED_SECTION ".rodata"
#define EMBED_PREFIX ""
#endif

/* Defines the array `name`, aligned to 64 bytes, which stops at `name_end`. A zero byte follows, so
 * text is a string. `path` is relative to src/. The compiler does not report the file as a
 * dependency: name it in local.mk, as one of the object file's. */
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection " EMBED_SECTION "\n"                                                     \
            ".balign 64\n" EMBED_PREFIX #name ":\n"                                                \
            ".incbin \"" path "\"\n" EMBED_PREFIX #name "_end:\n"                                  \
            ".byte 0\n"                                                                            \
            ".popsection\n");                                                                      \
    extern __attribute__((visibility("hidden"))) const char(name)[], name##_end[]

#endif
