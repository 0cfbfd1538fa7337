/* The board, drawn in plain text for `showboard`. */
#ifndef TZAAR_GTP_BOARD_TEXT_H
#define TZAAR_GTP_BOARD_TEXT_H

#include "base/buffer.h"
#include "rules/position.h"

void board_text_write(Buffer *text, const Position *position);

#endif
