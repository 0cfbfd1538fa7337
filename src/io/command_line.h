/* Every program's flags: a table that says where each value goes, read by getopt_long. */
#ifndef TZAAR_IO_COMMAND_LINE_H
#define TZAAR_IO_COMMAND_LINE_H

#include "base/error.h"

#include <stdint.h>

enum { MAX_FLAGS = 64 };

typedef struct Flag Flag;

/* The flag's name is put before a failure's cause, unless that begins with it. */
typedef bool FlagReader(const Flag *flag, const char *value, Error *error);

/* A flag takes a value if it has one of `text`, `count`, `number` and `read`. */
struct Flag {
    const char *name;
    char letter; /* its short form, if any */

    /* It takes all words up to the next flag, and needs `least` of them. `read` gets each, and then
     * null. */
    bool list;
    bool early; /* it is read before all others, and even if one of them is wrong */

    bool *given;
    const char **text;
    int *count; /* from `least` to `most` */
    int least, most;
    uint64_t *number;
    FlagReader *read;
    void *target; /* for `read` */
};

typedef struct {
    const Flag *flags; /* the last has no name */
    bool one_dash;     /* -rounds is --rounds, no name may be cut short, and -x is never a value */
    bool takes_words;  /* other than flags, among them or after them */

    char **words; /* those words, once it is read */
    int word_count;
} CommandFlags;

/* argv[0] is skipped, and the rest may be reordered. It may be called again with the same argv. */
bool command_line_read(CommandFlags *line, int argc, char **argv, Error *error);

#endif
