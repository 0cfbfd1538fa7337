/* Our own record, SGF, and the dialects of it that other programs write. */
#ifndef TZAAR_RECORD_SGF_H
#define TZAAR_RECORD_SGF_H

#include "record/record.h"

enum { MAX_GAME_MIB = 1, MAX_GAME_BYTES = MAX_GAME_MIB << 20 };
enum { MAX_NESTING = 200, MAX_PROPERTY_NAME = 32 };

/* Appends the whole tree, without a last newline. That is one line unless a comment has line
 * breaks. Lack of memory shows in `out->failed`. */
void sgf_write(const Record *record, Buffer *out);

/* Fails where the text is past the limit of one game, and so could not be read again. */
bool sgf_write_checked(const Record *record, Buffer *out, Error *error);

/* Reads one game tree. A faulty variation is only the record's loss. After a fault in the main
 * line, the record holds the turns before it, or else has no root. */
bool sgf_parse(const char *text, Record *record, Error *error);

#endif
