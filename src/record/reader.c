#include "record/reader.h"

#include "record/scan/blanks.h"
#include "record/scan/format.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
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
        return reader_adopt("standard input", STDIN_FILENO, error);
    return reader_adopt(path, open(path, O_RDONLY | O_CLOEXEC), error);
}

RecordReader *reader_open_regular(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return reader_adopt(path, open(path, O_RDONLY | O_CLOEXEC), error);
    fail(error, "%s: not a regular file", path);
    return NULL;
}

RecordReader *reader_open_bytes(const char *name, const void *bytes, size_t count, Error *error) {
    return reader_create(name, (Source){.descriptor = -1, .bytes = bytes, .byte_count = count},
                         error);
}

void reader_close(RecordReader *reader) {
    if (!reader)
        return;
    scanner_destroy(&reader->scanner);
    free(reader);
}

/* A message may quote the file, and goes to a terminal or into a reply of one line. */
static void clean_message(Error *error) {
    Buffer clean = {0};
    if (error)
        text_add_clean(&clean, error->text);
    fail(error, "%s", clean.failed ? "out of memory" : buffer_text(&clean));
    buffer_destroy(&clean);
}

void reader_keep_asides(RecordReader *reader, Buffer *asides) {
    reader->scanner.asides = asides;
}

bool reader_tell_titles(const RecordReader *reader, Error *note) {
    const Titles *titles = &reader->scanner.titles;
    if (!titles->count || !reader->scanner.place.game)
        return false;
    char others[48] = "";
    if (titles->count > 1)
        snprintf(others, sizeof others, ", like %" PRIu64 " more", titles->count - 1);
    fail(note, "%s: line %" PRIu64 " is part of no game, and is skipped%s: %s", reader->name,
         titles->first_line, others, titles->first);
    clean_message(note);
    return true;
}

static bool parse_as_it_stands(const Format *format, const char *text, Record *record,
                               Error *error) {
    if (format->parse_game)
        return format->parse_game(text, record, error);
    record_destroy(record);
    Position start;
    if (!format->parse_position(text, &start, error))
        return false;
    game_init(&record->game, &start);
    return record_init(record, &record->game, error);
}

static bool ends_with_comment_name(const Buffer *text) {
    size_t start = text->length;
    while (start && text->data[start - 1] >= 'A' && text->data[start - 1] <= 'Z')
        start--;
    return is_comment(buffer_text(text) + start);
}

/* Drops line breaks, and makes no-break spaces plain, except within SGF's comments. */
static void unwrap(const char *text, Buffer *out) {
    bool in_comment = false;
    for (bool escaped = false; *text; text++) {
        bool no_break = !in_comment && text[0] == '\xc2' && text[1] == '\xa0';
        text += no_break;
        in_comment =
            in_comment ? escaped || *text != ']' : *text == '[' && ends_with_comment_name(out);
        escaped = !escaped && *text == '\\';
        if (in_comment || (*text != '\r' && *text != '\n'))
            buffer_add_char(out, (char)(no_break ? ' ' : *text));
    }
}

/* Greater for a better reading. */
static int soundness(bool parsed, const Record *record) {
    return parsed         ? INT_MAX - (record->loss.length > 0)
           : record->root ? record->game.step_count
                          : -1;
}

/* Mail and terminals wrap a line anywhere, even within a word, and web pages swap spaces for
 * no-break ones. A game that makes no sense as it stands gets a second try with that undone. */
static bool parse(const Scanner *scanner, Record *record, Error *error) {
    const Format *format = scanner->format;
    const char *text = buffer_text(&scanner->text);
    bool parsed = parse_as_it_stands(format, text, record, error);
    int first = soundness(parsed, record);
    if (first == INT_MAX || !format->may_be_wrapped)
        return parsed;
    Buffer joined = {0};
    unwrap(text, &joined);
    if (!joined.failed && joined.length < scanner->text.length) {
        parsed = parse_as_it_stands(format, buffer_text(&joined), record, error);
        if (soundness(parsed, record) <= first)
            parsed = parse_as_it_stands(format, text, record, error);
    }
    buffer_destroy(&joined);
    return parsed;
}

bool reader_blame(const RecordReader *reader, Error *error) {
    scanner_blame(&reader->scanner, error);
    return fail_within(error, "%s", reader->name);
}

static void blame_loss(const RecordReader *reader, Record *record) {
    if (!record->loss.length)
        return;
    Error place = {""};
    reader_blame(reader, &place);
    Buffer loss = {.failed = record->loss.failed};
    text_add_clean(&loss, place.text);
    buffer_add(&loss, buffer_text(&record->loss));
    buffer_destroy(&record->loss);
    record->loss = loss;
}

static ReadStatus read_game(RecordReader *reader, Record *record, Error *error) {
    Scanner *scanner = &reader->scanner;
    ReadStatus status = scanner_next(scanner, error);
    if (status == READ_END)
        return status;
    if (status != READ_GAME) {
        record_destroy(record);
        clean_message(error);
        fail_within(error, "%s", reader->name);
        return status;
    }
    bool parsed = parse(scanner, record, error);
    if (scanner->loss.text[0])
        record_lose(record, "%s", scanner->loss.text);
    if (!parsed && scanner->loss.text[0])
        fail_within(error, "%s", scanner->loss.text);
    if (!parsed)
        clean_message(error);
    return parsed || reader_blame(reader, error) ? READ_GAME : READ_BAD;
}

ReadStatus reader_next(RecordReader *reader, Record *record, Error *error) {
    ReadStatus status = read_game(reader, record, error);
    if (status == READ_GAME)
        blame_loss(reader, record);
    return status;
}

ReadPlace reader_place(const RecordReader *reader) {
    return reader->scanner.place;
}

/* After a fault, even one that cut the text short: whether the first turns came before it. */
static bool keep_opening(const Scanner *scanner, int turns, Record *record, const Error *fault) {
    if (turns > MAX_TURNS || !scanner->text.length || !scanner->format->parse_game)
        return false;
    if (!record->root)
        parse(scanner, record, NULL);
    const Game *game = &record->game;
    bool ends_in_half = game->step_count && game->position.phase == PHASE_SECOND;
    if (!record->root || game->step_count - ends_in_half < turns)
        return false;
    node_set(record->root, "RE", NULL);
    buffer_clear(&record->loss);
    return record_lose(record, "%s; all from there on is left out", fault->text);
}

static bool refuse_number(const RecordReader *reader, uint64_t number, Error *error) {
    uint64_t last = reader->scanner.place.game;
    if (!last)
        return fail(error, "%s: the file is empty", reader->name);
    return fail(error, "%s: there is no game %" PRIu64 ": the last is game %" PRIu64, reader->name,
                number, last);
}

bool reader_find_opening(RecordReader *reader, uint64_t number, int turns, Record *record,
                         Error *error) {
    Scanner *scanner = &reader->scanner;
    ReadStatus status = READ_GAME;
    while (status != READ_END && scanner->place.game + 1 < number) {
        status = scanner_next(scanner, error);
        if (scanner->stopped)
            return fail_within(error, "%s", reader->name);
    }
    Error fault;
    status = read_game(reader, record, &fault);
    if (status == READ_END)
        return refuse_number(reader, number, error);
    if (status != READ_GAME)
        return keep_opening(scanner, turns, record, &fault) || fail(error, "%s", fault.text);
    /* Whoever reads on is told of this too, but a caller that wants one game would never know. */
    size_t ahead = look_past_blanks(&scanner->source, 0);
    if (source_peek(&scanner->source, ahead) == ';' && shows_fragment(&scanner->source, ahead))
        record_lose(record, "more turns follow the \")\" that ends it");
    blame_loss(reader, record);
    return true;
}

bool reader_find(RecordReader *reader, uint64_t number, Record *record, Error *error) {
    return reader_find_opening(reader, number, INT_MAX, record, error);
}

bool record_load_opening(const char *path, uint64_t number, int turns, Record *record,
                         Error *error) {
    RecordReader *reader = reader_open_regular(path, error);
    bool found = reader && reader_find_opening(reader, number, turns, record, error);
    reader_close(reader);
    if (!found)
        return false;
    for (Node *node = record->root; node; node = node_walk(node))
        node->loaded = true;
    buffer_add(&record->origin, path);
    return !record->origin.failed || fail(error, "out of memory");
}

bool record_load(const char *path, uint64_t number, Record *record, Error *error) {
    return record_load_opening(path, number, INT_MAX, record, error);
}
