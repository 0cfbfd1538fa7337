#include "draw/svg.h"
#include "programs/subcommand.h"
#include "rules/notation.h"
#include "rules/start.h"

static const char HELP[] =
    "Usage: tzaar diagram [OPTION]... POSITION\n"
    "Prints the board as an SVG picture. POSITION is a board, the side to move and\n"
    "the phase, as the command `position` gives them; or fixed, or tournament.\n"
    "\n"
    "      --turn TURN    draw this turn as arrows, such as c3-d4,e2-e3\n"
    "  -o, --output FILE  write to FILE\n"
    "  -h, --help         print this\n";

typedef struct {
    Destination output;
    const char *turn;
    Buffer position;
} Settings;

static bool read_position(const char *text, Position *position, Error *error) {
    Start start = START_FIXED;
    if (!start_parse(text, &start))
        return position_parse(text, position, error) || fail_within(error, "illegal position");
    position_start(position, start, 0);
    return !start_takes_seed(start) ||
           fail(error, "there are many %s starts: give the position that `newgame %s` prints",
                start_name(start), start_name(start));
}

static bool read_turn(const char *text, const Position *position, Turn *turn, Error *error) {
    Position after = *position;
    return (turn_parse(text, turn, error) && turn_play(&after, turn, error)) ||
           fail_within(error, "--turn");
}

static bool run(const void *context, Error *error) {
    const Settings *settings = context;
    Position position;
    Turn turn = {0};
    if (!read_position(buffer_text(&settings->position), &position, error) ||
        (settings->turn && !read_turn(settings->turn, &position, &turn, error)))
        return false;
    Buffer svg = {0};
    svg_write(&position, turn, &svg);
    bool written = save_text(&settings->output, &svg, error);
    buffer_destroy(&svg);
    return written;
}

/* A position's three words may come quoted as one. */
static bool take_words(void *context, int count, char **words, Error *error) {
    Settings *settings = context;
    for (int i = 0; i < count; i++)
        buffer_printf(&settings->position, "%s%s", i ? " " : "", words[i]);
    return count > 0 || fail(error, "give a position, or the word fixed");
}

int diagram_main(int argc, char **argv) {
    Settings settings = {.output.content = CONTENT_PICTURE};
    const Flag flags[] = {{"output", 'o', .read = read_output, .target = &settings.output},
                          {"turn", .text = &settings.turn},
                          {0}};
    int status = tool_run(&(Tool){HELP, flags, take_words, run}, &settings, argc, argv);
    buffer_destroy(&settings.position);
    return status;
}
