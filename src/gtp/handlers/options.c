/* Commands that read and change the options. */
#include "gtp/arguments.h"
#include "gtp/handlers.h"

#include <inttypes.h>

bool handle_set_option(Call *call) {
    OptionId id = OPTIONS;
    return option_find(call->arguments[0], &id, call->error) &&
           session_set_option(call->session, id, arguments_join(call, 1, call->count), call->error);
}

bool handle_get_option(Call *call) {
    OptionId id = OPTIONS;
    if (!option_find(call->arguments[0], &id, call->error))
        return false;
    options_print(&call->session->options, id, call->reply);
    return true;
}

static void describe(const Session *session, OptionId id, Buffer *text) {
    static const char *const kinds[] = {[KIND_INT] = "int",
                                        [KIND_BOOL] = "bool",
                                        [KIND_CHOICE] = "choice",
                                        [KIND_STRING] = "string"};
    const OptionSpec *spec = option_spec(id);
    buffer_printf(text, "%s %s ", spec->name, kinds[spec->kind]);
    options_print(&session->settings->options, id, text);
    if (spec->kind == KIND_INT)
        buffer_printf(text, " %" PRIu64 " %" PRIu64, spec->least, session_option_most(session, id));
    for (int i = 0; spec->kind == KIND_CHOICE && spec->choices[i]; i++)
        buffer_printf(text, " %s", spec->choices[i]);
    buffer_add_char(text, '\n');
}

bool handle_list_options(Call *call) {
    for (OptionId id = 0; id < OPTIONS; id++)
        describe(call->session, id, call->reply);
    return true;
}
