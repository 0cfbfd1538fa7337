/* The `info` lines of `analyze` and `search_info`. */
#ifndef TZAAR_GTP_INFO_H
#define TZAAR_GTP_INFO_H

#include "base/buffer.h"
#include "search/searcher.h"

void info_write_line(Buffer *text, const Line *line, int order, uint64_t nodes);
void info_write_report(Buffer *text, const SearchReport *report);

#endif
