/* The nodes of a few games are the search's signature: almost any change to what it does changes
 * them, and no change to how fast it does it. */
#include "engine/options.h"
#include "programs/subcommand.h"
#include "rules/start.h"
#include "search/searcher.h"

#include <inttypes.h>

enum { GAMES = 3, USUAL_NODES = 20000 };

static const char HELP[] =
    "Usage: tzaar bench [OPTION]...\n"
    "Plays a few games against itself, and prints the nodes searched and the speed.\n"
    "The count of nodes is the same on every CPU.\n"
    "\n"
    "      --nodes N    search this many nodes a turn (20000)\n"
    "      --depth N    or to this depth, where each step is twice the work\n"
    "      --eval KIND  network, or handwritten\n"
    "      --simd PATH  auto, portable, sse4, avx2 or avx512\n"
    "  -h, --help       print this\n";

static uint64_t play_game(Searcher *searcher, const SearchRequest *request, uint64_t seed) {
    Position position;
    position_start(&position, seed == 0 ? START_FIXED : START_RANDOM, seed);
    searcher_forget(searcher);
    uint64_t nodes = 0;
    while (!position_is_over(&position)) {
        SearchReport report;
        searcher_think(searcher, &position, request, &report);
        nodes += report.nodes;
        turn_play(&position, report.lines[0].turns, NULL);
    }
    return nodes;
}

static bool run(const void *context, Error *error) {
    const Options *options = context;
    SearchRequest request = options_request(options);
    request.depth = (int)options->values[OPTION_DEPTH];
    request.nodes = (uint64_t)options->values[OPTION_NODES];
    if (!request.depth && !request.nodes)
        request.nodes = USUAL_NODES;
    Searcher *searcher = options_create_searcher(options, error);
    if (!searcher)
        return false;
    uint64_t nodes = 0;
    Micros started = clock_now();
    for (uint64_t seed = 0; seed < GAMES; seed++)
        nodes += play_game(searcher, &request, seed);
    double seconds = (double)(clock_now() - started) / SECOND;
    searcher_destroy(searcher);

    Buffer line = {0};
    buffer_printf(&line, "%" PRIu64 " nodes in %.2f s, %.0f a second (%s)\n", nodes, seconds,
                  (double)nodes / seconds, cpu_path_names[request.path]);
    bool written = save_text(&(Destination){0}, &line, error);
    buffer_destroy(&line);
    return written;
}

int bench_main(int argc, char **argv) {
    Options options = options_initial();
    const Flag flags[] = {{"nodes", .read = read_option, .target = &options},
                          {"depth", .read = read_option, .target = &options},
                          {"eval", .read = read_option, .target = &options},
                          {"simd", .read = read_option, .target = &options},
                          {0}};
    int status = tool_run(&(Tool){HELP, flags, NULL, run}, &options, argc, argv);
    options_destroy(&options);
    return status;
}
