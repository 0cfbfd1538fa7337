/* The messages of the Daedalus Game Manager: Name{payload}, one to a line. */
#ifndef TZAAR_FRONT_DAEDALUS_MESSAGE_H
#define TZAAR_FRONT_DAEDALUS_MESSAGE_H

#include "record/record.h"

#include <stddef.h>

typedef enum {
    DAEDALUS_VERSION,
    DAEDALUS_PLAYER,
    DAEDALUS_BOARD,
    DAEDALUS_YOUR_TURN,
    DAEDALUS_MOVE,
    DAEDALUS_GAME_OVER,
    DAEDALUS_IGNORED, /* chat, and any other name */
} DaedalusKind;

typedef struct {
    const char *name;
    const char *meaning; /* in words for the user */
    enum { DAEDALUS_NO_FORFEIT, DAEDALUS_WON, DAEDALUS_LOST } forfeit;
    Reason reason; /* of a forfeit */
} DaedalusEnding;

/* Each kind fills only its own field. */
typedef struct {
    Position board;
    DaedalusKind kind;
    Colour player;
    Action move;
    const DaedalusEnding *ending;
} DaedalusMessage;

typedef struct {
    char text[32];
} DaedalusLine;

/* Reads one line, without its CRLF. It may hold any bytes, and need not be terminated. */
bool daedalus_message_parse(const char *line, size_t length, DaedalusMessage *message,
                            Error *error);

/* The whole line, with its CRLF, for a move or a pass. */
DaedalusLine daedalus_move_line(Action action);

#endif
