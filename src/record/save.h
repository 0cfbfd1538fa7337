/* Writes a file whole or not at all: beside its place first, and then renamed into it. */
#ifndef TZAAR_RECORD_SAVE_H
#define TZAAR_RECORD_SAVE_H

#include "record/record.h"

#include <stdio.h>

typedef struct {
    FILE *stream; /* write here; save_commit notices any failure */
    const char *path;
    Buffer target; /* the path, with links followed */
    Buffer draft;  /* empty for a device or a pipe, which is written directly */
    int old;       /* the file to be replaced, held open for its lock; or negative */
} Save;

/* After success, end with either save_commit or save_abandon. `path` must last until then. Errors
 * read "PATH: CAUSE". A file that a running match has locked is refused. */
bool save_begin(Save *save, const char *path, Error *error);
bool save_commit(Save *save, Error *error);
void save_abandon(Save *save);

/* Tries, without changing the file, whether it could be saved. */
bool save_check(const char *path, Error *error);

bool save_text(const char *path, const Buffer *text, Error *error);

/* Makes the record the file's only game. The file that it was loaded from keeps its titles and
 * comments, and is refused if it holds more: other games, or the record's loss. */
bool record_save(const char *path, const Record *record, Error *error);

#endif
