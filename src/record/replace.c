#include "record/replace.h"

#include "base/file.h"
#include "record/reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *const CONTENT_NAMES[] = {[CONTENT_POSITIONS] = "bare positions",
                                            [CONTENT_GAMES] = "games",
                                            [CONTENT_PAGE] = "a page",
                                            [CONTENT_PICTURE] = "a picture",
                                            [CONTENT_JSON] = "JSON",
                                            [CONTENT_TEXT] = "text",
                                            [CONTENT_NETWORK] = "a network",
                                            [CONTENT_SAMPLES] = "training samples",
                                            [CONTENT_BACKUP] = "a backup of the board's games"};

bool names_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool look_up(const char *path, int standard_stream, struct stat *file) {
    return (names_standard_stream(path) ? fstat(standard_stream, file) : stat(path, file)) == 0;
}

bool output_is_input(const char *output, const char *input) {
    struct stat written;
    struct stat read;
    return look_up(output, STDOUT_FILENO, &written) && look_up(input, STDIN_FILENO, &read) &&
           S_ISREG(read.st_mode) && file_is_same(&read, &written);
}

void destination_add(Destination *destination, const Record *record) {
    destination->records++;
    if (record->root->child)
        destination->content = CONTENT_GAMES;
}

static bool holds_records(const Destination *file) {
    return file->content == CONTENT_POSITIONS || file->content == CONTENT_GAMES;
}

static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* What a file's first bytes show, if anything. Our pages and reports quote turns and positions, so
 * the reader alone would take them for damaged games. */
static bool recognise(const char *start, Content *content) {
    if (starts_with(start, "<!DOCTYPE html"))
        *content = CONTENT_PAGE;
    else if (starts_with(start, "<svg"))
        *content = CONTENT_PICTURE;
    else if (starts_with(start, "TZAARNET"))
        *content = CONTENT_NETWORK;
    else if (starts_with(start, "{\"tzaar_backup\""))
        *content = CONTENT_BACKUP;
    else if (start[0] == '{' && strchr("\"}", start[1 + strspn(start + 1, " \r\n")]))
        *content = CONTENT_JSON;
    else
        return false;
    return true;
}

static bool shows_text_review(const char *start) {
    return strstr(start, "\nWinning chances are the mover's") ||
           strstr(start, ". Losses are in percentage points");
}

/* Reads no further than the rule needs. A damaged game is a game, except among a review's text. */
static bool count_records(Destination *old, bool among_review, Error *error) {
    RecordReader *reader = reader_open_regular(old->path, error);
    if (!reader)
        return false;
    Record record = {0};
    for (uint64_t seen = 0; old->records < 2 || old->content != CONTENT_GAMES; seen++) {
        ReadStatus status = reader_next(reader, &record, NULL);
        if (reader_place(reader).game == seen)
            break;
        bool has_turns = status == READ_GAME && record.root->child;
        if (among_review && !has_turns)
            continue;
        old->records++;
        if (has_turns || status != READ_GAME)
            old->content = CONTENT_GAMES;
    }
    record_destroy(&record);
    reader_close(reader);
    return true;
}

/* Finds out what the file holds now. */
static bool survey(Destination *old, Error *error) {
    char start[1024] = "";
    FILE *file = fopen(old->path, "rb");
    if (!file)
        return fail(error, "%s: %s", old->path, strerror(errno));
    size_t length = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    if (recognise(start, &old->content))
        return true;
    if (!count_records(old, shows_text_review(start), error))
        return false;
    if (!old->records) /* samples have no header, so any other binary file passes for them */
        old->content = strlen(start) < length ? CONTENT_SAMPLES : CONTENT_TEXT;
    return true;
}

static bool is_input(const Destination *destination) {
    for (int i = 0; i < destination->input_count; i++)
        if (output_is_input(destination->path, destination->inputs[i]))
            return true;
    return false;
}

static bool check_loss(const Destination *old, const Destination *fresh, Error *error) {
    const char *old_name = CONTENT_NAMES[old->content];
    const char *fresh_name = CONTENT_NAMES[fresh->content];
    bool differs = fresh->content != old->content;
    if (old->content == CONTENT_BACKUP ||
        (holds_records(old) && differs && fresh->content != CONTENT_GAMES))
        return fail(error, "it holds %s, and %s would replace them", old_name, fresh_name);
    if (old->records > 1 && fresh->records == 1)
        return fail(error, "it holds several %s, and one would replace them", old_name);
    if (is_input(fresh) && !holds_records(fresh))
        return fail(error, "it is the input, and %s would replace it", fresh_name);
    if (is_input(fresh) && fresh->left_out)
        return fail(error, "it holds more than would be written back (%s)", fresh->left_out);
    if (fresh->only_its_like && differs)
        return fail(error, "it holds something other than %s", fresh_name);
    return true;
}

bool may_replace(const Destination *destination, Error *error) {
    struct stat file;
    Destination old = {.path = destination->path};
    if (stat(old.path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0)
        return true;
    Error loss;
    return survey(&old, error) &&
           (check_loss(&old, destination, &loss) ||
            fail(error, "%s: %.300s: name another file", old.path, loss.text));
}

/* A log quotes positions too, but never starts with one. */
bool may_log_to(const char *path, Error *error) {
    RecordReader *reader = path ? reader_open_regular(path, NULL) : NULL;
    Record record = {0};
    bool holds_games = reader && reader_next(reader, &record, NULL) == READ_GAME &&
                       !reader_tell_titles(reader, NULL);
    record_destroy(&record);
    reader_close(reader);
    return !holds_games ||
           fail(error, "%s: it holds games, and a log would spoil them: name another file", path);
}
