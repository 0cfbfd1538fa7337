/* Writes JSON on one line, in any locale. Start with `JsonWriter json = {.out = buffer};`. */
#ifndef TZAAR_BASE_JSON_H
#define TZAAR_BASE_JSON_H

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer *out;
    bool needs_comma;
} JsonWriter;

/* `key` names a member of an object. It is null in an array, and for the outermost value. */
void json_open_object(JsonWriter *json, const char *key);
void json_close_object(JsonWriter *json);
void json_open_array(JsonWriter *json, const char *key);
void json_close_array(JsonWriter *json);

void json_write_null(JsonWriter *json, const char *key);
void json_write_bool(JsonWriter *json, const char *key, bool value);
void json_write_integer(JsonWriter *json, const char *key, int64_t value);

/* `text` is UTF-8. Null gives null. */
void json_write_string(JsonWriter *json, const char *key, const char *text);

/* Rounded to `places` from 1 to 9, without needless zeros: 0.135, 0.5, 1.0. */
void json_write_decimal(JsonWriter *json, const char *key, double value, int places);

#endif
