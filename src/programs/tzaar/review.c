#include "programs/tzaar/review.h"

#include "base/number.h"
#include "programs/subcommand.h"
#include "record/reader.h"
#include "record/save.h"
#include "review/report.h"

#include <inttypes.h>
#include <unistd.h>

static const char HELP[] =
    "Usage: tzaar review [OPTION]... FILE\n"
    "Prints each turn of a game with the winning chance before and after it, marks\n"
    "the mistakes, and gives the better turn. FILE is in any format that convert\n"
    "reads; - is standard input.\n"
    "\n"
    "      --game N        review the file's game N (default 1)\n"
    "  -o, --output FILE   also write a web page, with a graph and the board\n"
    "      --json          print JSON instead of text\n"
    "      --time SECONDS  for the whole game (default 30, or no limit with --nodes)\n"
    "      --nodes N       for each search; with one thread, every run is the same\n"
    "      --threads N     search with N threads (default 1)\n"
    "      --hash MIB      the size of the search's table (default 32)\n"
    "  -h, --help          print this\n";

#define DEFAULT_TIME (30 * SECOND)

enum { BAR_WIDTH = 30 };

typedef struct {
    const char *file;
    const char *output;
    bool json;
    Micros time;
    int64_t nodes;
    int game;
    int threads;
    int hash;
} Settings;

/* Redraws one line, and wipes it at the end. */
static void show_progress(int done, int total) {
    if (done == total) {
        fprintf(stderr, "\r%*s\r", 2 * BAR_WIDTH, "");
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < BAR_WIDTH * done / total ? '#' : '.';
    fprintf(stderr, "\rReviewing [%s] %d/%d", bar, done, total);
}

static bool read_game(const Settings *settings, Record *record, Error *error) {
    RecordReader *reader = reader_open(settings->file, error);
    bool found = reader && reader_find(reader, (uint64_t)settings->game, record, error);
    reader_close(reader);
    return found;
}

/* Finds out now, and not after the search, that the page cannot be saved. */
static bool check_output(const Settings *settings, Error *error) {
    if (names_standard_stream(settings->output))
        return true;
    if (output_is_input(settings->output, settings->file))
        return fail(error, "%s: the page would replace the game", settings->output);
    return save_check(settings->output, error);
}

static bool write_reports(const Settings *settings, const Review *review, Error *error) {
    Buffer text = {0};
    if (settings->json) {
        review_write_json(review, &text);
        buffer_add_char(&text, '\n');
    } else {
        review_write_text(review, &text);
    }
    Buffer page = {0};
    if (settings->output)
        review_write_page(review, &page);
    /* The page comes first, since a closed pipe ends the program. */
    bool written = !settings->output || subcommand_write(settings->output, &page, error);
    bool page_is_printed = settings->output && names_standard_stream(settings->output);
    if (!page_is_printed && !subcommand_write(NULL, &text, error))
        written = false;
    buffer_destroy(&page);
    buffer_destroy(&text);
    return written;
}

static bool review_and_write(const Settings *settings, const Record *record, Error *error) {
    Reviewer reviewer = {.searcher = searcher_create(settings->threads, settings->hash, error),
                         .time = settings->time || settings->nodes ? settings->time : DEFAULT_TIME,
                         .nodes = (uint64_t)settings->nodes,
                         .on_progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    if (!reviewer.searcher)
        return false;
    Review review;
    review_game(&reviewer, record, &review);
    searcher_destroy(reviewer.searcher);
    return write_reports(settings, &review, error);
}

static bool run(const void *context, Error *error) {
    const Settings *settings = context;
    Record record = {0};
    bool done = read_game(settings, &record, error) && check_output(settings, error) &&
                review_and_write(settings, &record, error);
    record_destroy(&record);
    return done;
}

static bool read_time(const Flag *flag, const char *value, Error *error) {
    Micros *time = flag->target;
    return (parse_seconds(value, time) && *time > 0) ||
           fail(error, "--time takes a number of seconds above 0, not \"%s\"", value);
}

static bool read_nodes(const Flag *flag, const char *value, Error *error) {
    return parse_integer(value, 1, INT64_MAX, flag->target) ||
           fail(error, "--nodes takes a whole number above 0, not \"%s\"", value);
}

static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    settings->file = words[0];
    return count == 1 || fail(error, "name one file to review, or - for standard input");
}

int review_main(int argc, char **argv) {
    Settings settings = {.game = 1, .threads = 1, .hash = DEFAULT_HASH_MIB};
    const Flag flags[] = {{"output", 'o', .text = &settings.output},
                          {"json", .given = &settings.json},
                          {"time", .read = read_time, .target = &settings.time},
                          {"game", .count = &settings.game, .least = 1, .most = INT32_MAX},
                          {"nodes", .read = read_nodes, .target = &settings.nodes},
                          {"threads", .count = &settings.threads, .least = 1, .most = MAX_THREADS},
                          {"hash", .count = &settings.hash, .least = 1, .most = MAX_HASH_MIB},
                          {0}};
    return tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
}
