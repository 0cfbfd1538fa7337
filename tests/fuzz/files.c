/* Targets that read positions and files. */
#include "fuzz/targets.h"

#include "record/reader.h"
#include "record/sgf.h"
#include "rules/notation.h"
#include "rules/start.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

static void check_position_reads_back(const Position *position) {
    Position again;
    assert_true(position_parse(position_text(position).text, &again, NULL));
    assert_true(position_equal(position, &again));
}

static void play_line(Position *position, const char *line) {
    Error error;
    Turn turn;
    if (!turn_parse(line, &turn, &error))
        return;
    Turn again;
    assert_true(turn_parse(turn_text(turn).text, &again, NULL));
    assert_memory_equal(&turn, &again, sizeof turn);
    const Position before = *position;
    bool played = turn_play(position, &turn, &error);
    assert_int_equal(played, !position_equal(&before, position));
}

/* Each line is a position, or a turn to play in the last one. */
void fuzz_positions(const char *bytes, size_t count) {
    Buffer text = {0};
    buffer_append(&text, bytes, count + 1);
    Position position;
    position_start(&position, START_FIXED, 0);
    char *rest = NULL;
    for (char *line = strtok_r(text.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        Error error;
        if (!position_parse(line, &position, &error))
            play_line(&position, line);
        check_position_reads_back(&position);
        Action actions[MAX_ACTIONS];
        int action_count = legal_actions(&position, actions);
        assert_int_equal(action_count == 0, position_is_over(&position));
        for (int i = 0; i < action_count; i++)
            assert_true(action_check(&position, actions[i], NULL));
    }
    buffer_destroy(&text);
}

static void check_record_reads_back(const Record *record) {
    Buffer written = {0};
    sgf_write(record, &written);

    Record again = {0};
    Error error;
    RecordReader *reader = reader_open_bytes("copy", written.data, written.length, NULL);
    if (reader_next(reader, &again, &error) != READ_GAME)
        fail_msg("%s in %s", error.text, buffer_text(&written));
    assert_true(position_equal(&record->game.position, &again.game.position));

    Buffer rewritten = {0};
    sgf_write(&again, &rewritten);
    assert_string_equal(written.data, rewritten.data);
    assert_int_equal(record->node_count, again.node_count);
    buffer_destroy(&rewritten);
    record_destroy(&again);
    reader_close(reader);
    buffer_destroy(&written);
}

/* Reading comes to an end, every refusal names the file, and every game survives being saved. */
void fuzz_records(const char *bytes, size_t count) {
    Error error;
    Record record = {0};
    RecordReader *reader = reader_open_bytes("input", bytes, count, NULL);
    size_t games = 0;
    for (ReadStatus status; (status = reader_next(reader, &record, &error)) != READ_END; games++) {
        assert_true(games < count);
        if (status == READ_GAME)
            check_record_reads_back(&record);
        else
            assert_starts_with(error.text, "input: ");
    }
    record_destroy(&record);
    reader_close(reader);
}

static void edit(Record *record, Node *node, int kind, Random *random) {
    Game line;
    record_line(record, node, &line);
    if (kind <= 1 && !position_is_over(&line.position)) {
        Turn turn = turn_random(&line.position, random);
        turn.second = kind ? NO_ACTION : turn.second;
        assert_non_null(record_add_turn(record, node, turn, NULL));
    } else if (kind == 2) {
        record_promote(record, node);
    } else if (node->parent) {
        (kind == 3 ? record_delete : record_take_back)(record, node);
    }
}

/* Each three bytes are an edit, its node, and the seed of its turn. */
void fuzz_tree_edits(const char *bytes, size_t count) {
    Position start;
    position_start(&start, START_FIXED, 0);
    Record record = {0};
    game_init(&record.game, &start);
    assert_true(record_init(&record, &record.game, NULL));
    for (const unsigned char *next = (const void *)bytes; count >= 3; next += 3, count -= 3) {
        Node *node = record.root;
        for (int i = next[1] % record.node_count; i > 0; i--)
            node = node_walk(node);
        edit(&record, node, next[0] % 5, &(Random){next[2]});
    }
    check_record_reads_back(&record);
    record_destroy(&record);
}
