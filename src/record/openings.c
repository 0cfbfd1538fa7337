#include "record/openings.h"

#include "record/reader.h"

#include <stdlib.h>

static bool add_opening(Buffer *layouts, const Position *position, Error *error) {
    if (position_is_over(position))
        return fail(error, "the game is already over");
    Layout layout = position_layout(position);
    buffer_append(layouts, (const char *)&layout, sizeof layout);
    return !layouts->failed || fail(error, "out of memory");
}

static bool read_openings(RecordReader *reader, Buffer *layouts, Error *error) {
    Record record = {0};
    ReadStatus status = READ_GAME;
    while ((status = reader_next(reader, &record, error)) == READ_GAME) {
        if (!add_opening(layouts, &record.game.position, error)) {
            reader_blame(reader, error);
            break;
        }
    }
    record_destroy(&record);
    return status == READ_END;
}

bool openings_load(const char *path, Openings *openings, Error *error) {
    *openings = (Openings){0};
    Buffer layouts = {0};
    RecordReader *reader = reader_open(path, error);
    bool loaded =
        reader && read_openings(reader, &layouts, error) &&
        (layouts.length || fail(error, "%s: the file is empty: it has no position", path));
    reader_close(reader);
    if (loaded)
        *openings = (Openings){(void *)layouts.data, layouts.length / sizeof(Layout)};
    else
        buffer_destroy(&layouts);
    return loaded;
}

void openings_destroy(Openings *openings) {
    free(openings->layouts);
    *openings = (Openings){0};
}
