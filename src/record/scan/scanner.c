#include "record/scan/scanner.h"

#include "record/scan/blanks.h"
#include "record/scan/format.h"
#include "record/sgf.h"

#include <inttypes.h>
#include <string.h>

void scanner_destroy(Scanner *scanner) {
    source_destroy(&scanner->source);
    buffer_destroy(&scanner->aside);
    buffer_destroy(&scanner->text);
}

static bool refuse_binary(Scanner *scanner, Error *error) {
    scanner->stopped = true;
    return fail(error, "this is a binary file, not text");
}

/* The limit is on the file's bytes, which decoding may make more. */
static bool is_too_large(const Scanner *scanner) {
    return scanner->text.length > MAX_GAME_BYTES &&
           scanner->source.next - scanner->source.mark > MAX_GAME_BYTES;
}

bool scanner_keep(Scanner *scanner, int byte, Error *error) {
    if (byte == '\0')
        return refuse_binary(scanner, error);
    scanner->cut_off = byte == EOF && !is_too_large(scanner);
    if (scanner->cut_off)
        return fail(error, "the file ends before the game does");
    buffer_add_char(&scanner->text, (char)byte);
    if (!is_too_large(scanner) && !scanner->text.failed)
        return true;
    scanner->stopped = true;
    return scanner->text.failed
               ? fail(error, "out of memory")
               : fail(error, "the game is larger than the limit of %d MiB", MAX_GAME_MIB);
}

static void set_aside(Scanner *scanner, int byte) {
    if (scanner->asides || scanner->aside.length < sizeof scanner->titles.first)
        buffer_add_char(&scanner->aside, (char)byte);
}

/* Prose becomes a comment, so that it can never be taken for a game. */
static void end_aside(Scanner *scanner) {
    const char *text = buffer_text(&scanner->aside);
    Titles *titles = &scanner->titles;
    if (text[0] && text[0] != '#' && !titles->count++) {
        titles->first_line = scanner->source.line;
        snprintf(titles->first, sizeof titles->first, "%s", text);
    }
    if (text[0] && scanner->asides) {
        buffer_add(scanner->asides, text[0] == '#' ? "" : "# ");
        text_add_clean(scanner->asides, text);
        buffer_add_char(scanner->asides, '\n');
    }
    if (scanner->asides)
        scanner->asides->failed |= scanner->aside.failed;
    buffer_clear(&scanner->aside);
}

void scanner_skip_blanks_and_comments(Scanner *scanner) {
    Source *source = &scanner->source;
    for (;;) {
        if (source_peek(source, 0) == '#') {
            while (!ends_line(source_peek(source, 0)) && source_peek(source, 0) != '\0')
                set_aside(scanner, source_take(source));
            end_aside(scanner);
        }
        if (source_peek(source, 0) == EOF || !ends_word(source, 0))
            return;
        take_plain(source);
    }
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
            end_aside(scanner);
        for (size_t i = 0; !ends_line(byte) && (i == 0 || i < blank_length(source, 0)); i++)
            set_aside(scanner, source_peek(source, i));
        previous = take_plain(source);
    }
    end_aside(scanner);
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
        refuse_binary(scanner, error);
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
                                 .utf16 = source->utf16 != NULL};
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
