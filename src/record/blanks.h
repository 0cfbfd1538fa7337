/* What stands between the words of a file: blanks, line ends and # comments. */
#ifndef TZAAR_RECORD_BLANKS_H
#define TZAAR_RECORD_BLANKS_H

#include "record/source.h"

static inline bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == EOF;
}

/* Both look `ahead` of the next character, and take nothing. */
size_t look_past_blanks(Source *source, size_t ahead);
bool ends_word(Source *source, size_t ahead);

/* Takes one character; any blank but a line break comes as a space. */
int take_plain(Source *source);

/* Both stop early at a zero byte, which the caller refuses. */
void skip_line(Source *source);
void skip_blanks_and_comments(Source *source);

#endif
