/* Cuts bytes into GTP's lines, however they are split. It knows nothing of the game. */
#ifndef TZAAR_GTP_LINES_H
#define TZAAR_GTP_LINES_H

#include "base/buffer.h"

#include <stdint.h>

enum { MAX_LINE_BYTES = 64 << 10 };

/* Start with `LineReader reader = {0};`. */
typedef struct {
    Buffer text;     /* so far, with tabs as spaces and no control bytes */
    size_t raw_size; /* as it came, but for carriage returns */
    bool after_return, has_inner_return, has_escape;
    bool complete;
    uint64_t number; /* of complete lines */
} LineReader;

/* The parts of a line. They point into the reader, until it is next given bytes. */
typedef struct {
    const char *id; /* each is "" if the line has none */
    const char *name;
    const char *arguments;
    bool too_long;
    bool has_comment;
    bool is_interrupt;     /* the comment "# interrupt" */
    bool has_inner_return; /* a sign of a file whose lines end in CR alone */
    bool has_escape;       /* of a terminal's colours or arrow keys */
} CommandLine;

/* Takes bytes up to the end of one line and returns their count. If the line is now complete,
 * line_reader_split is due. */
size_t line_reader_take(LineReader *reader, const char *bytes, size_t count);
CommandLine line_reader_split(LineReader *reader);
void line_reader_destroy(LineReader *reader);

static inline bool line_is_blank(const CommandLine *line) {
    return !*line->id && !*line->name && !line->too_long;
}

#endif
