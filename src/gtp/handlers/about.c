/* Commands about the engine and the protocol. */
#include "gtp/dispatch.h"
#include "gtp/handlers.h"

static bool answer(Call *call, const char *text) {
    buffer_add(call->reply, text);
    return true;
}

bool handle_protocol_version(Call *call) {
    return answer(call, "2");
}

bool handle_tzaar_protocol(Call *call) {
    return answer(call, "1");
}

bool handle_name(Call *call) {
    return answer(call, PACKAGE_NAME);
}

bool handle_version(Call *call) {
    return answer(call, PACKAGE_VERSION);
}

bool handle_known_command(Call *call) {
    return answer(call, command_find(call->dialect, call->arguments[0]) ? "true" : "false");
}

bool handle_list_commands(Call *call) {
    const Command *command = NULL;
    for (int i = 0; (command = command_at(call->dialect, i)); i++)
        buffer_printf(call->reply, "%s\n", command->name);
    return true;
}

static void describe(Buffer *text, const Command *command) {
    enum { SUMMARY_COLUMN = 30 };
    size_t start = text->length;
    buffer_printf(text, "%s%s%s", command->name, *command->usage ? " " : "", command->usage);
    int width = (int)(text->length - start);
    if (width >= SUMMARY_COLUMN) {
        buffer_add_char(text, '\n');
        width = 0;
    }
    buffer_printf(text, "%*s%s\n", SUMMARY_COLUMN - width, "", command->summary);
}

bool handle_help(Call *call) {
    const Command *command = NULL;
    if (call->count) {
        command = command_find(call->dialect, call->arguments[0]);
        if (!command)
            return refuse_unknown(call, call->arguments[0]);
        describe(call->reply, command);
        return true;
    }
    buffer_add(call->reply, "To begin: showboard, legal_actions, play white a5-a4, genmove black.\n"
                            "For a board in your browser, run `tzaar web`.\n");
    for (int i = 0; (command = command_at(call->dialect, i)); i++)
        describe(call->reply, command);
    buffer_add(
        call->reply,
        "A LIMIT is nodes N, depth N or time SECONDS. In a TEXT, # is %23 and a line break %0A.\n");
    return true;
}

bool handle_quit(Call *call) {
    call_quit(call);
    return true;
}
