#include "match/padded.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool padded_open(PaddedFile *padded, const char *path) {
    *padded = (PaddedFile){0};
    struct stat status;
    int file = !stat(path, &status) && S_ISREG(status.st_mode) ? open(path, O_RDONLY) : -1;
    if (file < 0)
        return false;
    size_t size = (size_t)status.st_size;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (text == MAP_FAILED)
        return false;
    *padded = (PaddedFile){text, size, size};
    while (padded->length && !text[padded->length - 1])
        padded->length--;
    /* UTF-16 ends in a zero too, but has more of them. */
    return padded->length < size && !memchr(text, '\0', padded->length);
}

void padded_close(PaddedFile *padded) {
    if (padded->text)
        munmap(padded->text, padded->size);
}

uint64_t padded_last_line(const PaddedFile *padded) {
    uint64_t line = 1;
    for (size_t at = 0; at < padded->length; at++)
        line += padded->text[at] == '\n';
    return line;
}
