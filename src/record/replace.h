/* The one rule for whether a file may be replaced. protocol/formats.md states it. */
#ifndef TZAAR_RECORD_REPLACE_H
#define TZAAR_RECORD_REPLACE_H

#include "record/record.h"

typedef enum {
    CONTENT_POSITIONS, /* in any format, and so also records without turns */
    CONTENT_GAMES,
    CONTENT_PAGE,
    CONTENT_PICTURE,
    CONTENT_JSON, /* an object, or lines of them */
    CONTENT_TEXT,
    CONTENT_NETWORK,
    CONTENT_SAMPLES,
    CONTENT_BACKUP, /* which only the board writes */
} Content;

/* A file to be written, and what it will hold. */
typedef struct {
    const char *path;
    Content content;
    uint64_t records;   /* how many games or positions that is */
    bool only_its_like; /* it then replaces no other kind of content */

    char *const *inputs; /* the files that it is made from; "-" is standard input */
    int input_count;
    /* Null if the records hold all of those files. Or else what they lack: "its other games". */
    const char *left_out;
} Destination;

/* Counts a record that is written whole, and sets `content` by it. */
void destination_add(Destination *destination, const Record *record);

/* A refusal reads "PATH: WHAT WOULD BE LOST: WHAT TO DO". */
bool may_replace(const Destination *destination, Error *error);

/* Whether lines of a log may be added to it. Takes null too. */
bool may_log_to(const char *path, Error *error);

/* Whether writing `output` would change `input`. Null or "-" is the standard stream. */
bool output_is_input(const char *output, const char *input);
bool names_standard_stream(const char *path);

#endif
