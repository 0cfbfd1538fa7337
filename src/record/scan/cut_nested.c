/* Cuts out a game that ends where its first bracket closes: SGF, or a Daedalus board. */
#include "record/scan/blanks.h"
#include "record/scan/charset.h"
#include "record/scan/format.h"
#include "record/sgf.h"

#include <string.h>

/* Tells a game that was cut off, and then appended to, from one that holds variations. */
static bool expect_same_game(Source *source, const char *start, Error *error) {
    return source_peek(source, 0) != '(' || !source_shows(source, 0, start) ||
           fail(error, "the next game starts before this one ends");
}

/* Keeps one character of a value, and gives its last byte. */
static bool keep_character(Scanner *scanner, Charset *charset, int *last, Error *error) {
    const char *character = charset ? charset_take(charset, &scanner->source) : NULL;
    *last = character ? 0 : source_take(&scanner->source);
    if (!character)
        return scanner_keep(scanner, *last, error);
    for (; *character; character++)
        if (!scanner_keep(scanner, *last = (unsigned char)*character, error))
            return false;
    return true;
}

/* For speed: the bytes at hand that need no thought. The next scanner_keep checks the size. */
static void keep_plain_bytes(Scanner *scanner) {
    Source *source = &scanner->source;
    const char *bytes = source->window.data + source->next;
    size_t count = strcspn(bytes, "]\\\r\n");
    buffer_append(&scanner->text, bytes, count);
    source->next += count;
}

static bool cut_value(Scanner *scanner, Charset *charset, Error *error) {
    for (bool escaped = false;;) {
        if (!charset && !escaped)
            keep_plain_bytes(scanner);
        int last = 0;
        if (!keep_character(scanner, charset, &last, error))
            return false;
        if (last == ']' && !escaped)
            return true;
        if (last == '\n' && !escaped && !expect_same_game(&scanner->source, "(;FF[4]", error))
            return false;
        escaped = last ? last == '\\' && !escaped : escaped;
    }
}

/* Without a `charset`, bytes are kept as they are. */
static bool cut_nested(Scanner *scanner, const char brackets[2], Charset *charset, Error *error) {
    for (int depth = 0;;) {
        int byte = take_plain(&scanner->source);
        if (!scanner_keep(scanner, byte, error) ||
            (byte == '[' && !cut_value(scanner, charset, error)))
            return false;
        if (byte == brackets[0] && ++depth > MAX_NESTING) {
            scanner->stopped = true;
            return fail(error, "the game is nested deeper than the limit of %d", MAX_NESTING);
        }
        if (byte == brackets[1] && --depth == 0)
            return true;
        if (!expect_same_game(&scanner->source, "(;FF[", error))
            return false;
    }
}

bool cut_braces(Scanner *scanner, Error *error) {
    return cut_nested(scanner, "{}", NULL, error);
}

static size_t count_closings(const char *bytes, size_t count) {
    size_t closings = 0;
    for (size_t i = 0; i < count; i++)
        closings += bytes[i] == ']';
    return closings;
}

/* An editor that saves a record as UTF-8 leaves its CA[] as it was. That name gives way only to a
 * byte order mark, or where it cannot be true. */
static bool cut_decoded(Scanner *scanner, Charset *charset, Error *error) {
    Source *source = &scanner->source;
    bool cut = cut_nested(scanner, "()", charset, error);
    const char *raw = source->window.data + source->mark;
    size_t count = source->next - source->mark;
    bool is_utf8 = text_kind(raw, count) == TEXT_UTF8;
    bool fits = cut && !charset->damaged;
    if (!fits && !is_utf8)
        fail(&scanner->loss, "some of its bytes are not %s, as CA[] says", charset->name);
    if (cut && (!is_utf8 || (fits && !source->has_bom &&
                             count_closings(raw, count) ==
                                 count_closings(scanner->text.data, scanner->text.length))))
        return true;
    source_rewind(source);
    buffer_clear(&scanner->text);
    scanner->stopped = false;
    return cut_nested(scanner, "()", NULL, error);
}

/* Text that is sound as UTF-8 can still be opened, though nobody can vouch for it. */
static bool cut_unknown(Scanner *scanner, const Charset *charset, Error *error) {
    bool cut = cut_nested(scanner, "()", NULL, error);
    fail(&scanner->loss, "CA[%s] is not a character set that this system knows", charset->name);
    if (text_kind(buffer_text(&scanner->text), scanner->text.length) != TEXT_OTHER)
        return cut;
    buffer_clear(&scanner->text);
    return fail(error, "%s", scanner->loss.text);
}

bool cut_sgf(Scanner *scanner, Error *error) {
    Charset charset = charset_open(&scanner->source);
    bool cut = charset.decoder   ? cut_decoded(scanner, &charset, error)
               : charset.name[0] ? cut_unknown(scanner, &charset, error)
                                 : cut_nested(scanner, "()", NULL, error);
    charset_close(&charset);
    return cut;
}
