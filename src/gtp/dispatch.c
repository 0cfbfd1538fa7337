#include "gtp/dispatch.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

/* Counts no further than one too many. */
static int split(const char *text, ArgumentWords *words) {
    buffer_clear(&words->text);
    buffer_add(&words->text, text);
    if (!words->text.length)
        return 0;
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(words->text.data, " ", &rest); word && count <= MAX_ARGUMENTS;
         word = strtok_r(NULL, " ", &rest))
        words->starts[count++] = word;
    return count;
}

bool refuse_unknown(Call *call, const char *name) {
    return fail(call->error, "unknown command: \"%.64s\"; try help", name);
}

static bool run(Call *call, const CommandLine *line, ArgumentWords *words) {
    if (line->too_long)
        return fail(call->error, "syntax error: the line is over %d KiB", MAX_LINE_BYTES >> 10);
    const Command *command = command_find(call->dialect, line->name);
    if (!command)
        return refuse_unknown(call, line->name);
    call->text = line->arguments;
    call->arguments = words->starts;
    call->count = split(line->arguments, words);
    if (words->text.failed)
        return fail(call->error, "out of memory");
    if (command->most == ANY_TEXT && line->has_comment)
        return fail(call->error, "syntax error: a # would cut the text short; write it as %%23");
    if (call->count >= command->least && call->count <= command->most &&
        (call->count <= MAX_ARGUMENTS || command->most == ANY_TEXT))
        return command->handler(call);
    return fail(call->error, "syntax error: too %s arguments; usage: %s%s%s",
                call->count < command->least ? "few" : "many", command->name,
                *command->usage ? " " : "", command->usage);
}

/* What the user cannot see in the line, and may be the cause of its failure; or null. */
static const char *hidden_fault(const CommandLine *line, const Error *error) {
    if (line->has_inner_return)
        return "a carriage return alone does not end a line";
    if (strstr(line->name, NO_BREAK_SPACE) ||
        (strstr(line->arguments, NO_BREAK_SPACE) && strstr(error->text, "syntax error")))
        return "the line holds a no-break space, which does not part words";
    return line->has_escape ? "the line holds a terminal's code for a colour or a key" : NULL;
}

bool dispatch(Call *call, const CommandLine *line, ArgumentWords *words) {
    if (run(call, line, words))
        return true;
    Error cause = *call->error;
    const char *hidden = hidden_fault(line, &cause);
    return hidden && fail(call->error, "%.400s (%s)", cause.text, hidden);
}
