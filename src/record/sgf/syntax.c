#include "record/sgf/syntax.h"

#include <ctype.h>
#include <string.h>

void sgf_cursor_destroy(SgfCursor *cursor) {
    buffer_destroy(&cursor->value);
    buffer_destroy(&cursor->spelling);
}

char sgf_peek(SgfCursor *cursor) {
    while (*cursor->next == ' ' || (*cursor->next >= '\t' && *cursor->next <= '\r'))
        cursor->next++;
    return *cursor->next;
}

void sgf_enter_node(SgfCursor *cursor) {
    if (sgf_peek(cursor) == ';')
        cursor->next++;
    cursor->name[0] = '\0';
}

/* In old SGF only a name's capitals count. Other names in small letters are kept whole. */
static bool is_long_name(const char *name, size_t length) {
    static const char *const LONG_NAMES[] = {"AddBlack",    "AddEmpty",    "AddWhite", "CharSet",
                                             "Comment",     "DaTe",        "EVent",    "FileFormat",
                                             "GaMe",        "GameComment", "GameName", "PLayer",
                                             "PlayerBlack", "PlayerWhite", "REsult",   "SetUp"};
    for (size_t i = 0; length > 2 && i < sizeof LONG_NAMES / sizeof *LONG_NAMES; i++)
        if (strlen(LONG_NAMES[i]) == length && strncmp(name, LONG_NAMES[i], length) == 0)
            return true;
    return false;
}

static bool is_ascii(char character, int (*is_kind)(int)) {
    return (unsigned char)character < 0x80 && is_kind((unsigned char)character);
}

static bool read_name(SgfCursor *cursor, Error *error) {
    const char *name = cursor->next;
    while (is_ascii(*cursor->next, isalnum))
        cursor->next++;
    size_t length = (size_t)(cursor->next - name);
    if (length > MAX_PROPERTY_NAME)
        return fail(error, "a property's name is over the limit of %d letters", MAX_PROPERTY_NAME);
    bool is_long = is_long_name(name, length);
    char *end = cursor->name;
    for (; name < cursor->next; name++)
        if (*name < 'a' || !is_long)
            *end++ = (char)(*name < 'a' ? *name : *name - 'a' + 'A');
    *end = '\0';
    return true;
}

/* Appends the value without its escapes, but for those of the characters `kept`. Returns its end.
 */
static const char *unescape(const char *next, const char *kept, Buffer *out, bool *has_colon) {
    buffer_clear(out);
    for (;;) {
        size_t plain = strcspn(next, "\\]");
        buffer_append(out, next, plain);
        next += plain;
        if (*next != '\\' || !next[1])
            return next;
        *has_colon |= next[1] == ':';
        if (strchr(kept, next[1]))
            buffer_add_char(out, '\\');
        /* An escaped line break is only layout. Alone on its line, it is a reply's empty line. */
        if (next[1] != '\r' && next[1] != '\n')
            buffer_add_char(out, next[1]);
        else if (next[-1] == '\n' && out->length && out->data[out->length - 1] == '\n')
            buffer_add_char(out, '\n');
        next += next[1] == '\r' && next[2] == '\n' ? 3 : 2;
    }
}

static bool read_value(SgfCursor *cursor, Error *error) {
    const char *start = cursor->next + 1;
    bool has_colon = false;
    const char *end = unescape(start, "", &cursor->value, &has_colon);
    if (*end != ']')
        return fail(error, "%s[ has no closing ]", cursor->name);
    cursor->next = end + 1;
    cursor->property.name = cursor->name;
    cursor->property.value = buffer_text(&cursor->value);
    cursor->property.spelling = NULL;
    /* In a composed value, such as AP[name:version], a plain colon parts the two. */
    if (has_colon && !is_comment(cursor->name)) {
        unescape(start, ":\\]", &cursor->spelling, &has_colon);
        cursor->property.spelling = buffer_text(&cursor->spelling);
    }
    return !(cursor->value.failed || cursor->spelling.failed) || fail(error, "out of memory");
}

SgfToken sgf_next_value(SgfCursor *cursor, Error *error) {
    char first = sgf_peek(cursor);
    if (first == ';' || first == '(' || first == ')' || !first)
        return SGF_NODE_END;
    const char *start = cursor->next;
    cursor->property.continues = !is_ascii(first, isalpha);
    if (!cursor->property.continues && !read_name(cursor, error))
        return SGF_BAD;
    if (sgf_peek(cursor) != '[' || !cursor->name[0]) {
        fail(error, "expected a property such as W[c3-d4] at \"%.20s\"", start);
        return SGF_BAD;
    }
    return read_value(cursor, error) ? SGF_VALUE : SGF_BAD;
}

void sgf_skip_variation(SgfCursor *cursor) {
    bool in_value = false;
    for (int depth = 0; *cursor->next; cursor->next++) {
        char next = *cursor->next;
        if (in_value && next == '\\' && cursor->next[1])
            cursor->next++;
        else if (next == '[' || next == ']')
            in_value = next == '[';
        else if (!in_value && next == '(')
            depth++;
        else if (!in_value && next == ')' && depth-- == 0)
            return;
    }
}
