#include "record/record.h"

#include "base/text.h"
#include "rules/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

void record_destroy(Record *record) {
    buffer_destroy(&record->properties);
}

static void append_property(Buffer *properties, Property property) {
    buffer_add_char(properties, (char)property.turn);
    buffer_append(properties, property.name, strlen(property.name) + 1);
    text_add_clean(properties, property.value);
    buffer_add_char(properties, '\0');
}

void record_add(Record *record, Property property) {
    append_property(&record->properties, property);
}

bool record_next_property(const Record *record, size_t *cursor, Property *property) {
    if (record->properties.failed || *cursor >= record->properties.length)
        return false;
    const char *entry = record->properties.data + *cursor;
    property->turn = (unsigned char)entry[0];
    property->name = entry + 1;
    property->value = property->name + strlen(property->name) + 1;
    *cursor += (size_t)(property->value - entry) + strlen(property->value) + 1;
    return true;
}

static bool is_root_property(Property property, const char *name) {
    return property.turn == 0 && strcmp(property.name, name) == 0;
}

const char *record_get(const Record *record, const char *name) {
    Property property;
    for (size_t cursor = 0; record_next_property(record, &cursor, &property);)
        if (is_root_property(property, name))
            return property.value;
    return NULL;
}

/* The new value takes the old one's place, or else ends the root. */
void record_set(Record *record, const char *name, const char *value) {
    Buffer changed = {.failed = record->properties.failed};
    Property old;
    for (size_t cursor = 0; record_next_property(record, &cursor, &old);) {
        bool replaced = is_root_property(old, name);
        if (value && (replaced || old.turn > 0)) {
            append_property(&changed, (Property){0, name, value});
            value = NULL;
        }
        if (!replaced)
            append_property(&changed, old);
    }
    if (value)
        append_property(&changed, (Property){0, name, value});
    buffer_destroy(&record->properties);
    record->properties = changed;
}

const char *reason_name(Reason reason) {
    static const char *const OFF_THE_BOARD[REASONS] = {
        [REASON_RESIGN] = "resign",   [REASON_TIME] = "time", [REASON_ILLEGAL] = "illegal",
        [REASON_REFUSED] = "refused", [REASON_HANG] = "hang", [REASON_CRASH] = "crash"};
    return reason < REASON_RESIGN ? ending_name((Ending)reason) : OFF_THE_BOARD[reason];
}

ResultText result_text(Result result) {
    ResultText text;
    snprintf(text.text, sizeof text.text, "%c+%s", result.winner == WHITE ? 'W' : 'B',
             reason_name(result.reason));
    return text;
}

static bool reason_parse(const char *text, Reason *reason) {
    for (*reason = 0; *reason < REASONS; (*reason)++)
        if (strcasecmp(text, reason_name(*reason)) == 0)
            return true;
    /* SGF's own short forms. */
    *reason = strcasecmp(text, "R") == 0 ? REASON_RESIGN : REASON_TIME;
    return *reason == REASON_RESIGN || strcasecmp(text, "T") == 0;
}

static bool result_parse(const char *text, Result *result) {
    int letter = toupper((unsigned char)text[0]);
    result->winner = letter == 'W' ? WHITE : BLACK;
    return (letter == 'W' || letter == 'B') && text[1] == '+' &&
           reason_parse(text + 2, &result->reason);
}

void record_set_result(Record *record, Result result) {
    record_set(record, "RE", result_text(result).text);
}

bool record_result(const Record *record, Result *result) {
    const char *noted = record_get(record, "RE");
    if (noted && result_parse(noted, result))
        return true;
    Outcome outcome = position_outcome(&record->game.position);
    *result = (Result){outcome.winner, (Reason)outcome.ending};
    return outcome.ending != END_NONE;
}
