#include "base/integer.h"
#include "base/number.h"
#include "io/limits.h"
#include "programs/subcommand.h"
#include "programs/tzaar/review_batch.h"
#include "record/save.h"
#include "record/sgf.h"
#include "review/page.h"
#include "review/report.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

static const char HELP[] =
    "Usage: tzaar review [OPTION]... FILE...\n"
    "Prints each turn of a game with the winning chance before and after it, marks\n"
    "the mistakes, and says why they are bad. Of many games, it prints what a player\n"
    "should work on. FILE is in any format that convert reads; - is standard input.\n"
    "\n"
    "      --game N|all    which game (default 1; all of several FILEs or a player)\n"
    "      --player NAME   review this player's games, and sum them up\n"
    "      --level N       show the chances between two players of this level\n"
    "      --rating N      or of this rating, or best for best play (default: the\n"
    "                      strength of the game's own players)\n"
    "      --json          print JSON instead of text\n"
    "      --to FORMAT     print sgf (the record, with comments and variations),\n"
    "                      html (a web page), json or text\n"
    "  -o, --output FILE   write that to FILE, or else the page, and print the text too\n"
    "      --time SECONDS  for each game (default 30, or no limit with --nodes)\n"
    "      --nodes N       for a search; the same every run, with one thread a game\n"
    "      --threads N     use N threads (default 1, or every core for many games)\n"
    "      --hash MIB      the size of the table, for each game at once (default 32)\n"
    "  -h, --help          print this\n"
    "\n"
    "Among many games a bad one is named and skipped, and the exit code is then 1.\n";

#define DEFAULT_TIME (30 * SECOND)

enum { ALL_GAMES = -1 };

typedef enum { FORM_TEXT, FORM_JSON, FORM_HTML, FORM_SGF, FORMS } Form;

/* Zero, or FORMS, is a flag that was not given. */
typedef struct {
    char **files;
    int file_count;
    const char *output;
    const char *player;
    StrengthChoice strength;
    Form to;
    bool json;
    Micros time;
    int64_t nodes;
    int game;
    int threads;
    int hash;
} Settings;

typedef struct {
    const Settings *settings;
    ReviewInput *input;
    Collection collection; /* of the reviews that were finished */
} Results;

static atomic_bool interrupted;

static void on_interrupt(int signal_number) {
    signal(signal_number, SIG_DFL);
    atomic_store(&interrupted, true);
}

static bool is_of_many(const Settings *settings) {
    return settings->game == ALL_GAMES;
}

static bool saves_a_file(const Settings *settings) {
    return !names_standard_stream(settings->output);
}

/* What --to and --output ask for. */
static Form chosen_form(const Settings *settings) {
    return settings->to != FORMS ? settings->to : FORM_HTML;
}

static Form printed_form(const Settings *settings) {
    if (!saves_a_file(settings) && (settings->output || settings->to != FORMS))
        return chosen_form(settings);
    return settings->json ? FORM_JSON : FORM_TEXT;
}

static Destination output_file(const Settings *settings, const ReviewInput *input) {
    static const Content CONTENTS[FORMS] = {CONTENT_TEXT, CONTENT_JSON, CONTENT_PAGE,
                                            CONTENT_POSITIONS};
    Destination file = {.path = saves_a_file(settings) ? settings->output : NULL,
                        .content = CONTENTS[chosen_form(settings)],
                        .inputs = settings->files,
                        .input_count = settings->file_count,
                        .left_out = input->partial ? "other games, or parts of them" : NULL};
    for (int i = 0; chosen_form(settings) == FORM_SGF && i < input->count; i++)
        destination_add(&file, &input->games[i]->record);
    return file;
}

/* Finds out now, and not after the search, that the file cannot be saved. */
static bool check_output(const Settings *settings, const ReviewInput *input, Error *error) {
    Destination file = output_file(settings, input);
    return save_check(&file, error);
}

static void write_json(const Results *results, Buffer *out) {
    if (is_of_many(results->settings))
        collection_write_json(&results->collection, out);
    else
        review_write_json(results->collection.reviews, out);
}

/* Titles belong to a whole file, and would mislead in a selection from it. */
static void write_asides(const ReviewInput *input, const Buffer *asides, Buffer *out) {
    if (!input->partial)
        buffer_add(out, buffer_text(asides));
    out->failed |= asides->failed;
}

/* A game whose review was interrupted is written as it was. */
static bool write_records(const Results *results, Buffer *out, Error *error) {
    const Collection *collection = &results->collection;
    const Review *review = collection->reviews;
    for (int i = 0; i < results->input->count; i++) {
        InputGame *game = results->input->games[i];
        write_asides(results->input, &game->asides, out);
        bool reviewed =
            review < collection->reviews + collection->count && review->record == &game->record;
        if ((reviewed && !review_annotate(review++, &game->record, error)) ||
            !sgf_write_checked(&game->record, out, error))
            return fail_within(error, "%s: game %" PRIu64, game->origin.file, game->origin.game);
        buffer_add_char(out, '\n');
    }
    write_asides(results->input, &results->input->asides, out);
    return true;
}

static bool write_form(const Results *results, Form form, Destination file, Error *error) {
    Buffer out = {0};
    Buffer json = {0};
    if (form == FORM_TEXT && is_of_many(results->settings)) {
        collection_write_text(&results->collection, &out);
    } else if (form == FORM_TEXT) {
        review_write_text(results->collection.reviews, &out);
    } else if (form == FORM_JSON) {
        write_json(results, &out);
        buffer_add_char(&out, '\n');
    } else if (form == FORM_HTML) {
        write_json(results, &json);
        review_write_page(&json, &out);
    }
    bool written =
        (form != FORM_SGF || write_records(results, &out, error)) && save_text(&file, &out, error);
    buffer_destroy(&json);
    buffer_destroy(&out);
    return written;
}

static bool report(const Settings *settings, ReviewInput *input, Review *reviews, Error *error) {
    Results results = {settings, input,
                       .collection = {.reviews = reviews,
                                      .skipped = input->skipped,
                                      .skipped_count = input->skipped_count}};
    Collection *collection = &results.collection;
    for (int i = 0; i < input->count; i++)
        if (reviews[i].record)
            memmove(&reviews[collection->count++], &reviews[i], sizeof *reviews);
    if (collection->count == 0)
        return fail(error, "interrupted before any game was reviewed");
    collection->unreviewed = input->count - collection->count;
    if (!collection_summarise(collection, settings->player, error))
        return false;
    /* The file comes first, since a closed pipe ends the program. */
    bool saved = !saves_a_file(settings) ||
                 write_form(&results, chosen_form(settings), output_file(settings, input), error);
    bool printed = write_form(&results, printed_form(settings), (Destination){0}, error);
    collection_destroy(collection);
    if (!printed || !saved)
        return false;
    if (collection->unreviewed > 0)
        return fail(error, "interrupted after %d of %d games", collection->count, input->count);
    if (settings->to == FORM_SGF && input->lossy_count > 0)
        return fail(error, "games that were not written whole: %d", input->lossy_count);
    return input->skipped_count == 0 ||
           fail(error, "games reviewed: %d, skipped: %d", input->count, input->skipped_count);
}

/* Many games get a thread each, which keeps a review by nodes the same on every machine. */
static BatchSettings batch_settings(const Settings *settings, int games) {
    int cores = is_of_many(settings) ? int_min((int)usable_processors(), MAX_THREADS) : 1;
    int threads = settings->threads ? settings->threads : cores;
    int at_once = int_min(threads, games);
    return (BatchSettings){
        .reviewer = {.time = settings->time || settings->nodes ? settings->time : DEFAULT_TIME,
                     .nodes = (uint64_t)settings->nodes,
                     .strength = settings->strength,
                     .stop = &interrupted},
        .games_at_once = at_once,
        .threads = is_of_many(settings) && settings->nodes ? 1 : threads / at_once,
        .hash_mib = settings->hash};
}

static bool read_games(const Settings *settings, ReviewInput *input, Error *error) {
    if (is_of_many(settings))
        return input_read_all(input, settings->files, settings->file_count, settings->player,
                              error);
    if (!input_read_one(input, settings->files[0], (uint64_t)int_max(settings->game, 1), error))
        return false;
    Origin origin = input->games[0]->origin;
    if (settings->game || origin.games == 1)
        return true;
    if (settings->to == FORM_SGF)
        return fail(error, "%s has %" PRIu64 " games: choose with --game N or --game all",
                    origin.file, origin.games);
    fprintf(stderr, "tzaar review: %s: game 1 of %" PRIu64 "; --game all reviews every one\n",
            origin.file, origin.games);
    return true;
}

static bool review_games(const Settings *settings, ReviewInput *input, Error *error) {
    if (input->count > 1)
        signal(SIGINT, on_interrupt);
    BatchSettings batch = batch_settings(settings, input->count);
    Review *reviews = batch_review(input, &batch, error);
    bool done = reviews && report(settings, input, reviews, error);
    free(reviews);
    return done;
}

static bool run(const void *context, Error *error) {
    const Settings *settings = context;
    ReviewInput *input = calloc(1, sizeof *input);
    if (!input)
        return fail(error, "out of memory");
    bool done = read_games(settings, input, error) && check_output(settings, input, error) &&
                review_games(settings, input, error);
    input_destroy(input);
    return done;
}

static bool read_nodes(const Flag *flag, const char *value, Error *error) {
    return parse_integer(value, 1, INT64_MAX, flag->target) ||
           fail(error, "--nodes takes a whole number above 0, not \"%s\"", value);
}

static bool read_game(const Flag *flag, const char *value, Error *error) {
    int *game = flag->target;
    *game = ALL_GAMES;
    return strcmp(value, "all") == 0 || parse_count(value, 1, INT32_MAX, game, NULL) ||
           fail(error, "expected all, or a number from 1, not \"%s\"", value);
}

static bool read_level(const Flag *flag, const char *value, Error *error) {
    return strength_read_level(value, flag->target, error);
}

static bool read_rating(const Flag *flag, const char *value, Error *error) {
    return strength_read_rating(value, flag->target, error);
}

static bool read_form(const Flag *flag, const char *value, Error *error) {
    static const char *const NAMES[FORMS] = {"text", "json", "html", "sgf"};
    Form *form = flag->target;
    for (*form = 0; *form < FORMS; ++*form)
        if (strcmp(value, NAMES[*form]) == 0)
            return true;
    return fail(error, "--to takes sgf, html, json or text, not \"%s\"", value);
}

static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    settings->files = words;
    settings->file_count = count;
    if (count == 0)
        return fail(error, "name a file to review, or - for standard input");
    if (settings->json && settings->to != FORMS && printed_form(settings) != FORM_JSON)
        return fail(error, "--json and --to cannot both be printed: name a file with -o");
    if (count == 1 && !settings->player)
        return true;
    if (settings->game > 0)
        return fail(error, "--game %d is one game of one file: with %s, give --game all",
                    settings->game, count > 1 ? "several files" : "--player");
    settings->game = ALL_GAMES;
    return true;
}

int review_main(int argc, char **argv) {
    Settings settings = {.to = FORMS, .hash = DEFAULT_HASH_MIB};
    const Flag flags[] = {{"output", 'o', .text = &settings.output},
                          {"json", .given = &settings.json},
                          {"to", .read = read_form, .target = &settings.to},
                          {"game", .read = read_game, .target = &settings.game},
                          {"player", .text = &settings.player},
                          {"level", .read = read_level, .target = &settings.strength},
                          {"rating", .read = read_rating, .target = &settings.strength},
                          {"time", .read = read_time, .target = &settings.time},
                          {"nodes", .read = read_nodes, .target = &settings.nodes},
                          {"threads", .count = &settings.threads, .least = 1, .most = MAX_THREADS},
                          {"hash", .count = &settings.hash, .least = 1, .most = MAX_HASH_MIB},
                          {0}};
    return tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
}
