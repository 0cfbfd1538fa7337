/* Commands that set the clocks. */
#include "gtp/arguments.h"
#include "gtp/handlers.h"

bool handle_time_settings(Call *call) {
    return arguments_set_clocks(call, &call->session->clocks);
}

bool handle_time_increment(Call *call) {
    return arguments_set_increment(call, &call->session->clocks);
}

bool handle_time_left(Call *call) {
    return arguments_correct_clock(call, &call->session->clocks);
}
