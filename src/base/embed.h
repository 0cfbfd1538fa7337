/* Builds a file into the program, without running anything that was built. */
#ifndef TZAAR_BASE_EMBED_H
#define TZAAR_BASE_EMBED_H

#ifdef __APPLE__
#define EMBED_SECTION "__TEXT,__const"
#define EMBED_PREFIX "_"
#define EMBED_HIDDEN ".private_extern "
#else
#define EMBED_SECTION ".rodata"
#define EMBED_PREFIX ""
#define EMBED_HIDDEN ".hidden "
#endif

/* The label is global, since link-time optimisation may part it from its users. */
#define EMBED_START(name)                                                                          \
    ".pushsection " EMBED_SECTION "\n.balign 64\n"                                                 \
    ".globl " EMBED_PREFIX name "\n" EMBED_HIDDEN EMBED_PREFIX name "\n" EMBED_PREFIX name ":\n"

/* Defines the array `name`, aligned to 64 bytes. A zero byte follows, so text is a string. `path`
 * is relative to src/. The compiler does not report the file as a dependency: name it in local.mk,
 * as one of the object file's. */
#define EMBED(name, path)                                                                          \
    __asm__(EMBED_START(#name) ".incbin \"" SOURCE_FOLDER "/src/" path                             \
                               "\"\n.byte 0\n.popsection\n");                                      \
    extern __attribute__((visibility("hidden"))) const char(name)[]

#endif
