/* Writes a file whole or not at all: beside its place first, and then renamed into it. Every writer
 * comes through here, and so obeys record/replace.h. */
#ifndef TZAAR_RECORD_SAVE_H
#define TZAAR_RECORD_SAVE_H

#include "record/replace.h"

typedef struct {
    const Destination *destination;
    int descriptor;
    int failure;   /* the errno of the first write that failed, or 0 */
    Buffer target; /* the path, with links followed */
    Buffer draft;  /* empty for a device or a pipe, which is written directly */
    int old;       /* the file to be replaced, held open for its lock; or negative */
} Save;

/* A destination without a path is standard output. It must last until save_commit or save_abandon,
 * one of which is due after success. Its content is first looked at by save_commit, so records may
 * be counted as they are written. Errors read "PATH: CAUSE". */
bool save_begin(Save *save, const Destination *destination, Error *error);
void save_write(Save *save, const Buffer *text);
bool save_commit(Save *save, Error *error);
void save_abandon(Save *save);

/* Tries, without changing the file, whether it could be saved. */
bool save_check(const Destination *destination, Error *error);

/* Begins, writes and commits. */
bool save_text(const Destination *destination, const Buffer *text, Error *error);

/* Makes the record the file's only game. The file that it was loaded from keeps its titles. */
bool record_save(const char *path, const Record *record, Error *error);

#endif
