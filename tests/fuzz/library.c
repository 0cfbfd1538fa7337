/* Targets for what tzaar.h takes from its caller, and for the files that a save looks into. */
#include "fuzz/targets.h"

#include "library/tzaar.h"
#include "record/replace.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

/* A line is a position, a start, a turn, "undo", or numbers: a symmetry, or one or two actions. */
static bool change_board(TzaarBoard *board, const char *line) {
    TzaarError error;
    TzaarTurn turn;
    char *rest = NULL;
    long number = strtol(line + 1, &rest, 10);
    switch (line[0]) {
    case 's':
        return tzaar_board_transform(board, (int)number);
    case '#':
        return tzaar_board_play_action(board, (TzaarAction)number, &error);
    case '+':
        turn = (TzaarTurn){(TzaarAction)number, (TzaarAction)strtol(rest, NULL, 10)};
        return tzaar_board_play_turn(board, turn, &error);
    case 'u':
        return tzaar_board_undo(board, &turn);
    default:
        if (tzaar_turn_parse(line, &turn, &error))
            return tzaar_board_play_turn(board, turn, &error);
        return tzaar_board_setup(board, line, &error) || tzaar_board_start(board, line, 1, &error);
    }
}

/* A refusal changes nothing, and a board always reads back from its text. */
void fuzz_board(const char *bytes, size_t count) {
    Buffer text = {0};
    buffer_append(&text, bytes, count + 1);
    TzaarBoard *board = tzaar_board_create();
    TzaarBoard *copy = tzaar_board_create();
    char *rest = NULL;
    for (char *line = strtok_r(text.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        uint64_t before = tzaar_board_key(board);
        assert_true(change_board(board, line) || tzaar_board_key(board) == before);
        char position[TZAAR_TEXT_SIZE];
        assert_true(tzaar_board_setup(copy, tzaar_board_position(board, position), NULL));
        assert_true(tzaar_board_key(copy) == tzaar_board_key(board));
    }
    tzaar_board_destroy(copy);
    tzaar_board_destroy(board);
    buffer_destroy(&text);
}

/* Whatever follows a game in its file, no picture replaces it. A refused save changes no file. */
void fuzz_saving(const char *bytes, size_t count) {
    static const char GAME[] =
        "(;GM[Tzaar]SU[ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1]"
        ";W[h5-h6])\n";
    Buffer file = {0};
    buffer_add(&file, GAME);
    buffer_append(&file, bytes, count);
    Path path = scratch_write_bytes("old", file.data, file.length);
    assert_false(may_replace(&(Destination){path.text, .content = CONTENT_PICTURE}, NULL));
    buffer_destroy(&file);

    path = scratch_write_bytes("old", bytes, count);
    TzaarError error;
    if (tzaar_save_records(path.text, count % 2 ? GAME : bytes, true, &error))
        return;
    file = file_contents(path.text);
    assert_int_equal(file.length, count);
    assert_true(memcmp(buffer_text(&file), bytes, count) == 0);
    buffer_destroy(&file);
}
