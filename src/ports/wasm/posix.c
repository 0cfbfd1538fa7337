/* The clock, and the calls that name a file. wasi-libc's own reach only folders that were opened
 * beforehand, and know no permissions or drive letters, so these hand each name to worker/files.js
 * as it is. */
#include "ports/wasm/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    STAT_DEVICE,
    STAT_INODE,
    STAT_MODE,
    STAT_SIZE,
    STAT_LINKS,
    STAT_OWNER,
    STAT_GROUP,
    STAT_FIELDS
};

IMPORT(milliseconds) double host_milliseconds(void);
IMPORT(isatty) int host_isatty(int descriptor);

/* Each returns 0 or an errno value. */
IMPORT(open) int host_open(const char *path, const char *how, unsigned mode, int *descriptor);
IMPORT(stat) int host_stat(const char *path_or_null, int descriptor, uint64_t fields[STAT_FIELDS]);
IMPORT(access) int host_access(const char *path, int mode);
IMPORT(readlink) int host_readlink(const char *path, char *target, size_t room);
IMPORT(fchown) int host_fchown(int descriptor, unsigned owner, unsigned group);
IMPORT(fchmod) int host_fchmod(int descriptor, unsigned mode);
IMPORT(rename) int host_rename(const char *from, const char *to);
IMPORT(unlink) int host_unlink(const char *path);

static int outcome(int failure) {
    if (failure)
        errno = failure;
    return failure ? -1 : 0;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved. */

/* The core reads only the monotonic clock, but so often that WASI's 64-bit integers, which are
 * objects in JavaScript, would swell its heap. */
int clock_gettime(clockid_t clock, struct timespec *now) {
    (void)clock;
    int64_t nanoseconds = (int64_t)(host_milliseconds() * 1e6);
    *now = (struct timespec){nanoseconds / 1000000000, (long)(nanoseconds % 1000000000)};
    return 0;
}

/* The core writes only to a file that it makes, or to a device. */
int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    unsigned mode = flags & O_CREAT ? va_arg(rest, unsigned) : 0;
    va_end(rest);
    int descriptor = -1;
    outcome(host_open(path,
                      flags & O_EXCL     ? "wx"
                      : flags & O_WRONLY ? "a"
                                         : "r",
                      mode, &descriptor));
    return descriptor;
}

/* And it opens streams only to read. */
FILE *fopen(const char *path, const char *mode) {
    int descriptor = open(path, O_RDONLY);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (!stream && descriptor >= 0)
        close(descriptor);
    return stream;
}

static int describe(const char *path_or_null, int descriptor, struct stat *status) {
    uint64_t fields[STAT_FIELDS] = {0};
    int failure = host_stat(path_or_null, descriptor, fields);
    *status = (struct stat){.st_dev = fields[STAT_DEVICE],
                            .st_ino = fields[STAT_INODE],
                            .st_mode = (mode_t)fields[STAT_MODE],
                            .st_size = (off_t)fields[STAT_SIZE],
                            .st_nlink = fields[STAT_LINKS],
                            .st_uid = (uid_t)fields[STAT_OWNER],
                            .st_gid = (gid_t)fields[STAT_GROUP]};
    return outcome(failure);
}

int stat(const char *path, struct stat *status) {
    return describe(path, -1, status);
}

int fstat(int descriptor, struct stat *status) {
    return describe(NULL, descriptor, status);
}

int isatty(int descriptor) {
    return host_isatty(descriptor);
}

int access(const char *path, int mode) {
    return outcome(host_access(path, mode));
}

ssize_t readlink(const char *path, char *target, size_t room) {
    return outcome(host_readlink(path, target, room)) ? -1 : (ssize_t)strlen(target);
}

int fchown(int descriptor, unsigned owner, unsigned group) {
    return outcome(host_fchown(descriptor, owner, group));
}

int fchmod(int descriptor, unsigned mode) {
    return outcome(host_fchmod(descriptor, mode));
}

int rename(const char *from, const char *to) {
    return outcome(host_rename(from, to));
}

int unlink(const char *path) {
    return outcome(host_unlink(path));
}

/* Node cannot lock a file. */
int flock(int descriptor, int operation) {
    (void)descriptor, (void)operation;
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
