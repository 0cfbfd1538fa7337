#include "record/scan/charset.h"

#include "record/scan/blanks.h"
#include "record/scan/signs.h"

#include <string.h>
#include <strings.h>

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

Charset charset_named(Source *source) {
    Charset charset = {""};
    if (!source->decoder.converter)
        find_name(source, &charset);
    return is_default(charset.name) ? (Charset){""} : charset;
}
