/* libtzaar: the board game TZAAR. It has an engine, which is driven by the lines of its text
 * protocol; a board, which is the rules alone; and a reader of game records.
 *
 *     TzaarEngine *engine = tzaar_create();
 *     fputs(tzaar_command(engine, "genmove white"), stdout);
 *     tzaar_destroy(engine);
 *
 * These objects share nothing, so any number may work at once. The library never exits or prints,
 * and neither heeds nor changes the program's locale and signal handlers. See libtzaar(3). */
#ifndef TZAAR_H
#define TZAAR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The engine ---- */

/* One game, with its own clocks, options and table. */
typedef struct TzaarEngine TzaarEngine;

/* Starts at the fixed start, with the default options. Null if memory is short. */
TzaarEngine *tzaar_create(void);

/* Takes null too. No other call on this engine may be under way. */
void tzaar_destroy(TzaarEngine *engine);

/* Serves one line, and blocks until its reply is complete. The reply is framed as the protocol
 * frames it, as "= a5-a4\n\n" or "? illegal move: ...\n\n", and is "" for a line with no command.
 * It is never null, and is the engine's: valid until the next tzaar_command or tzaar_destroy.
 *
 * Any thread may call it, but while one does, another call is refused. */
const char *tzaar_command(TzaarEngine *engine, const char *line);

/* Has the command that is under way reply with the best that it has. With none, it does
 * nothing. It returns at once, and is safe from any thread and from the listener. */
void tzaar_stop(TzaarEngine *engine);

/* `line` has no newline, and is valid during the call. */
typedef void TzaarListener(void *context, const char *line);

/* The listener gets each line that `analyze` or a review streams, as soon as it is written, on the
 * thread that is in tzaar_command. The reply holds these lines too. Null removes the listener. */
void tzaar_set_listener(TzaarEngine *engine, TzaarListener *listener, void *context);

/* ---- Actions and turns ---- */

/* A function that takes one of these fails by returning false or null. It then changes nothing, and
 * writes the cause here, unless this is null. */
typedef struct {
    char text[512];
} TzaarError;

enum {
    TZAAR_POINTS = 60, /* numbered from a1 up each column to i5, without the hole */
    TZAAR_SYMMETRIES = 12,
    TZAAR_TEXT_SIZE = 208, /* room for any position or turn */

    /* Actions have fixed numbers. The moves come first, by source and then by target. */
    TZAAR_FIRST_PLACEMENT = 960, /* plus TZAAR_POINTS times the type, plus the point */
    TZAAR_PASS = 1140,
    TZAAR_ACTIONS = 1141,
    TZAAR_NO_ACTION = -1,

    TZAAR_MAX_LEGAL_ACTIONS = 181,
    TZAAR_MAX_LEGAL_TURNS = 27150,
    TZAAR_MAX_HISTORY = 120
};

typedef int16_t TzaarAction;

/* A whole turn, or either half of one. */
typedef struct {
    TzaarAction first;
    TzaarAction second; /* or TZAAR_NO_ACTION */
} TzaarTurn;

/* Reads one or two actions, as in "c3-d4,pass" or "Z@c3". */
bool tzaar_turn_parse(const char *text, TzaarTurn *turn, TzaarError *error);

/* Writes `text`, and returns it. It is empty if the turn has a number that is no action's. */
const char *tzaar_turn_text(TzaarTurn turn, char text[TZAAR_TEXT_SIZE]);

/* The points that an action leaves and lands on, or -1 where it has none. */
int tzaar_action_source(TzaarAction action);
int tzaar_action_target(TzaarAction action);

/* Symmetry S turns the board anticlockwise by S / 2 sixths. If S is odd, it then mirrors it in the
 * line through a1 and i5. Both give -1 for a number out of range. */
int tzaar_point_image(int point, int symmetry);
TzaarAction tzaar_action_image(TzaarAction action, int symmetry);

/* ---- The board ---- */

typedef enum { TZAAR_NOBODY = -1, TZAAR_WHITE, TZAAR_BLACK } TzaarColour;
typedef enum { TZAAR_TZAAR, TZAAR_TZARRA, TZAAR_TOTT } TzaarType;

/* The action that is due. The opening is White's single capture on the full board. */
typedef enum { TZAAR_PLACE, TZAAR_OPENING, TZAAR_FIRST, TZAAR_SECOND } TzaarPhase;

/* What the loser lacks. */
typedef enum {
    TZAAR_NO_TZAARS,
    TZAAR_NO_TZARRAS,
    TZAAR_NO_TOTTS,
    TZAAR_NO_CAPTURE,
    TZAAR_UNFINISHED
} TzaarEnding;

typedef struct {
    int8_t colour; /* a TzaarColour: TZAAR_NOBODY for an empty point */
    int8_t type;   /* a TzaarType */
    int8_t height;
} TzaarStack;

/* A position, and the turns that led to it. Only making one allocates memory. While one thread
 * changes a board, no other may use it. */
typedef struct TzaarBoard TzaarBoard;

/* A new board is at the fixed start. Both give null if memory is short. */
TzaarBoard *tzaar_board_create(void);
TzaarBoard *tzaar_board_copy(const TzaarBoard *board);

/* Takes null too. */
void tzaar_board_destroy(TzaarBoard *board);

/* Both begin a new game, as the commands `newgame START SEED` and `setup POSITION` do. A start that
 * is always the same ignores the seed. */
bool tzaar_board_start(TzaarBoard *board, const char *start, uint64_t seed, TzaarError *error);
bool tzaar_board_setup(TzaarBoard *board, const char *position, TzaarError *error);

/* Both return the count, which is 0 once the game is over. The order is that of the text, with the
 * pass last. Of the turns that leave one position, only the first is listed. */
int tzaar_board_legal_actions(const TzaarBoard *board,
                              TzaarAction actions[TZAAR_MAX_LEGAL_ACTIONS]);
int tzaar_board_legal_turns(const TzaarBoard *board, TzaarTurn turns[TZAAR_MAX_LEGAL_TURNS]);

/* After a lone first action, the same side is to move, in TZAAR_SECOND. */
bool tzaar_board_play_action(TzaarBoard *board, TzaarAction action, TzaarError *error);
bool tzaar_board_play_turn(TzaarBoard *board, TzaarTurn turn, TzaarError *error);

/* Takes back what one of those played, and writes it to `undone` unless that is null. False at the
 * game's start. */
bool tzaar_board_undo(TzaarBoard *board, TzaarTurn *undone);

/* The turns since the start, with their halves joined. Returns the count. */
int tzaar_board_history(const TzaarBoard *board, TzaarTurn turns[TZAAR_MAX_HISTORY]);

/* Replaces the whole game by its image. False for a symmetry out of range. */
bool tzaar_board_transform(TzaarBoard *board, int symmetry);

TzaarColour tzaar_board_mover(const TzaarBoard *board);
TzaarPhase tzaar_board_phase(const TzaarBoard *board);
TzaarColour tzaar_board_winner(const TzaarBoard *board);
TzaarEnding tzaar_board_ending(const TzaarBoard *board);
void tzaar_board_stacks(const TzaarBoard *board, TzaarStack stacks[TZAAR_POINTS]);

/* How many of a side's stacks show that type; -1 for a colour or a type out of range. */
int tzaar_board_count(const TzaarBoard *board, TzaarColour colour, TzaarType type);

/* A hash of the position, for a transposition table. */
uint64_t tzaar_board_key(const TzaarBoard *board);

/* Writes `text`, and returns it. */
const char *tzaar_board_position(const TzaarBoard *board, char text[TZAAR_TEXT_SIZE]);

/* ---- Many boards in one call, for learning ---- */

enum { TZAAR_PLANES = 10, TZAAR_GRID = 9 };

/* A position as its mover sees it. Planes 0 to 2 hold the heights of the mover's stacks, by type,
 * and 3 to 5 the opponent's. Plane 6 plus the phase holds 1 on every point. All else is 0. */
typedef struct {
    int8_t planes[TZAAR_PLANES][TZAAR_GRID][TZAAR_GRID]; /* by the x and y of notation.md */
} TzaarObservation;

typedef struct {
    bool legal[TZAAR_ACTIONS];
} TzaarMask;

/* Each array has `count` elements. One that is null is skipped. */
void tzaar_boards_observe(TzaarBoard *const *boards, size_t count, TzaarObservation *observations,
                          TzaarMask *masks, int8_t *movers);

/* Plays an action on each of these different boards, or on none. A reward is 1 if the side that
 * acted has now won, -1 if it has lost, and otherwise 0. */
bool tzaar_boards_play(TzaarBoard *const *boards, size_t count, const TzaarAction *actions,
                       int8_t *rewards, TzaarError *error);

/* ---- Records ---- */

/* Streams the games of a file in any format of formats.md. A position is a game without turns. */
typedef struct TzaarReader TzaarReader;

/* Its texts are the reader's, and are valid until the reader's next call. */
typedef struct {
    const char *sgf;    /* the whole tree, as our record */
    const char *loss;   /* what the file held and this does not, in words; mostly empty */
    TzaarColour winner; /* of the main line */
    const char *reason; /* such as "no_tzaars" or "resign"; empty if nobody has won */
} TzaarRecord;

typedef enum { TZAAR_READ_GAME, TZAAR_READ_END, TZAAR_READ_BAD } TzaarReadStatus;

/* The path must be a regular file's. The bytes must outlive the reader. */
TzaarReader *tzaar_reader_open(const char *path, TzaarError *error);
TzaarReader *tzaar_reader_open_bytes(const void *bytes, size_t count, TzaarError *error);

/* After a bad game, which `error` names, reading may go on. */
TzaarReadStatus tzaar_reader_next(TzaarReader *reader, TzaarRecord *record, TzaarError *error);

/* Takes null too. */
void tzaar_reader_close(TzaarReader *reader);

/* Replaces a file by the games of `text`, as our records, whole or not at all. `in_place` says that
 * they were read from this file: its titles then stay, and none of its games may be lost. */
bool tzaar_save_records(const char *path, const char *text, bool in_place, TzaarError *error);

#ifdef __cplusplus
}
#endif

#endif
