#include "record/reader.h"

#include "record/format.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct RecordReader {
    const char *name;
    Scanner scanner;
};

static RecordReader *reader_create(const char *name, Source source, Error *error) {
    RecordReader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        source_destroy(&source);
        fail(error, "%s: out of memory", name);
        return NULL;
    }
    reader->name = name;
    reader->scanner.source = source;
    source_start(&reader->scanner.source);
    return reader;
}

/* Takes over `descriptor`, which is negative if it could not be opened. */
static RecordReader *reader_adopt(const char *name, int descriptor, Error *error) {
    if (descriptor >= 0)
        return reader_create(name, (Source){.descriptor = descriptor}, error);
    fail(error, "%s: %s", name, strerror(errno));
    return NULL;
}

RecordReader *reader_open(const char *path, Error *error) {
    if (strcmp(path, "-") == 0)
        return reader_adopt("standard input", fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), error);
    return reader_adopt(path, open(path, O_RDONLY | O_CLOEXEC), error);
}

RecordReader *reader_open_bytes(const char *name, const void *bytes, size_t count, Error *error) {
    return reader_create(name, (Source){.descriptor = -1, .bytes = bytes, .byte_count = count},
                         error);
}

void reader_close(RecordReader *reader) {
    if (!reader)
        return;
    source_destroy(&reader->scanner.source);
    buffer_destroy(&reader->scanner.text);
    free(reader);
}

static bool parse(const Format *format, const char *text, Record *record, Error *error) {
    buffer_clear(&record->properties);
    if (format->parse_game)
        return format->parse_game(text, record, error);
    Position start;
    bool parsed = format->parse_position(text, &start, error);
    if (parsed)
        game_init(&record->game, &start);
    return parsed;
}

/* Mail and terminals wrap a line anywhere, even within a word, and web pages swap spaces for
 * no-break ones. A game that makes no sense as it stands gets a second try with that undone. */
static bool parse_unwrapped(const Format *format, const char *text, Record *record) {
    Buffer joined = {0};
    for (; *text; text++) {
        bool no_break = text[0] == '\xc2' && text[1] == '\xa0';
        text += no_break;
        if (*text != '\r' && *text != '\n')
            buffer_add_char(&joined, (char)(no_break ? ' ' : *text));
    }
    bool parsed = !joined.failed && parse(format, buffer_text(&joined), record, NULL);
    buffer_destroy(&joined);
    return parsed;
}

/* A cause may quote the file, and goes to a terminal or into a reply of one line. */
static void clean_cause(Error *error) {
    Buffer clean = {0};
    if (error)
        text_add_clean(&clean, error->text);
    fail(error, "%s", clean.failed ? "out of memory" : buffer_text(&clean));
    buffer_destroy(&clean);
}

bool reader_blame(const RecordReader *reader, Error *error) {
    scanner_blame(&reader->scanner, error);
    return fail_within(error, "%s", reader->name);
}

ReadStatus reader_next(RecordReader *reader, Record *record, Error *error) {
    Scanner *scanner = &reader->scanner;
    ReadStatus status = scanner_next(scanner, error);
    if (status == READ_BAD || status == READ_TORN)
        fail_within(error, "%s", reader->name);
    const char *text = buffer_text(&scanner->text);
    if (status != READ_GAME || parse(scanner->format, text, record, error) ||
        parse_unwrapped(scanner->format, text, record))
        return status;
    clean_cause(error);
    reader_blame(reader, error);
    return READ_BAD;
}

ReadPlace reader_place(const RecordReader *reader) {
    return reader->scanner.place;
}

bool reader_find(RecordReader *reader, uint64_t number, Record *record, Error *error) {
    Scanner *scanner = &reader->scanner;
    ReadStatus status = READ_GAME;
    while (status != READ_END && scanner->place.game + 1 < number) {
        status = scanner_next(scanner, error);
        if (scanner->stopped)
            return fail_within(error, "%s", reader->name);
    }
    status = reader_next(reader, record, error);
    if (status != READ_END)
        return status == READ_GAME;
    if (!scanner->place.game)
        return fail(error, "%s: the file is empty", reader->name);
    return fail(error, "%s: there is no game %" PRIu64 ": the last is game %" PRIu64, reader->name,
                number, scanner->place.game);
}

bool record_load(const char *path, uint64_t number, Record *record, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return fail(error, "%s: not a regular file", path);
    RecordReader *reader = reader_adopt(path, open(path, O_RDONLY | O_CLOEXEC), error);
    bool found = reader && reader_find(reader, number, record, error);
    reader_close(reader);
    return found;
}
