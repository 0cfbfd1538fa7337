#include "base/json.h"
#include "programs/subcommand.h"
#include "programs/tzaar/game_input.h"
#include "review/puzzle.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <stdio.h>

static const char HELP[] =
    "Usage: tzaar puzzles [OPTION]... FILE...\n"
    "Finds puzzles in games: proved wins in two to four turns that few turns achieve.\n"
    "Prints a line of JSON for each, with its position, solution and rating. FILE is\n"
    "in any format that convert reads; - is standard input.\n"
    "\n"
    "      --nodes N  for a search (default 20000); more finds harder puzzles\n"
    "  -h, --help     print this\n"
    "\n"
    "A bad game is named and skipped, and the exit code is then 1.\n";

enum { DEFAULT_NODES = 20000, FEWEST_NODES = 1000, MOST_NODES = 1000000000 };

typedef struct {
    char **files;
    int file_count;
    int nodes;
} Settings;

typedef struct {
    GameInput input;
    Assessor assessor;
    uint64_t games;
    uint64_t puzzles;
} Finder;

static void write_turns(JsonWriter *json, const char *key, const Turn *turns, int count) {
    json_open_array(json, key);
    for (int i = 0; i < count; i++)
        json_write_string(json, NULL, turn_text(turns[i]).text);
    json_close_array(json);
}

static bool print_puzzle(const Finder *finder, const Position *position, const Puzzle *puzzle,
                         int turn, Error *error) {
    Buffer file = {0};
    add_input_name(&file, finder->input.path);
    Buffer line = {0};
    JsonWriter json = {.out = &line};
    json_open_object(&json, NULL);
    json_write_string(&json, "position", position_text(position).text);
    write_turns(&json, "solution", puzzle->solution.turns, puzzle->solution.count);
    json_write_integer(&json, "rating", puzzle->rating);
    write_turns(&json, "alternatives", puzzle->alternatives, puzzle->alternative_count);
    json_open_object(&json, "source");
    json_write_string(&json, "file", buffer_text(&file));
    json_write_integer(&json, "game", (int64_t)reader_place(finder->input.reader).game);
    json_write_integer(&json, "turn", turn);
    json_close_object(&json);
    json_close_object(&json);
    buffer_add_char(&line, '\n');
    bool printed = save_text(&(Destination){0}, &line, error);
    buffer_destroy(&line);
    buffer_destroy(&file);
    return printed;
}

/* While the game follows a puzzle's solution, the rest of that solution is no new puzzle. */
static bool search_game(Finder *finder, Error *error) {
    const Record *record = &finder->input.record;
    PlayedTurn played[MAX_TURNS];
    int count = game_turns(&record->game, played);
    Position position;
    game_start(&record->game, &position);
    Position on_solution = position;
    Puzzle puzzle = {0};
    int step = 0;
    for (int i = 0; i <= count; i++) {
        if (step == puzzle.solution.count || !position_equal(&position, &on_solution)) {
            bool found = puzzle_find(&finder->assessor, &position, &puzzle);
            if (found && !print_puzzle(finder, &position, &puzzle, i + 1, error))
                return false;
            finder->puzzles += found;
            on_solution = position;
            step = found ? 0 : puzzle.solution.count;
        }
        if (step < puzzle.solution.count)
            on_solution = position_after(&on_solution, puzzle.solution.turns[step++]);
        if (i < count)
            position = position_after(&position, played[i].turn);
    }
    finder->games++;
    return true;
}

static void complain(void *context, const Error *cause) {
    (void)context;
    subcommand_complain("puzzles", cause);
}

static bool run(const void *context, Error *error) {
    const Settings *settings = context;
    Finder finder = {.assessor = {.searcher = searcher_create(1, DEFAULT_HASH_MIB, error),
                                  .nodes = (uint64_t)settings->nodes},
                     .input = {settings->files, settings->file_count, .complain = complain}};
    bool going = finder.assessor.searcher != NULL;
    while (going && game_input_next(&finder.input))
        going = search_game(&finder, error);
    searcher_destroy(finder.assessor.searcher);
    game_input_destroy(&finder.input);
    if (going && finder.games > 0 && finder.puzzles == 0)
        fputs("tzaar puzzles: no puzzle was found; close games have the most\n", stderr);
    return going && (finder.input.faults == 0 ||
                     fail(error, "games searched: %" PRIu64 ", skipped: %" PRIu64, finder.games,
                          finder.input.faults));
}

static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    settings->files = words;
    settings->file_count = count;
    return count > 0 || fail(error, "name a file of games, or - for standard input");
}

int puzzles_main(int argc, char **argv) {
    Settings settings = {.nodes = DEFAULT_NODES};
    const Flag flags[] = {
        {"nodes", .count = &settings.nodes, .least = FEWEST_NODES, .most = MOST_NODES}, {0}};
    return tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
}
