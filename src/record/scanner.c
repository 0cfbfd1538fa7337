#include "record/scanner.h"

#include "record/blanks.h"
#include "record/format.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static bool refuse_binary(Scanner *scanner, Error *error) {
    scanner->stopped = true;
    return fail(error, "this is a binary file, not text");
}

bool scanner_keep(Scanner *scanner, int byte, Error *error) {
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

static bool is_one_line(const Scanner *scanner) {
    return scanner->format && scanner->format->is_one_line;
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
        scanner->format = format_shown(source, previous);
        if (scanner->format || byte == EOF || byte == '\0')
            break;
        previous = take_plain(source);
    }
    return skipped;
}

static ReadStatus find_game(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    skip_blanks_and_comments(source);
    /* Among openings, a line of prose is more likely a damaged position than a title. */
    if (is_one_line(scanner) && source_peek(source, 0) > 0 && !format_shown(source, '\n'))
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
    return scanner->format->may_be_torn && !scanner->stopped && source_peek(source, 0) == EOF &&
           last_line <= scanner->place.line;
}

static ReadStatus scan(Scanner *scanner, Error *error) {
    ReadStatus status = find_game(scanner, error);
    if (status != READ_GAME)
        return status;
    const Source *source = &scanner->source;
    scanner->place = (ReadPlace){.game = scanner->place.game + 1,
                                 .line = source->line,
                                 .offset = source->dropped + source->next,
                                 .utf16 = source->utf16 != NULL};
    buffer_clear(&scanner->text);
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
