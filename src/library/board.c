#include "library/board.h"

#include "library/actions.h"
#include "rules/notation.h"
#include "rules/numbering.h"
#include "rules/start.h"
#include "rules/symmetry.h"
#include "rules/turns.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)TZAAR_MAX_LEGAL_ACTIONS == MAX_ACTIONS &&
                   (int)TZAAR_MAX_LEGAL_TURNS == MAX_LEGAL_TURNS &&
                   (int)TZAAR_MAX_HISTORY == MAX_TURNS && TZAAR_TEXT_SIZE == sizeof(PositionText),
               "tzaar.h repeats the rules' limits");
_Static_assert((int)TZAAR_BLACK == BLACK && (int)TZAAR_TOTT == TOTT &&
                   (int)TZAAR_SECOND == PHASE_SECOND && (int)TZAAR_UNFINISHED == END_NONE,
               "tzaar.h repeats the rules' enumerations");

static TzaarBoard *allocate_board(void) {
    return aligned_alloc(_Alignof(TzaarBoard), sizeof(TzaarBoard));
}

TzaarBoard *tzaar_board_create(void) {
    TzaarBoard *board = allocate_board();
    if (board)
        tzaar_board_start(board, start_name(START_FIXED), 0, NULL);
    return board;
}

TzaarBoard *tzaar_board_copy(const TzaarBoard *board) {
    TzaarBoard *copy = allocate_board();
    size_t used = offsetof(Game, steps) + (size_t)board->game.step_count * sizeof(Step);
    return copy ? memcpy(copy, board, used) : NULL;
}

void tzaar_board_destroy(TzaarBoard *board) {
    free(board);
}

bool tzaar_board_start(TzaarBoard *board, const char *start, uint64_t seed, TzaarError *error) {
    Start kind = START_FIXED;
    if (!start_parse(start, &kind))
        return fail(own_error(error), "\"%.24s\" is not a start, such as fixed or random", start);
    Position position;
    position_start(&position, kind, seed);
    game_init(&board->game, &position);
    return true;
}

bool tzaar_board_setup(TzaarBoard *board, const char *position, TzaarError *error) {
    Position parsed;
    if (!position_parse(position, &parsed, own_error(error)))
        return false;
    game_init(&board->game, &parsed);
    return true;
}

int tzaar_board_legal_actions(const TzaarBoard *board,
                              TzaarAction actions[TZAAR_MAX_LEGAL_ACTIONS]) {
    Action own[MAX_ACTIONS];
    int count = legal_actions(&board->game.position, own);
    for (int i = 0; i < count; i++)
        actions[i] = (TzaarAction)action_number(own[i]);
    return count;
}

static void append_turn(void *context, Turn turn) {
    TzaarTurn **end = context;
    *(*end)++ = turn_numbered(turn);
}

int tzaar_board_legal_turns(const TzaarBoard *board, TzaarTurn turns[TZAAR_MAX_LEGAL_TURNS]) {
    TzaarTurn *end = turns;
    visit_legal_turns(&board->game.position, append_turn, &end);
    return (int)(end - turns);
}

bool tzaar_board_play_action(TzaarBoard *board, TzaarAction action, TzaarError *error) {
    return tzaar_board_play_turn(board, (TzaarTurn){action, TZAAR_NO_ACTION}, error);
}

bool tzaar_board_play_turn(TzaarBoard *board, TzaarTurn turn, TzaarError *error) {
    Turn own;
    return turn_of_numbers(turn, &own, own_error(error)) &&
           game_play(&board->game, own, own_error(error));
}

bool tzaar_board_undo(TzaarBoard *board, TzaarTurn *undone) {
    Game *game = &board->game;
    if (undone && game->step_count)
        *undone = turn_numbered(game->steps[game->step_count - 1].turn);
    return game_undo(game);
}

int tzaar_board_history(const TzaarBoard *board, TzaarTurn turns[TZAAR_MAX_HISTORY]) {
    PlayedTurn played[MAX_TURNS];
    int count = game_turns(&board->game, played);
    for (int i = 0; i < count; i++)
        turns[i] = turn_numbered(played[i].turn);
    return count;
}

bool tzaar_board_transform(TzaarBoard *board, int symmetry) {
    if (symmetry < 0 || symmetry >= SYMMETRIES)
        return false;
    game_transform(&board->game, symmetry);
    return true;
}

TzaarColour tzaar_board_mover(const TzaarBoard *board) {
    return (TzaarColour)board->game.position.mover;
}

TzaarPhase tzaar_board_phase(const TzaarBoard *board) {
    return (TzaarPhase)board->game.position.phase;
}

TzaarColour tzaar_board_winner(const TzaarBoard *board) {
    Outcome outcome = position_outcome(&board->game.position);
    return outcome.ending == END_NONE ? TZAAR_NOBODY : (TzaarColour)outcome.winner;
}

TzaarEnding tzaar_board_ending(const TzaarBoard *board) {
    return (TzaarEnding)position_outcome(&board->game.position).ending;
}

void tzaar_board_stacks(const TzaarBoard *board, TzaarStack stacks[TZAAR_POINTS]) {
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = board->game.position.stacks[point];
        stacks[point] = stack == EMPTY
                            ? (TzaarStack){.colour = TZAAR_NOBODY}
                            : (TzaarStack){(int8_t)stack_colour(stack), (int8_t)stack_type(stack),
                                           (int8_t)stack_height(stack)};
    }
}

int tzaar_board_count(const TzaarBoard *board, TzaarColour colour, TzaarType type) {
    if ((unsigned)colour >= COLOURS || (unsigned)type >= TYPES)
        return -1;
    return set_size(position_showing(&board->game.position, (Colour)colour, (PieceType)type));
}

uint64_t tzaar_board_key(const TzaarBoard *board) {
    return position_key(&board->game.position);
}

const char *tzaar_board_position(const TzaarBoard *board, char text[TZAAR_TEXT_SIZE]) {
    PositionText written = position_text(&board->game.position);
    return memcpy(text, written.text, strlen(written.text) + 1);
}
