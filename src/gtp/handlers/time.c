/* Commands that set the clocks. */
#include "base/number.h"
#include "gtp/arguments.h"
#include "gtp/handlers.h"

bool handle_time_settings(Call *call) {
    Micros main_time = 0;
    Micros period = 0;
    int stones = 0;
    if (!argument_seconds(call, 0, "the main time", &main_time) ||
        !argument_seconds(call, 1, "the overtime", &period) ||
        !argument_integer(call, 2, "the number of stones", 0, INT_MAX, &stones))
        return false;
    clocks_set(&call->session->clocks, main_time, period, stones);
    return true;
}

bool handle_time_increment(Call *call) {
    Micros increment = 0;
    if (!argument_seconds(call, 0, "the increment", &increment))
        return false;
    clocks_set_increment(&call->session->clocks, increment);
    return true;
}

/* A controller that lets a flag fall reports less than no time. */
static bool is_negative(const char *text) {
    double number = 0;
    return parse_real(text, &number) && number < 0;
}

bool handle_time_left(Call *call) {
    Colour colour = WHITE;
    Micros left = 0;
    int stones = 0;
    if (!argument_colour(call, 0, &colour) ||
        !(is_negative(call->arguments[1]) || argument_seconds(call, 1, "the time", &left)) ||
        !argument_integer(call, 2, "the number of stones", 0, INT_MAX, &stones))
        return false;
    clocks_correct(&call->session->clocks, colour, left, stones);
    return true;
}
