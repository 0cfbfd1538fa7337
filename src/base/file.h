/* Open files. */
#ifndef TZAAR_BASE_FILE_H
#define TZAAR_BASE_FILE_H

#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>

/* Whether two names, or a name and a stream, lead to one file. */
static inline bool file_is_same(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static inline bool file_is_open_as(const struct stat *file, int descriptor) {
    struct stat opened;
    return fstat(descriptor, &opened) == 0 && file_is_same(file, &opened);
}

#ifndef FOLDER_SEPARATORS /* a port may have more */
#define FOLDER_SEPARATORS "/"
#endif

/* Of the part of a path that names its folder, with the last separator. */
static inline size_t folder_length(const char *path) {
    size_t length = strlen(path);
    while (length && !strchr(FOLDER_SEPARATORS, path[length - 1]))
        length--;
    return length;
}

#endif
