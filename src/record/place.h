/* What a reader found in a file, and where. */
#ifndef TZAAR_RECORD_PLACE_H
#define TZAAR_RECORD_PLACE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    READ_GAME,
    READ_END,
    READ_BAD,  /* reading may go on: it gives the next game, or READ_END if it cannot */
    READ_TORN, /* as READ_BAD, for an SGF game that starts on the last line and does not end */
} ReadStatus;

/* Where a game starts. */
typedef struct {
    uint64_t game;   /* from 1 */
    uint64_t line;   /* from 1 */
    uint64_t offset; /* in bytes, unless `utf16` */
    bool utf16;      /* so our records cannot be appended to this file */
} ReadPlace;

#endif
