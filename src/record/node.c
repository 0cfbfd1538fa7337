#include "record/node.h"

#include "base/text.h"

#include <string.h>

/* A property is stored as a byte of flags and then its texts, each terminated. */
enum { CONTINUES = 1, HAS_SPELLING = 2 };

bool is_comment(const char *name) {
    return name[0] == 'C' ? !name[1] : strcmp(name, "GC") == 0;
}

static bool append_property(Buffer *properties, NodeProperty property) {
    int flags = (property.continues ? CONTINUES : 0) | (property.spelling ? HAS_SPELLING : 0);
    buffer_add_char(properties, (char)flags);
    buffer_append(properties, property.name, strlen(property.name) + 1);
    bool whole = is_comment(property.name) ? text_add_lines(properties, property.value)
                                           : text_add_clean(properties, property.value);
    buffer_add_char(properties, '\0');
    if (property.spelling) {
        text_add_clean(properties, property.spelling);
        buffer_add_char(properties, '\0');
    }
    return whole;
}

bool node_add(Node *node, NodeProperty property) {
    return append_property(&node->properties, property);
}

static const char *take_text(const Buffer *properties, size_t *cursor) {
    const char *text = properties->data + *cursor;
    *cursor += strlen(text) + 1;
    return text;
}

bool node_next_property(const Node *node, size_t *cursor, NodeProperty *property) {
    const Buffer *properties = &node->properties;
    if (properties->failed || *cursor >= properties->length)
        return false;
    int flags = (unsigned char)properties->data[(*cursor)++];
    property->continues = flags & CONTINUES;
    property->name = take_text(properties, cursor);
    property->value = take_text(properties, cursor);
    property->spelling = flags & HAS_SPELLING ? take_text(properties, cursor) : NULL;
    return true;
}

const char *node_get(const Node *node, const char *name) {
    NodeProperty property;
    for (size_t cursor = 0; node_next_property(node, &cursor, &property);)
        if (strcmp(property.name, name) == 0)
            return property.value;
    return NULL;
}

/* The new value takes the old one's place, or else comes last. */
void node_set(Node *node, const char *name, const char *value) {
    Buffer changed = {.failed = node->properties.failed};
    NodeProperty old;
    for (size_t start = 0, end = 0; node_next_property(node, &end, &old); start = end) {
        if (strcmp(old.name, name) != 0) {
            buffer_append(&changed, node->properties.data + start, end - start);
        } else if (value) {
            append_property(&changed, (NodeProperty){.name = name, .value = value});
            value = NULL;
        }
    }
    if (value)
        append_property(&changed, (NodeProperty){.name = name, .value = value});
    buffer_destroy(&node->properties);
    node->properties = changed;
}

void node_move_properties(Node *to, Node *from) {
    buffer_append(&to->properties, from->properties.data, from->properties.length);
    to->properties.failed |= from->properties.failed;
    buffer_clear(&from->properties);
}

void node_join_comments(Node *node) {
    Buffer joined = {0};
    int count = 0;
    NodeProperty property;
    for (size_t cursor = 0; node_next_property(node, &cursor, &property);) {
        if (strcmp(property.name, "C") == 0) {
            buffer_add(&joined, count++ ? "\n" : "");
            buffer_add(&joined, property.value);
        }
    }
    if (count > 1)
        node_set(node, "C", buffer_text(&joined));
    node->properties.failed |= joined.failed;
    buffer_destroy(&joined);
}

Node *node_walk(const Node *node) {
    if (node->child)
        return node->child;
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}
