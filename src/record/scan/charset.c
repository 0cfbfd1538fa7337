#include "record/scan/charset.h"

#include "record/scan/blanks.h"
#include "record/scan/format.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_CHARACTER = 8 };

/* Moves past `text`, in either letter case and among any blanks, if it is next. */
static bool look_past(Source *source, size_t *ahead, const char *text) {
    size_t next = *ahead;
    for (; *text; text++, next++) {
        next = look_past_blanks(source, next);
        int byte = source_peek(source, next);
        if ((byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte) != *text)
            return false;
    }
    *ahead = next;
    return true;
}

/* With a backslash, it is only quoted in a comment. */
static bool read_name(Source *source, size_t ahead, Charset *charset) {
    if (!look_past(source, &ahead, "CA[") && !look_past(source, &ahead, "CHARSET["))
        return false;
    char name[sizeof charset->name] = "";
    for (size_t length = 0; length < sizeof name - 1; length++, ahead++) {
        ahead = look_past_blanks(source, ahead);
        int byte = source_peek(source, ahead);
        if (byte == '\\' || byte <= 0)
            return false;
        if (byte == ']')
            break;
        name[length] = (char)byte;
    }
    memcpy(charset->name, name, sizeof name);
    return true;
}

/* Values cannot be told apart yet, so the root is taken to end at the next tree, or at a "]" that
 * is surely one and has no property after it. */
static void find_name(Source *source, Charset *charset) {
    size_t ahead = 1;
    look_past(source, &ahead, ";");
    for (int previous = 0, last = ']'; last != ']' || !read_name(source, ahead, charset); ahead++) {
        bool closes = last == ']' && previous < 0x80 && previous != '\\';
        previous = last;
        last = source_peek(source, ahead);
        if (last == EOF || shows_sgf(source, ahead) || (closes && (last == ';' || last == ')')))
            return;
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
    if (!source->utf16)
        find_name(source, &charset);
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
