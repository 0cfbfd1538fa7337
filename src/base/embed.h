/* Builds a file into the program, without running anything that was built. */
#ifndef TZAAR_BASE_EMBED_H
#define TZAAR_BASE_EMBED_H

/* The label is global, since link-time optimisation may part it from its users. */
#if defined(__APPLE__)
#define EMBED_START(name)                                                                          \
    ".pushsection __TEXT,__const\n.balign 64\n.globl _" name "\n.private_extern _" name "\n_" name
#define EMBED_END(name) ".byte 0\n.popsection\n"
#elif defined(_WIN32)
#define EMBED_START(name) ".section .rdata,\"dr\"\n.balign 64\n.globl " name "\n" name
#define EMBED_END(name) ".byte 0\n.text\n"
#elif defined(__wasm__)
#define EMBED_START(name)                                                                          \
    ".section .rodata." name ",\"\",@\n.balign 64\n.globl " name "\n.hidden " name "\n" name
#define EMBED_END(name) ".int8 0\n.size " name ", .-" name "\n.text\n"
#else
#define EMBED_START(name)                                                                          \
    ".pushsection .rodata\n.balign 64\n.globl " name "\n.hidden " name "\n" name
#define EMBED_END(name) ".byte 0\n.popsection\n"
#endif

/* Defines the array `name`, aligned to 64 bytes. A zero byte follows, so text is a string. `path`
 * is relative to src/. The compiler does not report the file as a dependency: name it in local.mk,
 * as one of the object file's. */
#define EMBED(name, path)                                                                          \
    __asm__(EMBED_START(#name) ":\n.incbin \"" SOURCE_FOLDER "/src/" path                          \
                               "\"\n" EMBED_END(#name));                                           \
    extern __attribute__((visibility("hidden"))) const char(name)[]

#endif
