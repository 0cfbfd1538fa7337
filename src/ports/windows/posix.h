/* The part of POSIX that the core calls, for mingw-w64. Every file is compiled with this one. Where
 * Windows has a function of the same name that will not do, a macro turns the call to ours. */
#ifndef TZAAR_PORTS_WINDOWS_POSIX_H
#define TZAAR_PORTS_WINDOWS_POSIX_H

#include <fcntl.h>
#include <locale.h>
#include <malloc.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The port's own entry comes first, and calls this. */
#define main program_main
int program_main(int argc, char **argv);

/* The names of old C libraries that the core uses for something else. */
#define tell core_tell

/* memory.c. An aligned block needs a `free` of its own here, so every block is an aligned one. */
#define aligned_alloc(alignment, size) _aligned_malloc(size, alignment)
#define malloc(size) _aligned_malloc(size, 16)
#define realloc(block, size) _aligned_realloc(block, size, 16)
#define calloc windows_calloc
#define strdup windows_strdup
#define free _aligned_free
void *windows_calloc(size_t count, size_t size);
char *windows_strdup(const char *text);

/* files.c. Names are UTF-8, bytes are not translated, and a file is known by its volume and id. */
#undef stat
#undef fstat
#define stat windows_stat
#define fstat windows_fstat
#define open windows_open
#define fopen windows_fopen
#define access windows_access
#define rename windows_rename
#define unlink windows_unlink
#define isatty windows_isatty
#define fsync _commit
#define strerror windows_strerror
struct stat {
    uint64_t st_dev, st_ino, st_size;
    unsigned st_mode, st_nlink, st_uid, st_gid;
};
int stat(const char *path, struct stat *status);
int fstat(int descriptor, struct stat *status);
int open(const char *path, int flags, ...);
FILE *fopen(const char *path, const char *mode);
int access(const char *path, int mode);
int rename(const char *from, const char *to);
int unlink(const char *path);
int isatty(int descriptor);
const char *strerror(int cause);
ssize_t readlink(const char *path, char *target, size_t room);
#define FOLDER_SEPARATORS "/\\:"
#define O_CLOEXEC _O_NOINHERIT
#define O_NONBLOCK 0
#define O_NOCTTY 0

/* Nothing to do. `rename` carries the owner and permissions over, and refuses a file in use. */
static inline int windows_nothing(int descriptor) {
    (void)descriptor;
    return 0;
}
#define fchown(descriptor, owner, group) windows_nothing(descriptor)
#define fchmod(descriptor, mode) windows_nothing(descriptor)
#define flock(descriptor, operation) windows_nothing(descriptor)
#define fcntl(descriptor, command, value) windows_nothing(descriptor)

/* Nor here. msvcrt.dll has no locale for one thread, and few programs share its locale with us:
 * those built with Visual C++, and Python, have another C library. */
typedef void *locale_t;
static inline locale_t uselocale(locale_t locale) {
    return locale;
}
#define newlocale(parts, name, base) ((locale_t)(name))
#define freelocale(locale) ((void)(locale))

/* iconv.c */
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t decoder, char **bytes, size_t *count, char **out, size_t *room);
int iconv_close(iconv_t decoder);

/* system.c */
#define SIGPIPE 0
#define SIGXFSZ 0
#define signal(number, handler) ((number) ? (void)signal(number, handler) : (void)0)
#define nl_langinfo(item) (localeconv()->decimal_point)
#define stpcpy windows_stpcpy
char *stpcpy(char *to, const char *text);
int getentropy(void *bytes, size_t count);

#endif
