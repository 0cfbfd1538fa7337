/* A review's three forms. Each appends to `out`, where lack of memory shows as `failed`. */
#ifndef TZAAR_REVIEW_REPORT_H
#define TZAAR_REVIEW_REPORT_H

#include "review/review.h"

void review_write_text(const Review *review, Buffer *out);

/* One line, without its newline. */
void review_write_json(const Review *review, Buffer *out);

void review_write_page(const Review *review, Buffer *out);

#endif
