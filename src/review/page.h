/* A review, or many, as one web page that loads nothing else. */
#ifndef TZAAR_REVIEW_PAGE_H
#define TZAAR_REVIEW_PAGE_H

#include "base/buffer.h"

/* `json` is that of one review or of a collection. */
void review_write_page(const Buffer *json, Buffer *out);

#endif
