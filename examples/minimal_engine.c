/* A small TZAAR engine to start your own from. It knows the rules and the eight commands that
 * tzaar-match needs, and plays at random: put your ideas in choose_action().
 *
 *     cc -O2 -o minimal-engine minimal_engine.c
 *     tzaar-match check ./minimal-engine
 *     tzaar-match -engine cmd=./minimal-engine -engine cmd=tzaar option.level=1 -rounds 10
 *
 * An optional argument seeds its choices. It needs nothing but standard C. */
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS "ZRTzrt"
#define FIXED_START "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1"
#define EMPTY_START "...../....../......./......../......../......../......./....../..... w place"

enum { SIZE = 9, POINTS = 60, TYPES = 3, MAX_ACTIONS = 6 * POINTS + 1, MAX_LINE = 64 << 10 };
enum { WHITE, BLACK };
typedef enum { PLACING, FIRST_ACTION, SECOND_ACTION } Phase;

typedef struct {
    int height; /* 0 for an empty point */
    int colour;
    int type; /* Tzaar, Tzarra or Tott */
} Stack;

/* On this grid x is the column, and the lines run along (1, 0), (0, 1) and (1, 1). */
typedef struct {
    Stack stacks[SIZE][SIZE];
    int mover;
    Phase phase;
} Position;

typedef struct {
    enum { MOVE, PLACE, PASS } kind;
    int from_x, from_y;
    int x, y;
    int type; /* of a placed piece */
} Action;

typedef struct {
    Position position;
    uint64_t seed, random;
} Engine;

/* The rules */

static bool on_board(int x, int y) {
    return x >= 0 && x < SIZE && y >= 0 && y < SIZE && abs(x - y) <= 4 && (x != 4 || y != 4);
}

typedef struct {
    int showing[2][TYPES];
    int stacks;
} Census;

static Census take_census(const Position *position) {
    Census census = {0};
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        const Stack *stack = &position->stacks[cell / SIZE][cell % SIZE];
        census.showing[stack->colour][stack->type] += stack->height > 0;
        census.stacks += stack->height > 0;
    }
    return census;
}

static bool a_type_is_gone(const Position *position) {
    Census census = take_census(position);
    for (int type = 0; type < TYPES; type++)
        if (!census.showing[WHITE][type] || !census.showing[BLACK][type])
            return true;
    return false;
}

static int list_placements(const Position *position, Action *actions) {
    static const int owned[TYPES] = {6, 9, 15};
    Census census = take_census(position);
    int count = 0;
    for (int x = 0; x < SIZE; x++)
        for (int y = 0; y < SIZE; y++)
            for (int type = 0; type < TYPES; type++)
                if (on_board(x, y) && !position->stacks[x][y].height &&
                    census.showing[position->mover][type] < owned[type])
                    actions[count++] = (Action){.kind = PLACE, .x = x, .y = y, .type = type};
    return count;
}

static int list_moves_from(const Position *position, int from_x, int from_y, Action *actions) {
    static const int steps[6][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}};
    int count = 0;
    for (int direction = 0; direction < 6; direction++) {
        int x = from_x;
        int y = from_y;
        do {
            x += steps[direction][0];
            y += steps[direction][1];
        } while (on_board(x, y) && !position->stacks[x][y].height);
        if (!on_board(x, y))
            continue;
        const Stack *target = &position->stacks[x][y];
        if (target->colour == position->mover
                ? position->phase == SECOND_ACTION
                : target->height <= position->stacks[from_x][from_y].height)
            actions[count++] = (Action){MOVE, from_x, from_y, x, y, 0};
    }
    return count;
}

/* A finished game has none. */
static int list_actions(const Position *position, Action actions[MAX_ACTIONS]) {
    if (position->phase == PLACING)
        return list_placements(position, actions);
    if (a_type_is_gone(position))
        return 0;
    int count = 0;
    for (int x = 0; x < SIZE; x++)
        for (int y = 0; y < SIZE; y++)
            if (position->stacks[x][y].height && position->stacks[x][y].colour == position->mover)
                count += list_moves_from(position, x, y, actions + count);
    if (position->phase == SECOND_ACTION)
        actions[count++] = (Action){.kind = PASS};
    return count;
}

/* The mover changes when the turn is over. */
static void play_action(Position *position, Action action) {
    Stack *target = &position->stacks[action.x][action.y];
    if (action.kind == PLACE) {
        *target = (Stack){1, position->mover, action.type};
    } else if (action.kind == MOVE) {
        Stack moved = position->stacks[action.from_x][action.from_y];
        position->stacks[action.from_x][action.from_y] = (Stack){0};
        moved.height += target->colour == moved.colour ? target->height : 0;
        *target = moved;
    }
    int stacks = take_census(position).stacks;
    bool was_opening = stacks == POINTS - 1;
    if (position->phase == FIRST_ACTION && !was_opening && !a_type_is_gone(position)) {
        position->phase = SECOND_ACTION;
    } else {
        position->phase = action.kind == PLACE && stacks < POINTS ? PLACING : FIRST_ACTION;
        position->mover = !position->mover;
    }
}

/* The player */

static Action choose_action(Engine *engine, const Action *actions, int count) {
    engine->random = engine->random * 6364136223846793005U + 1442695040888963407U;
    return actions[(engine->random >> 33) % (uint64_t)count];
}

/* Notation */

static int lowest_y(int x) {
    return x > 4 ? x - 4 : 0;
}

static void print_point(int x, int y) {
    printf("%c%d", 'a' + x, y - lowest_y(x) + 1);
}

static void print_action(Action action) {
    if (action.kind == PASS) {
        printf("pass");
        return;
    }
    if (action.kind == PLACE) {
        printf("%c@", LETTERS[action.type]);
    } else {
        print_point(action.from_x, action.from_y);
        putchar('-');
    }
    print_point(action.x, action.y);
}

static bool read_point(const char *text, int *x, int *y) {
    *x = text[0] - 'a';
    *y = text[0] ? text[1] - '1' + lowest_y(*x) : -1;
    return on_board(*x, *y);
}

/* The text is in lower case. */
static bool read_action(const char *text, Action *action) {
    *action = (Action){.kind = strcmp(text, "pass") ? MOVE : PASS};
    size_t length = strlen(text);
    if (action->kind == PASS)
        return true;
    if (length < 4 || !read_point(text + length - 2, &action->x, &action->y))
        return false;
    const char *letter = strchr(LETTERS, text[0]);
    if (length == 4 && letter && text[1] == '@') {
        action->kind = PLACE;
        action->type = (int)(letter - LETTERS) % TYPES;
        return true;
    }
    return (length == 4 || (length == 5 && strchr("-x", text[2]))) &&
           read_point(text, &action->from_x, &action->from_y);
}

/* Returns the rest of the text, or null. */
static const char *read_stack(const char *text, Stack *stack) {
    if (*text == '.')
        return text + 1;
    char *rest = NULL;
    long height = isdigit((unsigned char)*text) ? strtol(text, &rest, 10) : 1;
    text = rest ? rest : text;
    const char *letter = *text ? strchr(LETTERS, *text) : NULL;
    if (!letter || height < 1 || height > 30)
        return NULL;
    *stack = (Stack){(int)height, (int)(letter - LETTERS) / TYPES, (int)(letter - LETTERS) % TYPES};
    return text + 1;
}

static bool read_position(const char *text, Position *result) {
    Position position = {0};
    for (int x = 0; x < SIZE; x++) {
        for (int y = 0; text && y < SIZE; y++)
            if (on_board(x, y))
                text = read_stack(text, &position.stacks[x][y]);
        if (!text || *text++ != (x < SIZE - 1 ? '/' : ' '))
            return false;
    }
    char side[2];
    char phase[7];
    if (sscanf(text, " %1[wb] %6s", side, phase) != 2)
        return false;
    position.mover = side[0] == 'w' ? WHITE : BLACK;
    if (!strcmp(phase, "1") || !strcmp(phase, "2"))
        position.phase = phase[0] == '1' ? FIRST_ACTION : SECOND_ACTION;
    else if (strcmp(phase, "place") != 0)
        return false;
    *result = position;
    return true;
}

/* Commands. Each calls answer() once, and may then print more of the reply. */

typedef struct {
    const char *id;
    char *arguments;
} Request;

static void answer(const Request *request, char status, const char *text) {
    printf("%c%s %s", status, request->id, text);
}

/* Cuts the first word off `*text`, and returns it in lower case. */
static char *take_word(char **text, const char *separators) {
    char *word = *text + strspn(*text, separators);
    char *end = word + strcspn(word, separators);
    for (char *letter = word; letter < end; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    *text = end + strspn(end, separators);
    *end = '\0';
    return word;
}

/* The same position gets the same game, however many games came before. */
static bool start_game(Engine *engine, const char *text) {
    if (!read_position(text, &engine->position))
        return false;
    for (engine->random = engine->seed; *text; text++)
        engine->random = engine->random * 31 + (unsigned char)*text;
    return true;
}

static void newgame(Engine *engine, Request *request) {
    const char *kind = take_word(&request->arguments, " ");
    const char *start = !*kind || !strcmp(kind, "fixed") ? FIXED_START
                        : !strcmp(kind, "tournament")    ? EMPTY_START
                                                         : NULL;
    if (start && start_game(engine, start))
        answer(request, '=', start);
    else
        answer(request, '?', "syntax error: this engine knows only fixed and tournament");
}

static void setup(Engine *engine, Request *request) {
    if (start_game(engine, request->arguments))
        answer(request, '=', "");
    else
        answer(request, '?', "syntax error: not a position");
}

/* Returns an error, or null. */
static const char *check_mover(const Position *position, Request *request) {
    static const char *const names[2][2] = {{"w", "white"}, {"b", "black"}};
    const char *colour = take_word(&request->arguments, " ");
    Action actions[MAX_ACTIONS];
    if (!list_actions(position, actions))
        return "game over";
    if (strcmp(colour, names[position->mover][0]) != 0 &&
        strcmp(colour, names[position->mover][1]) != 0)
        return "illegal move: not that colour's turn";
    return NULL;
}

static bool is_legal(const Position *position, Action action) {
    Action actions[MAX_ACTIONS];
    int count = list_actions(position, actions);
    for (const Action *legal = actions; legal < actions + count; legal++)
        if (legal->kind == action.kind && legal->type == action.type && legal->x == action.x &&
            legal->y == action.y && legal->from_x == action.from_x &&
            legal->from_y == action.from_y)
            return true;
    return false;
}

/* Returns an error, or null. */
static const char *play_turn(Position *position, char *text) {
    int mover = position->mover;
    do {
        const char *word = take_word(&text, ", ");
        Action action;
        if (!strcmp(word, "resign"))
            return NULL;
        if (!read_action(word, &action))
            return "syntax error: not a turn";
        if (position->mover != mover && action.kind == PASS)
            continue; /* after the opening, or a winning first action */
        if (position->mover != mover || !is_legal(position, action))
            return "illegal move";
        play_action(position, action);
    } while (*text);
    return NULL;
}

static void play(Engine *engine, Request *request) {
    Position position = engine->position; /* a copy, so that a failure changes nothing */
    const char *error = check_mover(&position, request);
    if (!error)
        error = play_turn(&position, request->arguments);
    if (!error)
        engine->position = position;
    answer(request, error ? '?' : '=', error ? error : "");
}

static void genmove(Engine *engine, Request *request) {
    Position *position = &engine->position;
    const char *error = check_mover(position, request);
    answer(request, error ? '?' : '=', error ? error : "");
    for (int mover = position->mover; !error && position->mover == mover;) {
        Action actions[MAX_ACTIONS];
        int count = list_actions(position, actions);
        Action action = choose_action(engine, actions, count);
        print_action(action);
        play_action(position, action);
        if (position->mover == mover)
            putchar(',');
    }
}

static const struct {
    const char *name;
    void (*run)(Engine *engine, Request *request);
    const char *reply; /* for a command that does nothing else */
} COMMANDS[] = {
    {"protocol_version", NULL, "2"},
    {"name", NULL, "minimal"},
    {"list_commands", NULL,
     "protocol_version\nname\nlist_commands\nnewgame\nsetup\nplay\ngenmove\nquit"},
    {"newgame", newgame, NULL},
    {"setup", setup, NULL},
    {"play", play, NULL},
    {"genmove", genmove, NULL},
    {"quit", NULL, ""},
};

static void run(Engine *engine, const char *name, Request *request) {
    for (size_t index = 0; index < sizeof COMMANDS / sizeof *COMMANDS; index++) {
        if (strcmp(name, COMMANDS[index].name) != 0)
            continue;
        if (COMMANDS[index].run)
            COMMANDS[index].run(engine, request);
        else
            answer(request, '=', COMMANDS[index].reply);
        return;
    }
    answer(request, '?', "unknown command");
}

/* Framing */

/* Drops comments and control bytes. Returns the length, which may pass MAX_LINE, or -1 at the end
 * of input. */
static int read_line(char line[MAX_LINE + 2]) {
    int length = 0;
    bool in_comment = false;
    int byte = getchar();
    if (byte == EOF)
        return -1;
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        in_comment |= byte == '#';
        if (!in_comment && length <= MAX_LINE && (byte == '\t' || !iscntrl(byte)))
            line[length++] = (char)(byte == '\t' ? ' ' : byte);
    }
    line[length] = '\0';
    return length;
}

int main(int argc, char **argv) {
    Engine engine = {.seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0};
    start_game(&engine, FIXED_START);
    static char line[MAX_LINE + 2];
    for (int length; (length = read_line(line)) >= 0;) {
        Request request = {"", line};
        const char *name = take_word(&request.arguments, " ");
        if (!*name)
            continue;
        if (!name[strspn(name, "0123456789")]) {
            request.id = name;
            name = take_word(&request.arguments, " ");
        }
        if (length > MAX_LINE)
            answer(&request, '?', "syntax error: the line is too long");
        else
            run(&engine, name, &request);
        printf("\n\n");
        fflush(stdout); /* or the controller waits for ever */
        if (length <= MAX_LINE && !strcmp(name, "quit"))
            break;
    }
    return 0;
}
