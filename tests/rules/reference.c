#include "rules/reference.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FOR_EACH_CELL(x, y)                                                                        \
    for (int(x) = 0; (x) < 9; (x)++)                                                               \
        for (int(y) = 0; (y) < 9; (y)++)

static bool is_point(int x, int y) {
    return abs(x - y) <= 4 && !(x == 4 && y == 4);
}

static int rows_below(int x) {
    return x > 4 ? x - 4 : 0;
}

static char owner(Cell cell) {
    return (char)(isupper(cell.letter) ? 'w' : islower(cell.letter) ? 'b' : 0);
}

static char other(char side) {
    return side == 'w' ? 'b' : 'w';
}

static char letter_of(char side, char type) {
    return (char)(side == 'w' ? type : tolower(type));
}

static int count(const Reference *game, char letter) {
    int found = 0;
    FOR_EACH_CELL(x, y)
    found += game->cells[x][y].letter == letter;
    return found;
}

static bool lacks_type(const Reference *game, char side) {
    return !count(game, letter_of(side, 'Z')) || !count(game, letter_of(side, 'R')) ||
           !count(game, letter_of(side, 'T'));
}

Reference reference_parse(const char *position) {
    Reference game = {0};
    FOR_EACH_CELL(x, y) {
        if (!is_point(x, y))
            continue;
        position += *position == '/';
        char *letter = NULL;
        int height = (int)strtol(position, &letter, 10);
        game.cells[x][y] = (Cell){*letter, height ? height : *letter != '.'};
        position = letter + 1;
    }
    game.mover = position[1];
    game.phase = position[3];
    return game;
}

void reference_print(const Reference *game, Buffer *text) {
    FOR_EACH_CELL(x, y) {
        if (x > 0 && y == 0)
            buffer_add_char(text, '/');
        if (game->cells[x][y].height > 1)
            buffer_printf(text, "%d", game->cells[x][y].height);
        if (is_point(x, y))
            buffer_add_char(text, game->cells[x][y].letter);
    }
    buffer_printf(text, " %c %c%s", game->mover, game->phase, game->phase == 'p' ? "lace" : "");
}

static bool can_move(const Reference *game, int x, int y, int to_x, int to_y) {
    int dx = to_x - x;
    int dy = to_y - y;
    Cell source = game->cells[x][y];
    Cell target = game->cells[to_x][to_y];
    if (owner(source) != game->mover || !owner(target) || (!dx && !dy) || (dx && dy && dx != dy))
        return false;
    int steps = dx ? abs(dx) : abs(dy);
    for (int step = 1; step < steps; step++)
        if (game->cells[x + dx / steps * step][y + dy / steps * step].letter != '.')
            return false;
    return owner(target) == game->mover ? game->phase == '2' : target.height <= source.height;
}

static void list_moves(const Reference *game, Buffer *text) {
    FOR_EACH_CELL(x, y)
    FOR_EACH_CELL(to_x, to_y)
    if (can_move(game, x, y, to_x, to_y))
        buffer_printf(text, "%c%d-%c%d ", 'a' + x, y + 1 - rows_below(x), 'a' + to_x,
                      to_y + 1 - rows_below(to_x));
}

static void list_placements(const Reference *game, Buffer *text, char type, int owned) {
    FOR_EACH_CELL(x, y)
    if (game->cells[x][y].letter == '.' && count(game, letter_of(game->mover, type)) < owned)
        buffer_printf(text, "%c@%c%d ", type, 'a' + x, y + 1 - rows_below(x));
}

char reference_winner(const Reference *game) {
    if (game->phase == 'p')
        return 0;
    if (lacks_type(game, 'w') || lacks_type(game, 'b'))
        return lacks_type(game, 'w') ? 'b' : 'w';
    Buffer moves = {0};
    list_moves(game, &moves);
    bool stuck = game->phase == '1' && moves.length == 0;
    buffer_destroy(&moves);
    return (char)(stuck ? other(game->mover) : 0);
}

void reference_actions(const Reference *game, Buffer *text) {
    if (game->phase == 'p') {
        list_placements(game, text, 'R', 9);
        list_placements(game, text, 'T', 15);
        list_placements(game, text, 'Z', 6);
    } else if (!reference_winner(game)) {
        list_moves(game, text);
        buffer_add(text, game->phase == '2' ? "pass " : "");
    }
}

static Cell *cell_named(Reference *game, const char *name) {
    int x = name[0] - 'a';
    return &game->cells[x][name[1] - '1' + rows_below(x)];
}

void reference_play(Reference *game, const char *action) {
    bool opening = count(game, '.') == 0;
    if (action[1] == '@') {
        *cell_named(game, action + 2) = (Cell){letter_of(game->mover, action[0]), 1};
    } else if (strcmp(action, "pass") != 0) {
        Cell *source = cell_named(game, action);
        Cell *target = cell_named(game, action + 3);
        source->height += owner(*target) == game->mover ? target->height : 0;
        *target = *source;
        *source = (Cell){'.', 0};
    }
    if (game->phase == '1' && !opening && !lacks_type(game, other(game->mover))) {
        game->phase = '2';
        return;
    }
    game->mover = other(game->mover);
    game->phase = game->phase == 'p' && count(game, '.') > 0 ? 'p' : '1';
}
