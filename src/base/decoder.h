/* Turns the bytes of a named character set into UTF-8. This is the one user of iconv. */
#ifndef TZAAR_BASE_DECODER_H
#define TZAAR_BASE_DECODER_H

#include "base/buffer.h"

typedef struct {
    void *converter; /* null unless it is open */
    size_t unit;     /* the bytes of the shortest character */
    bool damaged;    /* some bytes were no character, and became U+FFFD */
} Decoder;

/* From the character set of that name. False if the system does not know it. */
bool decoder_open(Decoder *decoder, const char *set);
void decoder_close(Decoder *decoder);

/* Appends the text. Returns how many bytes it took, which may leave out a half character. */
size_t decoder_add(Decoder *decoder, const char *bytes, size_t count, Buffer *out);

#endif
