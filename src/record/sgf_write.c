#include "record/sgf.h"

#include "record/sgf_tree.h"
#include "rules/notation.h"

#include <string.h>

/* Writes the properties of one turn, which start at `cursor`, and moves past them. */
static void write_properties(const Record *record, int turn, size_t *cursor, Buffer *out) {
    const char *previous = "";
    Property property;
    for (size_t next = *cursor;
         record_next_property(record, &next, &property) && property.turn == turn; *cursor = next) {
        if (strcmp(property.name, previous) != 0)
            buffer_add(out, property.name);
        sgf_add_value(out, property.value);
        previous = property.name;
    }
}

void sgf_write(const Record *record, Buffer *out) {
    size_t cursor = 0;
    buffer_add(out, "(;FF[4]GM[Tzaar]CA[UTF-8]");
    write_properties(record, 0, &cursor, out);
    Result result;
    if (!record_get(record, "RE") && record_result(record, &result))
        buffer_printf(out, "RE[%s]", result_text(result).text);
    Position start;
    game_start(&record->game, &start);
    buffer_printf(out, "SU[%s]", position_text(&start).text);

    PlayedTurn turns[MAX_TURNS];
    int count = game_turns(&record->game, turns);
    for (int i = 0; i < count; i++) {
        buffer_add(out, turns[i].colour == WHITE ? ";W" : ";B");
        sgf_add_value(out, turn_text(turns[i].turn).text);
        write_properties(record, i + 1, &cursor, out);
    }
    buffer_add_char(out, ')');
    out->failed |= record->properties.failed;
}
