/* Targets that read what other programs say. */
#include "fuzz/targets.h"

#include "front/daedalus/message.h"
#include "match/outputs.h"
#include "match/players/reply.h"
#include "match/records/results.h"
#include "match/statistics/report.h"
#include "match/waltz/answer.h"
#include "rules/start.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

/* Whatever a peer calls a move is safe to hand to the rules. */
static void try_turn(Turn turn) {
    Position position;
    position_start(&position, START_FIXED, 0);
    Error error = {""};
    assert_true(turn_play(&position, &turn, &error) || *error.text);
}

void fuzz_daedalus_message(const char *bytes, size_t count) {
    DaedalusMessage message;
    Error error;
    if (!daedalus_message_parse(bytes, count, &message, &error) || message.kind != DAEDALUS_MOVE)
        return;
    try_turn((Turn){message.move, NO_ACTION});
    DaedalusLine line = daedalus_move_line(message.move);
    DaedalusMessage again;
    assert_true(daedalus_message_parse(line.text, strcspn(line.text, "\r"), &again, NULL));
    assert_int_equal(again.move, message.move);
}

/* Writes down all that is heard when the bytes come in pieces of that size. */
static Buffer hear(const char *bytes, size_t count, size_t piece) {
    Buffer notes = {0};
    ReplyReader reader = {0};
    struct evbuffer *input = evbuffer_new();
    for (size_t at = 0; at < count; at += piece) {
        evbuffer_add(input, bytes + at, piece);
        for (LineKind line_kind; (line_kind = reply_read(&reader, input)) != LINE_NONE;) {
            buffer_printf(&notes, "%d", line_kind);
            if (line_kind == LINE_ENDS_REPLY)
                buffer_printf(&notes, "%d%s %s", reader.success, reader.id,
                              buffer_text(&reader.text));
            assert_true(reader.text.length <= MAX_REPLY_SIZE);
        }
    }
    evbuffer_free(input);
    reply_reader_destroy(&reader);
    return notes;
}

static void check_search_info(const char *reply) {
    SearchInfo info = search_info_parse(reply);
    Buffer text = {0};
    search_info_write(&info, &text);
    SearchInfo again = search_info_parse(buffer_text(&text));
    assert_memory_equal(info.has, again.has, sizeof info.has);
    assert_memory_equal(info.values, again.values, sizeof info.values);
    buffer_destroy(&text);
}

void fuzz_replies(const char *bytes, size_t count) {
    Buffer at_once = hear(bytes, count, count);
    Buffer bytewise = hear(bytes, count, 1);
    assert_string_equal(buffer_text(&at_once), buffer_text(&bytewise));
    check_search_info(bytes);
    buffer_destroy(&at_once);
    buffer_destroy(&bytewise);
}

void fuzz_waltz_answer(const char *bytes, size_t count) {
    Buffer text = {0};
    buffer_append(&text, bytes, count + 1);
    Turn turn;
    if (waltz_answer_parse(text.data, &turn))
        try_turn(turn);
    buffer_destroy(&text);
}

static void report_on(const char *path, ResultsKind kind) {
    Settings settings = {.json_path = "/dev/null", .html_path = "/dev/null"};
    Results results;
    Tail tail;
    Error error;
    assert_true(results_init(&results, kind, &settings, NULL));
    if (!results_read(&results, path, &tail, &error)) {
        assert_starts_with(error.text, path);
    } else if (results.standings.games) {
        FILE *nowhere = fopen("/dev/null", "w");
        report_print(&results.standings, nowhere);
        fclose(nowhere);
        if (!outputs_save_json(&settings, &results.standings, &error) ||
            !match_page_save(&results.page, &results.standings, MATCH_OVER, &error))
            fail_msg("%s", error.text);
    }
    results_destroy(&results);
}

/* As tzaar-match report does. The records hold the match's settings, so this reads those too. */
void fuzz_match(const char *bytes, size_t count) {
    Path path = scratch_write_bytes("match.sgf", bytes, count);
    report_on(path.text, RESULTS_OF_FILES);
    report_on(path.text, RESULTS_OF_POOL);
}
