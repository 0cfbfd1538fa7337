#include "record/scan/charset.h"

#include "record/scan/blanks.h"
#include "record/scan/format.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_CHARACTER = 8 };

/* Moves past these, in either letter case and among any blanks, if they are next. */
static bool look_past(Source *source, size_t *ahead, const char *text) {
    size_t next = *ahead;
    for (; *text; text++, next++) {
        next = look_past_blanks(source, next);
        int byte = source_peek(source, next);
        if (byte != *text &&
            !(byte >= 'a' && byte - 'a' + 'A' == *text && *text >= 'A' && *text <= 'Z'))
            return false;
    }
    *ahead = next;
    return true;
}

/* Where the value of the root's CA[] starts, or 0. Values cannot be told apart yet, so the root is
 * taken to end at a "];" that can be no part of one, or else at the next tree. */
static size_t find_name(Source *source) {
    int previous = 0;
    for (size_t ahead = 0;;) {
        int byte = source_peek(source, ahead);
        if (byte == EOF || (ahead && shows_sgf(source, ahead)))
            return 0;
        ahead++;
        if (byte == ']' || byte == ';' || byte == '(') {
            if (previous != '\\' || byte == ']')
                if (look_past(source, &ahead, "CA[") || look_past(source, &ahead, "CHARSET["))
                    return ahead;
            if (byte == ']' && previous < 0x80 && previous != '\\' &&
                look_past(source, &ahead, ";"))
                return 0;
        }
        previous = byte;
    }
}

/* Text under these names is decoded later, as text without a name is. */
static bool is_default(const char *name) {
    static const char *const DEFAULTS[] = {"UTF-8",      "UTF8",        "ASCII",  "US-ASCII",
                                           "ISO-8859-1", "ISO8859-1",   "Latin1", "Latin-1",
                                           "CP1252",     "Windows-1252"};
    for (size_t i = 0; i < sizeof DEFAULTS / sizeof *DEFAULTS; i++)
        if (strcasecmp(name, DEFAULTS[i]) == 0)
            return true;
    return !name[0];
}

/* A name that we could read as ASCII cannot be true if it is UTF-16's, say. */
static bool extends_ascii(Charset *charset) {
    decoder_add(charset->decoder, "(;", 2, &charset->character);
    return strcmp(buffer_text(&charset->character), "(;") == 0;
}

Charset charset_open(Source *source) {
    Charset charset = {0};
    size_t ahead = source->utf16 ? 0 : find_name(source);
    for (size_t length = 0; ahead && length < sizeof charset.name - 1; ahead++) {
        ahead = look_past_blanks(source, ahead);
        int byte = source_peek(source, ahead);
        if (byte == ']' || byte <= 0)
            break;
        charset.name[length++] = (char)byte;
    }
    if (is_default(charset.name))
        return (Charset){0};
    /* After a slash, iconv would take orders from the file. */
    if (!strchr(charset.name, '/'))
        charset.decoder = decoder_open(charset.name);
    if (charset.decoder && !extends_ascii(&charset))
        charset_close(&charset);
    return charset;
}

void charset_close(Charset *charset) {
    decoder_close(charset->decoder);
    buffer_destroy(&charset->character);
    *charset = (Charset){0};
}

const char *charset_take(Charset *charset, Source *source) {
    int first = source_peek(source, 0);
    if (first <= 0)
        return NULL;
    Buffer *character = &charset->character;
    buffer_clear(character);
    size_t taken = 0;
    for (size_t count = 1; count <= LONGEST_CHARACTER && source_peek(source, count - 1) > 0;
         count++) {
        taken = decoder_add(charset->decoder, source->window.data + source->next, count, character);
        if (taken || errno != EINVAL)
            break;
    }
    if (!taken) {
        charset->damaged = true;
        buffer_add(character, REPLACEMENT_CHARACTER);
    }
    /* Shift_JIS has a yen sign and an overline in these places, but SGF's escape is that byte. */
    if (taken == 1 && (first == '\\' || first == '~') && !strchr(buffer_text(character), first)) {
        buffer_clear(character);
        buffer_add_char(character, (char)first);
    }
    do
        source_take(source);
    while (taken-- > 1);
    return buffer_text(character);
}
