#include "record/replace.h"

#include "base/file.h"
#include "record/reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *const CONTENT_NAMES[] = {
    [CONTENT_POSITIONS] = "bare positions", [CONTENT_GAMES] = "games", [CONTENT_PAGE] = "a page",
    [CONTENT_PICTURE] = "a picture",        [CONTENT_JSON] = "JSON",   [CONTENT_TEXT] = "text",
    [CONTENT_NETWORK] = "a network"};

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

/* Our pages and reports quote turns and positions, so the reader would find games in them. */
static bool recognise_report(const char *start, Content *content) {
    if (strncasecmp(start, "<!DOCTYPE html", strlen("<!DOCTYPE html")) == 0)
        *content = CONTENT_PAGE;
    else if (strncmp(start, "<svg", strlen("<svg")) == 0)
        *content = CONTENT_PICTURE;
    else if (start[0] == '{' && strchr("\"}", start[1 + strspn(start + 1, " \r\n")]))
        *content = CONTENT_JSON;
    else if (strstr(start, "\nWinning chances are the mover's") ||
             strstr(start, ". Losses are in percentage points"))
        *content = CONTENT_TEXT;
    else
        return false;
    return true;
}

/* Reads no further than the rule needs. A damaged game is a game. */
static bool count_records(Destination *old, Error *error) {
    RecordReader *reader = reader_open_regular(old->path, error);
    if (!reader)
        return false;
    Record record = {0};
    while (old->records < 2 || old->content != CONTENT_GAMES) {
        ReadStatus status = reader_next(reader, &record, NULL);
        if (reader_place(reader).game == old->records)
            break;
        old->records++;
        if (status != READ_GAME || record.root->child)
            old->content = CONTENT_GAMES;
    }
    if (!old->records)
        old->content = CONTENT_TEXT;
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
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    return recognise_report(start, &old->content) || count_records(old, error);
}

static bool is_input(const Destination *destination) {
    for (int i = 0; i < destination->input_count; i++)
        if (output_is_input(destination->path, destination->inputs[i]))
            return true;
    return false;
}

static bool check_loss(const Destination *old, const Destination *new, Error *error) {
    const char *old_name = CONTENT_NAMES[old->content];
    const char *new_name = CONTENT_NAMES[new->content];
    if (holds_records(old) && new->content != old->content &&new->content != CONTENT_GAMES)
        return fail(error, "it holds %s, and %s would replace them", old_name, new_name);
    if (old->records > 1 && new->records == 1)
        return fail(error, "it holds several %s, and one would replace them", old_name);
    if (is_input(new) && !holds_records(new))
        return fail(error, "it is the input, and %s would replace it", new_name);
    if (is_input(new) && new->left_out)
        return fail(error, "it holds more than would be written back (%s)", new->left_out);
    if (new->only_its_like &&new->content != old->content)
        return fail(error, "it holds something other than %s", new_name);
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
