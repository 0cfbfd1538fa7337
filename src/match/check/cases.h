/* What `tzaar-match check` asks of an engine. */
#ifndef TZAAR_MATCH_CHECK_CASES_H
#define TZAAR_MATCH_CHECK_CASES_H

enum { MAX_EXCHANGES = 8 };

typedef enum {
    EXPECT_MATCH,      /* the whole reply, as "=ID TEXT", matches the shell pattern */
    EXPECT_TURN,       /* a legal and whole turn for the game so far */
    EXPECT_GAME,       /* likewise, of both sides until the game is over */
    EXPECT_BATCH,      /* as EXPECT_MATCH, for the last of several commands in one write */
    EXPECT_LONG_LINE,  /* as EXPECT_MATCH, with the command padded past the limit for a line */
    EXPECT_END,        /* nothing is sent, and the engine exits */
    EXPECT_END_AT_EOF, /* its input is closed, and the engine exits */
} Expectation;

typedef struct {
    const char *command;
    const char *pattern;
    Expectation expectation;
} Exchange;

typedef enum {
    FIRST,  /* without it nothing else can be checked */
    NEEDED, /* to play in a match */
    OTHER,
} Importance;

typedef struct {
    const char *title;
    Importance importance;
    const char *optional; /* a command that the engine need not have; or null */
    Exchange exchanges[MAX_EXCHANGES];
} TestCase;

/* It ends with a null title. */
extern const TestCase TEST_CASES[];

#endif
