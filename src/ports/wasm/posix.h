/* What the core calls and wasi-libc does not declare. Every file is compiled with this one. */
#ifndef TZAAR_PORTS_WASM_POSIX_H
#define TZAAR_PORTS_WASM_POSIX_H

int fchown(int descriptor, unsigned owner, unsigned group);
int fchmod(int descriptor, unsigned mode);

/* The port's own entry comes first, and calls this. */
#define main program_main
int program_main(int argc, char **argv);

/* Names a function that js/package/worker/ gives, or one that it calls. */
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

#endif
