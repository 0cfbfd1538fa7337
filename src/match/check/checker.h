/* Takes an engine through test cases, one exchange at a time, with a game of its own alongside. */
#ifndef TZAAR_MATCH_CHECK_CHECKER_H
#define TZAAR_MATCH_CHECK_CHECKER_H

#include "match/check/cases.h"
#include "match/players/connection.h"
#include "rules/game.h"

/* Fill in `host` and `engine`, and leave the rest zero. */
typedef struct {
    Host *host;
    const EngineSettings *engine;
    Connection connection;
    Response response;           /* the latest */
    Buffer commands;             /* its reply to list_commands */
    char chatter[CLUE_SIZE];     /* the last line that was no reply, or empty */
    char misspelling[CLUE_SIZE]; /* of the last turn that was not canonical, or empty */
    Game game;
} Checker;

/* Says how the engine departs from the test. It is then started afresh for the next. */
bool checker_run(Checker *checker, const TestCase *test, Error *error);
void checker_destroy(Checker *checker);

#endif
