#include "programs/subcommand.h"
#include "record/reader.h"
#include "record/sgf.h"
#include "record/waltz.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <string.h>

static const char HELP[] =
    "Usage: tzaar convert [OPTION]... FILE...\n"
    "Writes every game of the FILEs as one of our records, with its variations and\n"
    "comments. Reads our SGF, that of Little Golem, Boardspace and GoGui, scoresheets,\n"
    "Waltz positions, Daedalus boards and lists of positions, and tells them apart by\n"
    "content. The FILE - is standard input.\n"
    "\n"
    "  -o, --output FILE  write to FILE, which changes only if all goes well\n"
    "      --to FORMAT    sgf (the default); or each game's last position, as\n"
    "                     position (one a line) or waltz\n"
    "  -h, --help         print this\n"
    "\n"
    "A bad game is reported and left out, and so is a bad variation. The exit code\n"
    "is then 1.\n";

typedef bool Writer(const Record *record, Buffer *out, Error *error);

typedef struct {
    Destination output;
    Writer *write;
} Settings;

typedef struct {
    Record record;
    Writer *write;
    Destination output;
    Save save;
    Buffer text;
    Buffer asides; /* read since the last game, in a file that is being replaced */
    uint64_t faults;
} Conversion;

static bool end_line(Buffer *out, Error *error) {
    buffer_add_char(out, '\n');
    return !out->failed || fail(error, "out of memory");
}

static bool write_sgf(const Record *record, Buffer *out, Error *error) {
    return sgf_write_checked(record, out, error) && end_line(out, error);
}

static bool write_position(const Record *record, Buffer *out, Error *error) {
    buffer_add(out, position_text(&record->game.position).text);
    return end_line(out, error);
}

static bool write_waltz(const Record *record, Buffer *out, Error *error) {
    return waltz_write(&record->game.position, out, error);
}

static void note_fault(Conversion *conversion, const Error *error) {
    subcommand_complain("convert", error);
    conversion->faults++;
}

static void write_asides(Conversion *conversion) {
    save_write(&conversion->save, &conversion->asides);
    buffer_clear(&conversion->asides);
}

static void count_game(Conversion *conversion, bool in_place) {
    const Node *root = conversion->record.root;
    Destination *output = &conversion->output;
    if (conversion->write == write_sgf) {
        destination_add(output, &conversion->record);
        return;
    }
    output->records++;
    if (in_place && root->properties.length)
        output->left_out = "names and comments";
}

static bool write_game(Conversion *conversion, const RecordReader *reader, bool in_place,
                       Error *error) {
    const Record *record = &conversion->record;
    write_asides(conversion);
    buffer_clear(&conversion->text);
    if (!conversion->write(record, &conversion->text, error))
        return reader_blame(reader, error);
    save_write(&conversion->save, &conversion->text);
    count_game(conversion, in_place);
    return !record->loss.length || fail(error, "%s", record->loss.data);
}

static void convert_file(Conversion *conversion, const char *path, bool in_place) {
    Error error;
    RecordReader *reader = reader_open(path, &error);
    if (!reader) {
        note_fault(conversion, &error);
        return;
    }
    if (in_place)
        reader_keep_asides(reader, &conversion->asides);
    /* Asking for the first game by its number makes an empty file a fault. */
    ReadStatus status = reader_find(reader, 1, &conversion->record, &error) ? READ_GAME : READ_BAD;
    for (; status != READ_END && !conversion->save.failure;
         status = reader_next(reader, &conversion->record, &error))
        if (status != READ_GAME || !write_game(conversion, reader, in_place, &error))
            note_fault(conversion, &error);
    write_asides(conversion);
    if (!in_place && reader_tell_titles(reader, &error))
        subcommand_complain("convert", &error);
    reader_close(reader);
}

static bool finish(Conversion *conversion, Error *error) {
    if (!conversion->faults || conversion->save.failure)
        return save_commit(&conversion->save, error);
    save_abandon(&conversion->save);
    fail(error, "games converted: %" PRIu64 ", faults: %" PRIu64, conversion->output.records,
         conversion->faults);
    const char *path = conversion->output.path;
    return path && fail_within(error, "%s was not written", path);
}

static bool run(const void *context, Error *error) {
    const Settings *settings = context;
    const Destination *output = &settings->output;
    /* With `>> FILE` it would read its own output for ever. */
    for (int i = 0; i < output->input_count; i++)
        if (output_is_input(NULL, output->inputs[i]))
            return fail(error, "%s is also standard output: use -o to convert a file in place",
                        output->inputs[i]);
    Conversion conversion = {.write = settings->write, .output = *output};
    if (!save_begin(&conversion.save, &conversion.output, error))
        return false;
    for (int i = 0; i < output->input_count; i++)
        convert_file(&conversion, output->inputs[i],
                     output_is_input(output->path, output->inputs[i]));
    record_destroy(&conversion.record);
    buffer_destroy(&conversion.asides);
    buffer_destroy(&conversion.text);
    return finish(&conversion, error);
}

static bool read_format(const Flag *flag, const char *value, Error *error) {
    Settings *settings = flag->target;
    if (strcmp(value, "sgf") == 0)
        settings->write = write_sgf;
    else if (strcmp(value, "position") == 0)
        settings->write = write_position;
    else if (strcmp(value, "waltz") == 0)
        settings->write = write_waltz;
    else
        return fail(error, "--to takes sgf, position or waltz, not \"%s\"", value);
    return true;
}

static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    settings->output.inputs = words;
    settings->output.input_count = count;
    return count > 0 || fail(error, "name a file to convert, or - for standard input");
}

int convert_main(int argc, char **argv) {
    Settings settings = {.write = write_sgf};
    const Flag flags[] = {{"output", 'o', .read = read_output, .target = &settings.output},
                          {"to", .read = read_format, .target = &settings},
                          {0}};
    return tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
}
