/* Finds a scoresheet's first and last line. It has no brackets, so that takes a look at each. */
#include "record/scan/blanks.h"
#include "record/scan/cut.h"
#include "record/scoresheet/scoresheet.h"

#include <string.h>

typedef struct {
    size_t end;
    bool is_last; /* the file ends there, or a game that is no scoresheet's turns starts */
    SheetLine content;
} Line;

/* A comment in braces may run over line ends, if `joins`, and may quote a position. */
static Line look_at_line(Source *source, size_t start, bool joins) {
    Line line = {.end = start, .is_last = shows_numbers(source, start)};
    bool holds_no_game = source_peek(source, start) == '#';
    int comment = 0; /* the character that opened it */
    for (int previous = '\n'; !line.is_last; line.end += !line.is_last) {
        int byte = source_peek(source, line.end);
        if (ends_line(byte) && byte != EOF && !(joins && comment == '{'))
            break;
        bool may_be_board = ends_line(previous) || (previous == ' ' && !comment);
        line.is_last =
            byte <= 0 ||
            (!holds_no_game && (shows_sgf(source, line.end) || shows_daedalus(source, line.end) ||
                                (may_be_board && shows_board(source, line.end))));
        if (!comment && (byte == '{' || byte == '#'))
            comment = byte;
        else if (comment == '{' && byte == '}')
            comment = 0;
        previous = !ends_line(byte) && ends_word(source, line.end) ? ' ' : byte;
    }
    if (line.end > start)
        line.content =
            scoresheet_classify(source->window.data + source->next + start, line.end - start);
    return line;
}

/* Turns before another game on their line are only its title. */
static bool opens_sheet(Source *source, const Line *line) {
    return line->content.opens && (!line->is_last || source_peek(source, line->end) == EOF);
}

/* The next line of turns, past any prose. If there is none, the last line that there is. */
static Line look_for_turns(Source *source, size_t ahead, bool first) {
    for (;;) {
        Line line = look_at_line(source, look_past_blanks(source, ahead), true);
        if (line.is_last || (first ? line.content.opens : line.content.continues))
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
    Line line = look_at_line(source, ahead, false);
    return opens_sheet(source, &line);
}

bool shows_board_and_turns(Source *source, size_t ahead) {
    if (!shows_board(source, ahead))
        return false;
    Line line = look_for_turns(source, look_past_position(source, ahead), true);
    return opens_sheet(source, &line);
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
        if (!line.content.continues || (counted_on && line.content.number == 1))
            return true;
        if (!keep_bytes(scanner, line.end, error))
            return false;
        if (line.is_last)
            return true;
        counted_on = (counted_on || line.content.number > 1) && !line.content.places;
    }
}
