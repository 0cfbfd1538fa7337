/* The `info` lines of `analyze` and `search_info`, and the `progress` lines of `review`. */
#ifndef TZAAR_GTP_INFO_H
#define TZAAR_GTP_INFO_H

#include "base/buffer.h"
#include "engine/task.h"

/* `rating` is 0 for none. */
void info_write_line(Buffer *text, const Line *line, int order, uint64_t nodes, int rating);
void info_write_report(Buffer *text, const SearchReport *report);
void info_write_progress(Buffer *text, const Progress *progress);

#endif
