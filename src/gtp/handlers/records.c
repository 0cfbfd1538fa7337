/* Commands that load and save records, as files or as text. */
#include "base/percent.h"
#include "base/text.h"
#include "gtp/arguments.h"
#include "gtp/handlers.h"
#include "gtp/state.h"
#include "record/reader.h"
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
    Session *session = call->session;
    if (!session_load_file(session, arguments_join(call, 0, end), (GameChoice){game, turn - 1},
                           call->error))
        return false;
    buffer_add(call->reply, colour_name(session->game.position.mover));
    if (session->record->loss.length)
        call_warn(call, buffer_text(&session->record->loss));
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

/* A blank line would end the reply. The reader takes a lone backslash for one. */
static void reply_with_record(Call *call, const Record *record) {
    Buffer sgf = {0};
    sgf_write(record, &sgf);
    for (const char *line = buffer_text(&sgf); *line;) {
        size_t length = strcspn(line, "\n");
        if (strspn(line, " ") == length)
            buffer_add_char(call->reply, '\\');
        else
            buffer_append(call->reply, line, length);
        buffer_add_char(call->reply, '\n');
        line += length + (line[length] == '\n');
    }
    call->reply->failed |= sgf.failed;
    buffer_destroy(&sgf);
}

bool handle_printsgf(Call *call) {
    RecordView view = {0};
    bool success = session_view(call->session, &view, call->error);
    if (success && call->count && strcmp(call->text, "-") != 0)
        success = save(call, &view.record);
    else if (success)
        reply_with_record(call, &view.record);
    record_destroy(&view.record);
    return success;
}

/* Text */

/* Keeps the first `kept` bytes of the held text, and adds the command's. */
static bool hold_text(Call *call, size_t kept) {
    size_t most_mib = call->session->settings->confined ? MAX_GUEST_TEXT_MIB : MAX_TEXT_MIB;
    Buffer piece = {0};
    percent_decode(call->text, &piece);
    bool fits = kept + piece.length <= most_mib << 20;
    if (fits && !kept)
        buffer_destroy(&call->held_text);
    if (fits && piece.length)
        buffer_append(&call->held_text, piece.data, piece.length);
    call->reply->failed |= piece.failed || call->held_text.failed;
    buffer_destroy(&piece);
    return fits || fail(call->error, "record full: the held text is limited to %zu MiB", most_mib);
}

bool handle_set_text(Call *call) {
    return hold_text(call, 0);
}

bool handle_add_text(Call *call) {
    return hold_text(call, call->held_text.length);
}

/* The arguments from `first`, decoded into `own`, or else the held text. Null if there is neither.
 */
static const Buffer *text_to_read(Call *call, int first, Buffer *own) {
    percent_decode(arguments_from(call, first), own);
    const Buffer *text = first < call->count ? own : &call->held_text;
    if (text->length && !text->failed)
        return text;
    fail(call->error,
         text->failed ? "out of memory" : "syntax error: give a text here, or first with set_text");
    return NULL;
}

static bool is_numbered(const Call *call, int index, const char *keyword) {
    return argument_is(call, index, keyword) && index + 1 < call->count &&
           is_number(call->arguments[index + 1]);
}

bool handle_loadtext(Call *call) {
    int turn = INT_MAX;
    int game = 1;
    int first = 0;
    for (; first < 4 && (is_numbered(call, first, "turn") || is_numbered(call, first, "game"));
         first += 2) {
        bool is_turn = argument_is(call, first, "turn");
        if (!argument_integer(call, first + 1, is_turn ? "the turn" : "the game", 1, INT_MAX,
                              is_turn ? &turn : &game))
            return false;
    }
    Session *session = call->session;
    Buffer own = {0};
    const Buffer *text = text_to_read(call, first, &own);
    bool loaded =
        text && session_load_text(session, text, (GameChoice){game, turn - 1}, call->error);
    buffer_destroy(&own);
    if (!loaded)
        return false;
    buffer_add(call->reply, colour_name(session->game.position.mover));
    if (session->record->loss.length)
        buffer_printf(call->reply, "\nwarning: %s", buffer_text(&session->record->loss));
    return true;
}

static void describe_game(JsonWriter *json, const Record *record) {
    json_write_string(json, "white", record_get(record, name_property(WHITE)));
    json_write_string(json, "black", record_get(record, name_property(BLACK)));
    record_write_result(json, record);
    json_write_integer(json, "turns", record->game.step_count);
}

static void describe_fault(JsonWriter *json, const Error *fault) {
    Buffer clean = {0};
    text_add_clean(&clean, fault->text);
    json_write_string(json, "error", buffer_text(&clean));
    buffer_destroy(&clean);
}

static void list_games(RecordReader *reader, Buffer *out) {
    JsonWriter json = {.out = out};
    Record record = {0};
    Error fault;
    int count = 0;
    json_open_object(&json, NULL);
    json_open_array(&json, "games");
    for (ReadStatus status; (status = reader_next(reader, &record, &fault)) != READ_END;) {
        if (++count > MAX_LISTED_GAMES)
            continue;
        json_open_object(&json, NULL);
        if (status == READ_GAME)
            describe_game(&json, &record);
        else
            describe_fault(&json, &fault);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_write_integer(&json, "count", count);
    json_close_object(&json);
    record_destroy(&record);
}

bool handle_list_games(Call *call) {
    Buffer own = {0};
    const Buffer *text = text_to_read(call, 0, &own);
    RecordReader *reader =
        text ? reader_open_bytes(TEXT_NAME, text->data, text->length, call->error) : NULL;
    bool opened = reader != NULL;
    if (opened)
        list_games(reader, call->reply);
    reader_close(reader);
    buffer_destroy(&own);
    return opened;
}
