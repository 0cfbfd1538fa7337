/* Finds a scoresheet's first and last line. It has no brackets, so that takes a look at each. */
#include "record/scan/blanks.h"
#include "record/scan/format.h"
#include "record/scoresheet/scoresheet.h"

#include <string.h>

enum { POSITION_WORDS = 3 };

typedef struct {
    size_t end;
    bool starts_game; /* in another format, or from a position */
    SheetLine content;
} Line;

/* A comment in braces may run over line ends, and all after a # is one too. */
static Line look_at_line(Source *source, size_t start) {
    Line line = {.end = start, .starts_game = shows_numbers(source, start)};
    bool in_braces = false;
    bool in_comment = false;
    for (bool starts_word = true; !line.starts_game; line.end++) {
        int byte = source_peek(source, line.end);
        if (byte <= 0 || (ends_line(byte) && !in_braces))
            break;
        in_comment |= byte == '#' && !in_braces && (line.end == start || starts_word);
        in_braces = !in_comment && (in_braces ? byte != '}' : byte == '{');
        line.starts_game =
            (line.end == start && in_comment)
                ? false
                : shows_sgf(source, line.end) || shows_daedalus(source, line.end) ||
                      (!in_comment && !in_braces && starts_word && shows_board(source, line.end));
        starts_word = ends_word(source, line.end);
    }
    if (!line.starts_game)
        line.content =
            scoresheet_classify(source->window.data + source->next + start, line.end - start);
    return line;
}

/* The next line of turns, past any prose; or a line that starts a game; or the end. */
static Line look_for_turns(Source *source, size_t ahead, bool first) {
    for (;;) {
        ahead = look_past_blanks(source, ahead);
        if (source_peek(source, ahead) <= 0)
            return (Line){.starts_game = true};
        Line line = look_at_line(source, ahead);
        if (line.starts_game || (first ? line.content.opens : line.content.continues))
            return line;
        ahead = line.end;
    }
}

static size_t look_past_position(Source *source, size_t ahead) {
    for (int word = 0; word < POSITION_WORDS; word++) {
        while (!ends_line(source_peek(source, ahead)) && blank_length(source, ahead))
            ahead += blank_length(source, ahead);
        if (source_peek(source, ahead) != '#')
            ahead = look_past_word(source, ahead);
    }
    return ahead;
}

bool shows_turns(Source *source, size_t ahead) {
    Line line = look_at_line(source, ahead);
    return line.content.opens;
}

bool shows_board_and_turns(Source *source, size_t ahead) {
    return shows_board(source, ahead) &&
           !look_for_turns(source, look_past_position(source, ahead), true).starts_game;
}

static bool keep_bytes(Scanner *scanner, size_t count, Error *error) {
    for (; count > 0; count--)
        if (!scanner_keep(scanner, source_take(&scanner->source), error))
            return false;
    return true;
}

/* Numbers that go back to 1 start the next game, except where the placing is over. */
bool cut_scoresheet(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    if (shows_board(source, 0) && !keep_bytes(scanner, look_past_position(source, 0), error))
        return false;
    for (bool counted_on = false;;) {
        Line line = look_for_turns(source, 0, false);
        if (line.starts_game || (counted_on && line.content.number == 1))
            return true;
        if (!keep_bytes(scanner, line.end, error))
            return false;
        counted_on = (counted_on || line.content.number > 1) && !line.content.places;
    }
}
