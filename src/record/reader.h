/* Streams the games of a file in any format that we read, in flat memory. A position counts as a
 * game without turns. Errors read "FILE: game 2 (line 2): turn 7: CAUSE". */
#ifndef TZAAR_RECORD_READER_H
#define TZAAR_RECORD_READER_H

#include "record/place.h"
#include "record/record.h"

typedef struct RecordReader RecordReader;

/* Each gives null, with the cause, on failure. The first takes "-" as standard input, and the
 * second refuses pipes and devices, which could block for ever. `path`, `name` and `bytes` must
 * outlive the reader. */
RecordReader *reader_open(const char *path, Error *error);
RecordReader *reader_open_regular(const char *path, Error *error);
RecordReader *reader_open_bytes(const char *name, const void *bytes, size_t count, Error *error);
void reader_close(RecordReader *reader);

/* From now on, what stands between the games is appended to `asides`, as lines of # comments. */
void reader_keep_asides(RecordReader *reader, Buffer *asides);

/* Tells of the titles and other prose that were skipped so far; false if there were none. */
bool reader_tell_titles(const RecordReader *reader, Error *note);

/* Replaces `record` with the next game. If that has a `loss`, it names the file and the game.
 * A file of nothing but white space and # comments gives READ_END at once; other text without a
 * game is READ_BAD. */
ReadStatus reader_next(RecordReader *reader, Record *record, Error *error);

/* Of the game that reader_next last gave or refused. */
ReadPlace reader_place(const RecordReader *reader);

/* Puts the file and that game before the cause in `error`, and returns false. */
bool reader_blame(const RecordReader *reader, Error *error);

/* Reads game `number`, from 1, of a new reader. The games before it need not be legal. */
bool reader_find(RecordReader *reader, uint64_t number, Record *record, Error *error);

/* The same, but a fault after the first `turns` turns is only the record's loss. */
bool reader_find_opening(RecordReader *reader, uint64_t number, int turns, Record *record,
                         Error *error);

/* Those two on a regular file, which becomes the record's origin. On failure `record` holds nothing
 * of use, but must still be destroyed. */
bool record_load(const char *path, uint64_t number, Record *record, Error *error);
bool record_load_opening(const char *path, uint64_t number, int turns, Record *record,
                         Error *error);

#endif
