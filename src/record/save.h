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
} Save;

/* After success, end with either save_commit or save_abandon. `path` must last until then. Errors
 * read "PATH: CAUSE". */
bool save_begin(Save *save, const char *path, Error *error);
bool save_commit(Save *save, Error *error);
void save_abandon(Save *save);

/* Tries, without changing the file, whether it could be saved. */
bool save_check(const char *path, Error *error);

bool save_text(const char *path, const Buffer *text, Error *error);

/* Makes the record the file's only line. */
bool record_save(const char *path, const Record *record, Error *error);

#endif
