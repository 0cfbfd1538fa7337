#include "base/integer.h"
#include "engine/options.h"
#include "gtp/search_json.h"
#include "io/limits.h"
#include "programs/subcommand.h"
#include "programs/tzaar/analyze_batch.h"
#include "rules/notation.h"

static const char HELP[] =
    "Usage: tzaar analyze [OPTION]... FILE...\n"
    "Analyses every position of the FILEs, with those of variations, and prints a line\n"
    "of JSON for each, in the order of the input. FILE is in any format that convert\n"
    "reads, such as a list of positions; - is standard input.\n"
    "\n"
    "      --nodes N        for each position (default 20000, or none with --time)\n"
    "      --time SECONDS   for each position; results then differ from run to run\n"
    "      --lines N        give the best N turns (default 1)\n"
    "      --visits         add the network's value and priors, and the search's visits\n"
    "      --practical N    the players' rating, for the practical chance (default 1350)\n"
    "      --evalfile FILE  other weights for the network\n"
    "      --threads N      positions at once (default: one for each core)\n"
    "      --hash MIB       the size of each thread's table (default 32)\n"
    "  -h, --help           print this\n"
    "\n"
    "A bad position, game or file is named and skipped. The exit code is then 1.\n";

enum { DEFAULT_NODES = 20000 };

typedef struct {
    AnalysisBatch batch;
    Options options;
    Micros time;
    int lines;
    bool visits;
} Settings;

static void write_turn(JsonWriter *json, const char *key, Turn turn) {
    json_write_string(json, key, turn.first == NO_ACTION ? NULL : turn_text(turn).text);
}

static void write_input(JsonWriter *json, const InputPosition *input) {
    Buffer name = {0};
    add_input_name(&name, input->path);
    json_write_string(json, "file", buffer_text(&name));
    buffer_destroy(&name);
    json_write_integer(json, "game", (int64_t)input->game);
    json_write_integer(json, "number", input->number);
    json_write_bool(json, "variation", input->variation);
    json_write_string(json, "position", position_text(&input->position).text);
    json_write_string(json, "colour", colour_name(input->position.mover));
    write_turn(json, "played", input->played);
    json_write_string(json, "winner", input->decided ? colour_name(input->winner) : NULL);
}

static void write_visits(JsonWriter *json, const Searcher *searcher, const Position *position,
                         const SearchRequest *request) {
    if (position->phase == PHASE_PLACE || position_is_over(position)) {
        json_write_null(json, "evaluation");
        json_write_null(json, "visits");
        return;
    }
    PositionReport report;
    searcher_inspect(searcher, position, request, &report);
    json_open_object(json, "evaluation");
    json_write_evaluation(json, &report);
    json_close_object(json);
    json_write_visits(json, &report);
}

static void analyze(const void *context, Searcher *searcher, const InputPosition *input,
                    Buffer *out) {
    const Settings *settings = context;
    const Position *position = &input->position;
    SearchRequest request = options_request(&settings->options);
    request.lines = settings->lines;
    request.budget = budget_fixed(settings->time);
    request.nodes = settings->options.values[OPTION_NODES];
    if (!request.nodes && !settings->time)
        request.nodes = DEFAULT_NODES;

    SearchReport report = {0};
    searcher_forget(searcher); /* or the result would depend on which thread took it */
    if (position_is_over(position))
        report.lines[0].winrate = position_outcome(position).winner == position->mover;
    else
        searcher_think(searcher, position, &request, &report);

    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    write_input(&json, input);
    write_turn(&json, "best", report.lines[0].turns[0]);
    json_write_decimal(&json, "winrate", report.lines[0].winrate, CHANCE_PLACES);
    json_write_search(&json, &report);
    if (settings->visits)
        write_visits(&json, searcher, position, &request);
    json_close_object(&json);
    buffer_add_char(out, '\n');
}

static bool run(const void *context, Error *error) {
    const AnalysisBatch *batch = &((const Settings *)context)->batch;
    for (int i = 0; i < batch->path_count; i++)
        if (output_is_input(NULL, batch->paths[i]))
            return fail(error, "%s is also standard output", batch->paths[i]);
    return batch_analyze(batch, error);
}

static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    settings->batch.paths = words;
    settings->batch.path_count = count;
    return count > 0 || fail(error, "name a file to analyse, or - for standard input");
}

int analyze_main(int argc, char **argv) {
    Settings settings = {.batch = {.threads = int_min((int)usable_processors(), MAX_THREADS),
                                   .hash_mib = DEFAULT_HASH_MIB,
                                   .analyze = analyze,
                                   .context = &settings},
                         .options = options_initial()};
    const Flag flags[] = {
        {"nodes", .read = read_option, .target = &settings.options},
        {"time", .read = read_time, .target = &settings.time},
        {"lines", .count = &settings.lines, .least = 1, .most = MAX_LINES},
        {"visits", .given = &settings.visits},
        {"practical", .read = read_option, .target = &settings.options},
        {"evalfile", .read = read_option, .target = &settings.options},
        {"threads", .count = &settings.batch.threads, .least = 1, .most = MAX_THREADS},
        {"hash", .count = &settings.batch.hash_mib, .least = 1, .most = MAX_HASH_MIB},
        {0}};
    int status = tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
    options_destroy(&settings.options);
    return status;
}
