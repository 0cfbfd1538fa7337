/* Commands that load and save games. */
#include "gtp/arguments.h"
#include "gtp/handlers.h"
#include "record/save.h"
#include "record/sgf.h"
#include "rules/notation.h"

#include <string.h>

static bool is_number(const char *word) {
    word += *word == '-';
    return *word && !word[strspn(word, "0123456789")];
}

/* How many of the arguments make up the file's name: up to its closing quote, or else all but a
 * trailing "[TURN] [game N]". 0 if the quote is never closed. */
static int name_end(const Call *call) {
    if (*call->text == '"') {
        const char *quote = strchr(call->text + 1, '"');
        int end = 0;
        while (quote && end < call->count && arguments_from(call, end) <= quote)
            end++;
        return end;
    }
    int end = call->count;
    if (end > 2 && argument_is(call, end - 2, "game") && is_number(call->arguments[end - 1]))
        end -= 2;
    return end > 1 && is_number(call->arguments[end - 1]) ? end - 1 : end;
}

bool handle_loadsgf(Call *call) {
    int end = name_end(call);
    if (!end)
        return fail(call->error, "syntax error: the file's name has no closing quote");
    int turn = INT_MAX;
    int game = 1;
    int next = end;
    if (next < call->count && !argument_is(call, next, "game") &&
        !argument_integer(call, next++, "the turn", 1, INT_MAX, &turn))
        return false;
    if (argument_is(call, next, "game")) {
        if (!argument_integer(call, next + 1, "the game", 1, INT_MAX, &game))
            return false;
        next += 2;
    }
    if (next < call->count)
        return argument_refuse(call, next, "part of FILE [TURN] [game N]");
    if (!session_load(call->session, arguments_join(call, 0, end), (uint64_t)game, turn - 1,
                      call->error))
        return false;
    buffer_add(call->reply, colour_name(call->session->game.position.mover));
    return true;
}

static bool save(Call *call, const Record *record) {
    if (*call->text == '"' && name_end(call) != call->count)
        return fail(call->error, "syntax error: a quoted name must end with the closing quote");
    const char *path = arguments_join(call, 0, call->count);
    return (session_check_file(call->session, path, call->error) &&
            record_save(path, record, call->error)) ||
           fail_within(call->error, "cannot save file");
}

bool handle_printsgf(Call *call) {
    Record record;
    session_record(call->session, &record);
    bool success = true;
    if (call->count && strcmp(call->text, "-") != 0)
        success = save(call, &record);
    else
        sgf_write(&record, call->reply);
    record_destroy(&record);
    return success;
}
