#include "record/sgf_tree.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* The main line takes the first variation at each fork, so it ends at the first ")". */
bool sgf_enter_node(SgfCursor *cursor) {
    cursor->next += strspn(cursor->next, "(" WHITE_SPACE);
    cursor->name[0] = '\0';
    if (*cursor->next == ')' || !*cursor->next)
        return false;
    cursor->next += *cursor->next == ';';
    return true;
}

static bool read_name(SgfCursor *cursor, Error *error) {
    size_t length = 0;
    while (isalnum((unsigned char)*cursor->next) && length < MAX_PROPERTY_NAME)
        cursor->name[length++] = (char)toupper((unsigned char)*cursor->next++);
    cursor->name[length] = '\0';
    if (isalnum((unsigned char)*cursor->next))
        return fail(error, "a property's name is over the limit of %d letters", MAX_PROPERTY_NAME);
    cursor->next += strspn(cursor->next, WHITE_SPACE);
    return true;
}

static bool read_value(SgfCursor *cursor, Error *error) {
    buffer_clear(&cursor->value);
    const char *next = cursor->next + 1;
    for (;;) {
        size_t plain = strcspn(next, "\\]");
        buffer_append(&cursor->value, next, plain);
        next += plain;
        if (*next != '\\' || !next[1])
            break;
        /* An escaped line break is only the file's layout. */
        if (next[1] != '\r' && next[1] != '\n')
            buffer_add_char(&cursor->value, next[1]);
        next += next[1] == '\r' && next[2] == '\n' ? 3 : 2;
    }
    if (*next != ']')
        return fail(error, "%s[ has no closing ]", cursor->name);
    cursor->next = next + 1;
    return !cursor->value.failed || fail(error, "out of memory");
}

SgfToken sgf_next_value(SgfCursor *cursor, Error *error) {
    cursor->next += strspn(cursor->next, WHITE_SPACE);
    const char *start = cursor->next;
    if (strchr(";()", *start))
        return SGF_NODE_END;
    if (isalpha((unsigned char)*start) && !read_name(cursor, error))
        return SGF_BAD;
    if (*cursor->next != '[' || !cursor->name[0]) {
        fail(error, "expected a property such as W[c3-d4] at \"%.20s\"", start);
        return SGF_BAD;
    }
    return read_value(cursor, error) ? SGF_VALUE : SGF_BAD;
}

void sgf_add_value(Buffer *out, const char *value) {
    buffer_add_char(out, '[');
    for (;;) {
        size_t plain = strcspn(value, "\\]");
        buffer_append(out, value, plain);
        value += plain;
        if (!*value)
            break;
        buffer_add_char(out, '\\');
        buffer_add_char(out, *value++);
    }
    buffer_add_char(out, ']');
}
