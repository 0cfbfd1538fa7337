/* The words of a scoresheet. */
#ifndef TZAAR_RECORD_SCORESHEET_WORDS_H
#define TZAAR_RECORD_SCORESHEET_WORDS_H

#include "record/result.h"
#include "rules/notation.h"

#include <stddef.h>

typedef enum {
    WORD_END, /* of the line */
    WORD_NUMBER,
    WORD_COLOUR,
    WORD_ACTION, /* by its shape: it may yet name no point */
    WORD_MARK,   /* such as "!" or "??" */
    WORD_COMMENT,
    WORD_UNCLOSED, /* a comment that lacks its end, up to that of the line */
    WORD_RESIGN,
    WORD_RESULT,
    WORD_OTHER,
} SheetWordKind;

typedef struct {
    SheetWordKind kind;
    const char *text;
    size_t length;
    ShortText plain; /* its start, in ASCII; an action without the spaces within it */
} SheetWord;

/* Takes the next word of a line of UTF-8. A comment in braces may go on past the line's end. */
SheetWord sheet_next_word(const char **text);

#endif
