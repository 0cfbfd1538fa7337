#include "record/scan/format.h"

#include "record/daedalus.h"
#include "record/scan/blanks.h"
#include "record/scoresheet/scoresheet.h"
#include "record/sgf.h"
#include "record/waltz.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <string.h>

static bool refuse_fragment(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    source->mark_line = 0;
    while (!ends_line(source_peek(source, 0)) && source_peek(source, 0) != '\0')
        source_take(source);
    return fail(error, "this is part of a game whose start is missing");
}

static bool cut_position(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    bool has_board = shows_board(source, 0);
    while (!ends_line(source_peek(source, 0)) && source_peek(source, 0) != '#')
        if (!scanner_keep(scanner, take_plain(source), error))
            return false;
    return has_board || fail(error, "this is neither a position nor a # comment");
}

static bool cut_numbers(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    for (int count = 0; count < WALTZ_NUMBERS; count++) {
        scanner_skip_blanks_and_comments(scanner);
        while (!ends_word(source, 0))
            if (!scanner_keep(scanner, source_take(source), error))
                return false;
        if (!scanner_keep(scanner, ' ', error))
            return false;
    }
    return true;
}

static bool parse_position(const char *text, Position *position, Error *error) {
    Buffer clean = {0};
    text_add_clean(&clean, text);
    bool parsed = position_parse(buffer_text(&clean), position, error);
    buffer_destroy(&clean);
    return parsed;
}

#define LINE_ENDS "\r\n"

static const Format FORMATS[] = {
    {NULL, shows_sgf, cut_sgf, sgf_parse, .may_be_torn = true, .may_be_wrapped = true},
    {NULL, shows_daedalus, cut_braces, NULL, daedalus_parse_board, .may_be_wrapped = true},
    {LINE_ENDS, shows_numbers, cut_numbers, .parse_position = waltz_parse},
    {WHITE_SPACE, shows_board_and_turns, cut_scoresheet, .parse_game = scoresheet_parse},
    {WHITE_SPACE, shows_board, cut_position, NULL, parse_position, .is_one_line = true},
    {NULL, shows_fragment, .cut = refuse_fragment},
    {LINE_ENDS, shows_turns, cut_scoresheet, .parse_game = scoresheet_parse},
    {0},
};

/* Of the game that starts at the next character, or null. */
static const Format *format_shown(Source *source, int previous) {
    for (const Format *format = FORMATS; format->shows; format++)
        if ((!format->after || strchr(format->after, previous)) && format->shows(source, 0))
            return format;
    return NULL;
}

/* Stops at a game, at a fragment of one, or where it can go no further. A # within a line of prose
 * starts no comment, as in "Game #2: (;FF[4]...". */
static size_t skip_prose(Scanner *scanner) {
    Source *source = &scanner->source;
    size_t skipped = 0;
    for (int previous = '\n'; skipped <= MAX_GAME_BYTES; skipped++) {
        if (ends_line(previous))
            scanner_skip_blanks_and_comments(scanner);
        int byte = source_peek(source, 0);
        scanner->format = format_shown(source, previous);
        if (scanner->format || byte == EOF || byte == '\0')
            break;
        if (ends_line(byte))
            scanner_end_aside(scanner);
        for (size_t i = 0; !ends_line(byte) && (i == 0 || i < blank_length(source, 0)); i++)
            scanner_set_aside(scanner, source_peek(source, i));
        previous = take_plain(source);
    }
    scanner_end_aside(scanner);
    return skipped;
}

static bool is_one_line(const Scanner *scanner) {
    return scanner->format && scanner->format->is_one_line;
}

static ReadStatus find_game(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    scanner_skip_blanks_and_comments(scanner);
    const Format *last = scanner->format;
    bool among_positions = is_one_line(scanner);
    scanner->format = format_shown(source, '\n');
    if (scanner->format)
        return READ_GAME;
    /* Among openings, a line of prose is more likely a damaged position than a title. */
    if (among_positions && source_peek(source, 0) > 0) {
        scanner->format = last;
        return READ_GAME;
    }
    size_t skipped = skip_prose(scanner);
    int byte = source_peek(source, 0);
    if (byte == EOF && (!skipped || scanner->place.game))
        return READ_END;
    if (byte == '\0')
        scanner_refuse_binary(scanner, error);
    else if (byte == EOF)
        fail(error, "no game or position in a known format: SGF, Little Golem, Boardspace, GoGui, "
                    "Waltz, Daedalus, a scoresheet or one position a line");
    else if (skipped > MAX_GAME_BYTES)
        fail(error, "no game within the limit of %d MiB of other text", MAX_GAME_MIB);
    else
        return READ_GAME;
    scanner->stopped = true;
    return READ_BAD;
}

static bool is_torn(const Scanner *scanner) {
    int last = scanner->text.length ? scanner->text.data[scanner->text.length - 1] : 0;
    uint64_t last_line = scanner->source.line - ends_line(last);
    return scanner->format->may_be_torn && scanner->cut_off && last_line <= scanner->place.line;
}

static ReadStatus scan(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    source->mark_line = 0;
    buffer_clear(&scanner->text);
    scanner->loss.text[0] = '\0';
    ReadStatus status = find_game(scanner, error);
    if (status != READ_GAME)
        return status;
    scanner->place = (ReadPlace){.game = scanner->place.game + 1,
                                 .line = source->line,
                                 .offset = source->dropped + source->next,
                                 .utf16 = source->decoder.converter != NULL};
    source_mark(source);
    if (scanner->format->cut(scanner, error))
        return READ_GAME;
    scanner_blame(scanner, error);
    return is_torn(scanner) ? READ_TORN : READ_BAD;
}

ReadStatus scanner_next(Scanner *scanner, Error *error) {
    if (scanner->stopped)
        return READ_END;
    ReadStatus status = scan(scanner, error);
    if (!scanner->source.failure)
        return status;
    scanner->stopped = true;
    fail(error, "%s", strerror(scanner->source.failure));
    return READ_BAD;
}

bool scanner_blame(const Scanner *scanner, Error *error) {
    if (is_one_line(scanner))
        return fail_within(error, "line %" PRIu64, scanner->place.line);
    return fail_within(error, "game %" PRIu64 " (line %" PRIu64 ")", scanner->place.game,
                       scanner->place.line);
}
