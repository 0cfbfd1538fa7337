/* What the core calls and wasi-libc does not declare. Every file is compiled with this one. */
#ifndef TZAAR_JS_PACKAGE_WASM_POSIX_H
#define TZAAR_JS_PACKAGE_WASM_POSIX_H

int fchown(int descriptor, unsigned owner, unsigned group);
int fchmod(int descriptor, unsigned mode);
#define F_DUPFD_CLOEXEC (-1) /* which fcntl refuses: no command reads standard input as a file */

/* Names a function that worker/core.js or worker/files.js gives, or one that they call. */
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

#endif
