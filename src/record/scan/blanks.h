/* What stands between the words of a file: blanks and line ends. */
#ifndef TZAAR_RECORD_SCAN_BLANKS_H
#define TZAAR_RECORD_SCAN_BLANKS_H

#include "record/scan/source.h"

static inline bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == EOF;
}

/* These look `ahead` of the next character, and take nothing. */
size_t blank_length(Source *source, size_t ahead); /* in bytes; 0 for anything else */
size_t look_past_blanks(Source *source, size_t ahead);
size_t look_past_word(Source *source, size_t ahead);
bool ends_word(Source *source, size_t ahead);

/* Takes one character; any blank but a line break comes as a space. */
int take_plain(Source *source);

#endif
