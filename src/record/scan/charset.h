/* The character set that an SGF game names in CA[]. It must be known before the game is cut out,
 * since in some sets a character's second byte looks like "]" or "\". */
#ifndef TZAAR_RECORD_SCAN_CHARSET_H
#define TZAAR_RECORD_SCAN_CHARSET_H

#include "record/scan/source.h"

typedef struct {
    char name[41]; /* empty where bytes are to be read as they are */
} Charset;

/* Of the game that starts at the source's next character. */
Charset charset_named(Source *source);

#endif
