/* Our own record: SGF, one game a line. */
#ifndef TZAAR_RECORD_SGF_H
#define TZAAR_RECORD_SGF_H

#include "record/record.h"

/* Appends one line, without its newline. Lack of memory shows in `out->failed`. */
void sgf_write(const Record *record, Buffer *out);

/* Reads one game tree, in our dialect or Little Golem's, into a record without properties. */
bool sgf_parse(const char *text, Record *record, Error *error);

#endif
