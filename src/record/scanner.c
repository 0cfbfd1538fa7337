#include "record/scanner.h"

#include "record/blanks.h"
#include "record/waltz.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static bool refuse_binary(Scanner *scanner, Error *error) {
    scanner->stopped = true;
    return fail(error, "this is a binary file, not text");
}

static bool keep(Scanner *scanner, int byte, Error *error) {
    if (byte == '\0')
        return refuse_binary(scanner, error);
    if (byte == EOF)
        return fail(error, "the file ends before the game does");
    buffer_add_char(&scanner->text, (char)byte);
    if (scanner->text.length <= MAX_GAME_BYTES && !scanner->text.failed)
        return true;
    scanner->stopped = true;
    return scanner->text.failed
               ? fail(error, "out of memory")
               : fail(error, "the game is larger than the limit of %d MiB", MAX_GAME_MIB);
}

/* Tells a game that was cut off, and then appended to, from one that holds variations. */
static bool expect_same_game(Source *source, Error *error) {
    return !source_shows(source, 0, "(;FF[") ||
           fail(error, "the next game starts before this one ends");
}

static bool cut_sgf_value(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    for (;;) {
        int byte = source_take(source);
        if (!keep(scanner, byte, error) ||
            (byte == '\\' && !keep(scanner, source_take(source), error)))
            return false;
        if (byte == ']')
            return true;
        if (byte == '\n' && source_shows(source, 0, "(;FF[4]"))
            return expect_same_game(source, error);
    }
}

static bool cut_nested(Scanner *scanner, char open, char close, Error *error) {
    for (int depth = 0;;) {
        int byte = take_plain(&scanner->source);
        if (!keep(scanner, byte, error) || (byte == '[' && !cut_sgf_value(scanner, error)))
            return false;
        if (byte == open && ++depth > MAX_NESTING) {
            scanner->stopped = true;
            return fail(error, "the game is nested deeper than the limit of %d", MAX_NESTING);
        }
        if (byte == close && --depth == 0)
            return true;
        if (!expect_same_game(&scanner->source, error))
            return false;
    }
}

static bool cut_position(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    bool has_board = shows_board(source);
    while (!ends_line(source_peek(source, 0)) && source_peek(source, 0) != '#')
        if (!keep(scanner, take_plain(source), error))
            return false;
    return has_board || fail(error, "this is neither a position nor a # comment");
}

static bool cut_numbers(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    for (int count = 0; count < WALTZ_NUMBERS; count++) {
        skip_blanks_and_comments(source);
        while (!ends_word(source, 0))
            if (!keep(scanner, source_take(source), error))
                return false;
        if (!keep(scanner, ' ', error))
            return false;
    }
    return true;
}

static bool cut_game(Scanner *scanner, Error *error) {
    switch (scanner->format) {
    case FORMAT_SGF:
        return cut_nested(scanner, '(', ')', error);
    case FORMAT_DAEDALUS:
        return cut_nested(scanner, '{', '}', error);
    case FORMAT_WALTZ:
        return cut_numbers(scanner, error);
    case FORMAT_OPENING:
        return cut_position(scanner, error);
    default:
        skip_line(&scanner->source);
        return fail(error, "this is part of a game whose start is missing");
    }
}

/* Stops at a game, at a fragment of one, or where it can go no further. A # within a line of prose
 * starts no comment, as in "Game #2: (;FF[4]...". */
static size_t skip_prose(Scanner *scanner) {
    Source *source = &scanner->source;
    size_t skipped = 0;
    for (int previous = '\n'; skipped <= MAX_GAME_BYTES; skipped++) {
        if (ends_line(previous))
            skip_blanks_and_comments(source);
        int byte = source_peek(source, 0);
        scanner->format = format_shown(source, ends_line(previous), isspace(previous));
        if (scanner->format || byte == EOF || byte == '\0' || shows_fragment(source))
            break;
        previous = take_plain(source);
    }
    return skipped;
}

static ReadStatus find_game(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    skip_blanks_and_comments(source);
    /* Among openings, a line of prose is more likely a damaged position than a title. */
    if (scanner->format == FORMAT_OPENING && source_peek(source, 0) > 0 &&
        !format_shown(source, true, true))
        return READ_GAME;
    size_t skipped = skip_prose(scanner);
    int byte = source_peek(source, 0);
    if (byte == EOF && (!skipped || scanner->place.game))
        return READ_END;
    if (byte == '\0')
        refuse_binary(scanner, error);
    else if (byte == EOF)
        fail(error, "no game or position in a known format: SGF, Little Golem, Waltz, Daedalus or "
                    "one position a line");
    else if (skipped > MAX_GAME_BYTES)
        fail(error, "no game within the limit of %d MiB of other text", MAX_GAME_MIB);
    else
        return READ_GAME;
    scanner->stopped = true;
    return READ_BAD;
}

static bool is_torn(Scanner *scanner) {
    Source *source = &scanner->source;
    int last = scanner->text.length ? scanner->text.data[scanner->text.length - 1] : 0;
    uint64_t last_line = source->line - ends_line(last);
    return scanner->format == FORMAT_SGF && !scanner->stopped && source_peek(source, 0) == EOF &&
           last_line <= scanner->place.line;
}

static ReadStatus scan(Scanner *scanner, Error *error) {
    ReadStatus status = find_game(scanner, error);
    if (status != READ_GAME)
        return status;
    const Source *source = &scanner->source;
    scanner->place = (ReadPlace){.game = scanner->place.game + 1,
                                 .line = source->line,
                                 .offset = source->taken,
                                 .utf16 = source->encoding != ENCODING_BYTES};
    buffer_clear(&scanner->text);
    if (cut_game(scanner, error))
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
    if (scanner->format == FORMAT_OPENING)
        return fail_within(error, "line %" PRIu64, scanner->place.line);
    return fail_within(error, "game %" PRIu64 " (line %" PRIu64 ")", scanner->place.game,
                       scanner->place.line);
}
