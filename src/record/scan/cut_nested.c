/* Cuts out a game that ends where its first bracket closes: SGF, or a Daedalus board. */
#include "record/scan/blanks.h"
#include "record/scan/charset.h"
#include "record/scan/cut.h"
#include "record/sgf.h"

#include <string.h>

/* Tells a game that was cut off, and then appended to, from one that holds variations. */
static bool expect_same_game(Source *source, const char *start, Error *error) {
    return source_peek(source, 0) != '(' || !source_shows(source, 0, start) ||
           fail(error, "the next game starts before this one ends");
}

/* For speed: the bytes at hand that need no thought. The next scanner_keep checks the size. */
static void keep_plain_bytes(Scanner *scanner, Source *source) {
    const char *bytes = source->window.data + source->next;
    size_t count = strcspn(bytes, "]\\\r\n");
    buffer_append(&scanner->text, bytes, count);
    source->next += count;
}

static bool cut_value(Scanner *scanner, Source *source, Error *error) {
    for (bool escaped = false;;) {
        if (!escaped)
            keep_plain_bytes(scanner, source);
        int byte = source_take(source);
        if (!scanner_keep(scanner, byte, error))
            return false;
        if (byte == ']' && !escaped)
            return true;
        if (byte == '\n' && !escaped && !expect_same_game(source, "(;FF[4]", error))
            return false;
        escaped = byte == '\\' && !escaped;
    }
}

static bool cut_nested(Scanner *scanner, Source *source, const char brackets[2], Error *error) {
    for (int depth = 0;;) {
        int byte = take_plain(source);
        if (!scanner_keep(scanner, byte, error) ||
            (byte == '[' && !cut_value(scanner, source, error)))
            return false;
        if (byte == brackets[0] && ++depth > MAX_NESTING) {
            scanner->stopped = true;
            return fail(error, "the game is nested deeper than the limit of %d", MAX_NESTING);
        }
        if (byte == brackets[1] && --depth == 0)
            return true;
        if (!expect_same_game(source, "(;FF[", error))
            return false;
    }
}

bool cut_braces(Scanner *scanner, Error *error) {
    return cut_nested(scanner, &scanner->source, "{}", error);
}

static size_t count_closings(const char *bytes, size_t count) {
    size_t closings = 0;
    for (size_t i = 0; i < count; i++)
        closings += bytes[i] == ']';
    return closings;
}

/* An editor that saves a record as UTF-8 leaves its CA[] as it was. That name gives way only to a
 * byte order mark, or where it cannot be true: in UTF-8, each byte that looks like "]" is one. */
static bool cut_decoded(Scanner *scanner, Source *decoded) {
    const Source *raw = &scanner->source;
    if (!source_shows(decoded, 0, "(") || !cut_nested(scanner, decoded, "()", NULL))
        return false;
    const char *bytes = raw->window.data + raw->mark;
    size_t count = raw->next - raw->mark;
    return text_is_ascii(bytes, count) || !text_is_utf8(bytes, count) ||
           (!decoded->decoder.damaged && !raw->has_bom &&
            count_closings(bytes, count) ==
                count_closings(scanner->text.data, scanner->text.length));
}

bool cut_sgf(Scanner *scanner, Error *error) {
    Source *source = &scanner->source;
    Charset set = charset_named(source);
    if (!set.name[0])
        return cut_nested(scanner, source, "()", error);
    Source decoded;
    bool known = source_within(&decoded, source, set.name);
    bool cut = known && cut_decoded(scanner, &decoded);
    bool fits = cut && !decoded.decoder.damaged;
    source_destroy(&decoded);
    if (!cut) {
        source_rewind(source);
        buffer_clear(&scanner->text);
        scanner->stopped = false;
        cut = cut_nested(scanner, source, "()", error);
        fits = text_is_utf8(source->window.data + source->mark, source->next - source->mark);
    }
    if (!known)
        fail(&scanner->loss, "CA[%s] is not a character set that this system knows", set.name);
    else if (!fits)
        fail(&scanner->loss, "some of its bytes are not %s, as CA[] says", set.name);
    if (known || fits)
        return cut;
    buffer_clear(&scanner->text);
    return fail(error, "%s", scanner->loss.text);
}
