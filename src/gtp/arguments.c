#include "gtp/arguments.h"

#include "base/number.h"
#include "rules/notation.h"

#include <string.h>
#include <strings.h>

static const char *word(const Call *call, int index) {
    return index < call->count ? call->arguments[index] : "";
}

bool argument_refuse(Call *call, int index, const char *expected) {
    return fail(call->error, "syntax error: \"%.64s\" is not %s", word(call, index), expected);
}

bool argument_colour(Call *call, int index, Colour *colour) {
    return colour_parse(word(call, index), colour) ||
           argument_refuse(call, index, "a colour (white or black)");
}

bool argument_mover(Call *call, int index) {
    Colour colour = WHITE;
    return argument_colour(call, index, &colour) &&
           session_check_mover(call->session, colour, call->error);
}

bool argument_integer(Call *call, int index, const char *what, int least, int most, int *value) {
    return parse_count(word(call, index), least, most, value, call->error) ||
           fail_within(call->error, "syntax error: %s", what);
}

bool argument_seconds(Call *call, int index, const char *what, Micros *value) {
    return parse_seconds(word(call, index), value) ||
           fail(call->error, "syntax error: %s is a number of seconds from 0 to %d, not \"%.64s\"",
                what, MAX_SECONDS, word(call, index));
}

bool argument_is(const Call *call, int index, const char *keyword) {
    return !strcasecmp(word(call, index), keyword);
}

const char *arguments_from(const Call *call, int index) {
    return index < call->count ? call->text + (call->arguments[index] - call->arguments[0]) : "";
}

const char *arguments_join(Call *call, int first, int end) {
    for (int i = first; i < end - 1; i++)
        *strchr(call->arguments[i], '\0') = ' ';
    char *joined = call->arguments[first];
    char *last = strchr(joined, '\0') - 1;
    if (*joined != '"' || *last != '"' || last == joined)
        return joined;
    *last = '\0';
    return joined + 1;
}

bool arguments_position(Call *call, Position *position) {
    Layout layout;
    if (!layout_parse(call->text, &layout, call->error))
        return fail_within(call->error, "syntax error");
    return position_set(position, &layout, call->error) ||
           fail_within(call->error, "illegal position");
}

bool argument_turn(Call *call, int index, Turn *turn) {
    return turn_parse(word(call, index), turn, call->error) ||
           fail_within(call->error, "syntax error");
}

bool arguments_turn(Call *call, int first, Turn *turn) {
    return turn_parse(arguments_from(call, first), turn, call->error) ||
           fail_within(call->error, "syntax error");
}
