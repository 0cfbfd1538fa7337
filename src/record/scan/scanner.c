#include "record/scan/scanner.h"

#include "record/scan/blanks.h"
#include "record/sgf.h"

void scanner_destroy(Scanner *scanner) {
    source_destroy(&scanner->source);
    buffer_destroy(&scanner->aside);
    buffer_destroy(&scanner->text);
}

bool scanner_refuse_binary(Scanner *scanner, Error *error) {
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
        return scanner_refuse_binary(scanner, error);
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

void scanner_set_aside(Scanner *scanner, int byte) {
    if (scanner->asides || scanner->aside.length < sizeof scanner->titles.first)
        buffer_add_char(&scanner->aside, (char)byte);
}

/* Prose becomes a comment, so that it can never be taken for a game. */
void scanner_end_aside(Scanner *scanner) {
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
                scanner_set_aside(scanner, source_take(source));
            scanner_end_aside(scanner);
        }
        if (source_peek(source, 0) == EOF || !ends_word(source, 0))
            return;
        take_plain(source);
    }
}
