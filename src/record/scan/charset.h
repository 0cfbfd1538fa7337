/* The character set that an SGF game names in CA[]. It must be known before the game is cut out,
 * since in some sets a character's second byte looks like "]" or "\". */
#ifndef TZAAR_RECORD_SCAN_CHARSET_H
#define TZAAR_RECORD_SCAN_CHARSET_H

#include "record/scan/source.h"

typedef struct {
    char name[41];   /* empty where bytes are to be read as they are */
    iconv_t decoder; /* null if the name is empty or unknown */
    bool damaged;    /* some bytes were no character of it */
    Buffer character;
} Charset;

/* Of the game that starts at the source's next character. */
Charset charset_open(Source *source);
void charset_close(Charset *charset);

/* Takes one character, and gives it in UTF-8: empty for a mere change of state. Null at the end of
 * the file or at a zero byte. */
const char *charset_take(Charset *charset, Source *source);

#endif
