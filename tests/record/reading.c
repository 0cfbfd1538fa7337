#include "record/reading.h"

#include "record/reader.h"
#include "record/sgf.h"

const char *reading_of_bytes(const char *bytes, size_t count) {
    static Buffer out;
    buffer_clear(&out);
    Error error;
    Record record = {0};
    RecordReader *reader = reader_open_bytes("f", bytes, count, &error);
    assert_non_null(reader);
    for (ReadStatus status = READ_GAME;
         (status = reader_next(reader, &record, &error)) != READ_END;) {
        if (status == READ_GAME)
            sgf_write(&record, &out);
        else
            buffer_printf(&out, "%s: %s", status == READ_BAD ? "bad" : "torn", error.text);
        if (status == READ_GAME && record.loss.length)
            buffer_printf(&out, "\nloss: %s", record.loss.data);
        buffer_add_char(&out, '\n');
    }
    reader_close(reader);
    record_destroy(&record);
    return buffer_text(&out);
}

void assert_readings(const char *const rows[][2], size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_string_equal(reading_of(rows[i][0]), rows[i][1]);
}

void assert_readings_contain(const char *const rows[][2], size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_contains(reading_of(rows[i][0]), rows[i][1]);
}

void random_record(Record *record, const Position *start, uint64_t seed) {
    Random random = {seed};
    Game *game = &record->game;
    game_init(game, start);
    while (!position_is_over(&game->position))
        assert_true(game_play(game, turn_random(&game->position, &random), NULL));
    assert_true(record_init(record, game, NULL));
}

Buffer fixture(const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "tests/record/%s", name);
    return file_contents(source_path(path.text).text);
}

Buffer edited(const char *text, const char *old, const char *new) {
    const char *found = strstr(text, old);
    assert_non_null(found);
    Buffer result = {0};
    buffer_printf(&result, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    return result;
}
