#include "record/sgf.h"

#include "rules/notation.h"

#include <string.h>

/* Bounds the search for a repeated name. */
enum { MOST_NAMES = 128 };

typedef struct {
    const char *names[MOST_NAMES];
    int count;
} Names;

/* A line of a comment must not look like the start of the next game. */
static void write_value(const char *value, Buffer *out) {
    for (;;) {
        size_t plain = strcspn(value, "\\]\n");
        buffer_append(out, value, plain);
        value += plain;
        if (!*value)
            return;
        if (*value == '\n')
            buffer_add(out, strncmp(value, "\n(;", 3) == 0 ? "\n\\" : "\n");
        else
            buffer_append(out, (const char[]){'\\', *value}, 2);
        value++;
    }
}

static bool take_name(Names *taken, const char *name) {
    for (int i = 0; i < taken->count; i++)
        if (strcmp(taken->names[i], name) == 0)
            return false;
    if (taken->count == MOST_NAMES)
        return false;
    taken->names[taken->count++] = name;
    return true;
}

/* SGF allows a name once in a node, so the `repeats` are written apart, in a node each. Returns
 * whether any were left out. */
static bool write_properties(const Node *node, bool repeats, Buffer *out) {
    Names taken;
    taken.count = 0;
    bool repeated = false;
    bool left_out = false;
    NodeProperty property;
    const char *previous = "";
    for (size_t cursor = 0; node_next_property(node, &cursor, &property);) {
        property.continues = property.continues && strcmp(property.name, previous) == 0;
        previous = property.name;
        if (!property.continues)
            repeated = !take_name(&taken, property.name);
        left_out |= repeated != repeats;
        if (repeated != repeats)
            continue;
        if (!property.continues) {
            buffer_add(out, repeated ? ";" : "");
            buffer_add(out, property.name);
        }
        buffer_add_char(out, '[');
        if (property.spelling)
            buffer_add(out, property.spelling);
        else
            write_value(property.value, out);
        buffer_add_char(out, ']');
    }
    out->failed |= node->properties.failed;
    return left_out;
}

static void write_turn(const Node *node, Buffer *out) {
    buffer_add(out, node->colour == WHITE ? ";W[" : ";B[");
    buffer_add(out, turn_text(node->turn).text);
    buffer_add_char(out, ']');
    if (write_properties(node, false, out))
        write_properties(node, true, out);
}

/* An empty first variation says that the line itself ends here. */
static void write_what_follows(const Node *node, Buffer *out) {
    for (; node_next(node) && !node->child->sibling; node = node->child)
        write_turn(node->child, out);
    if (node->ends_line && node->child)
        buffer_add(out, "(;)");
    for (const Node *child = node->child; child; child = child->sibling) {
        buffer_add_char(out, '(');
        write_turn(child, out);
        write_what_follows(child, out);
        buffer_add_char(out, ')');
    }
}

void sgf_write(const Record *record, Buffer *out) {
    buffer_add(out, "(;FF[4]GM[Tzaar]CA[UTF-8]");
    bool has_repeats = write_properties(record->root, false, out);
    Result result;
    if (!record_get(record, "RE") && record_result(record, &result))
        buffer_printf(out, "RE[%s]", result_text(result).text);
    Position start;
    game_start(&record->game, &start);
    buffer_printf(out, "SU[%s]", position_text(&start).text);
    if (has_repeats)
        write_properties(record->root, true, out);
    write_what_follows(record->root, out);
    buffer_add_char(out, ')');
}

bool sgf_write_checked(const Record *record, Buffer *out, Error *error) {
    size_t before = out->length;
    sgf_write(record, out);
    if (out->failed)
        return fail(error, "out of memory");
    return out->length - before <= MAX_GAME_BYTES ||
           fail(error, "as our record, the game would be larger than the limit of %d MiB",
                MAX_GAME_MIB);
}
