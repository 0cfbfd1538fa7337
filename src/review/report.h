/* The forms of a review, and of many. Each appends to `out`, where lack of memory shows as
 * `failed`. Only JSON takes a review that was stopped. */
#ifndef TZAAR_REVIEW_REPORT_H
#define TZAAR_REVIEW_REPORT_H

#include "review/summary.h"

void review_write_text(const Review *review, Buffer *out);
void collection_write_text(const Collection *collection, Buffer *out);

/* One line, without its newline. */
void review_write_json(const Review *review, Buffer *out);
void collection_write_json(const Collection *collection, Buffer *out);

/* Adds comments and variations to the record that was reviewed, in place of an earlier review's
 * comments. */
bool review_annotate(const Review *review, Record *record, Error *error);

#endif
