#include "base/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static void add_quoted(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_add_char(out, '\\');
        if ((unsigned char)*text < ' ')
            buffer_printf(out, "\\u%04X", *text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}

/* Writes what comes before a value, and returns where the value goes. */
static Buffer *begin_value(JsonWriter *json, const char *key) {
    if (json->needs_comma)
        buffer_add_char(json->out, ',');
    json->needs_comma = true;
    if (key) {
        add_quoted(json->out, key);
        buffer_add_char(json->out, ':');
    }
    return json->out;
}

void json_open_object(JsonWriter *json, const char *key) {
    buffer_add_char(begin_value(json, key), '{');
    json->needs_comma = false;
}

void json_close_object(JsonWriter *json) {
    buffer_add_char(json->out, '}');
    json->needs_comma = true;
}

void json_open_array(JsonWriter *json, const char *key) {
    buffer_add_char(begin_value(json, key), '[');
    json->needs_comma = false;
}

void json_close_array(JsonWriter *json) {
    buffer_add_char(json->out, ']');
    json->needs_comma = true;
}

void json_write_null(JsonWriter *json, const char *key) {
    buffer_add(begin_value(json, key), "null");
}

void json_write_bool(JsonWriter *json, const char *key, bool value) {
    buffer_add(begin_value(json, key), value ? "true" : "false");
}

void json_write_integer(JsonWriter *json, const char *key, int64_t value) {
    buffer_printf(begin_value(json, key), "%" PRId64, value);
}

void json_write_string(JsonWriter *json, const char *key, const char *text) {
    if (text)
        add_quoted(begin_value(json, key), text);
    else
        json_write_null(json, key);
}

void json_write_decimal(JsonWriter *json, const char *key, double value, int places) {
    long long unit = llround(pow(10, places));
    long long scaled = llround(value * (double)unit);
    for (; places > 1 && scaled % 10 == 0; places--, unit /= 10)
        scaled /= 10;
    buffer_printf(begin_value(json, key), "%s%lld.%0*lld", scaled < 0 ? "-" : "",
                  llabs(scaled) / unit, places, llabs(scaled) % unit);
}
