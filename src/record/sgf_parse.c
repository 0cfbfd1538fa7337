#include "record/sgf.h"

#include "record/golem.h"
#include "record/sgf_tree.h"
#include "rules/notation.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const char *start_property;
    bool (*parse_start)(const char *text, Position *start, Error *error);
    bool (*parse_turn)(const char *text, Turn *turn, Error *error);
} SgfDialect;

static const SgfDialect OURS = {"SU", position_parse, turn_parse};
static const SgfDialect LITTLE_GOLEM = {"POS", golem_parse_start, golem_parse_turn};

/* The root properties that say how to read the rest. They are not kept: the writer has its own. */
static const char *const HEADER_NAMES[] = {"FF", "GM", "CA", "SU", "POS"};
enum { HEADERS = sizeof HEADER_NAMES / sizeof *HEADER_NAMES };

typedef struct {
    Record header; /* only its properties are used */
    SgfCursor cursor;
    Record *record;
    const SgfDialect *dialect; /* null until the root has been read */
    bool resigned;
} Parser;

static bool is_turn(const char *name) {
    return (name[0] == 'W' || name[0] == 'B') && !name[1];
}

static bool is_header(const char *name) {
    for (int i = 0; i < HEADERS; i++)
        if (strcmp(name, HEADER_NAMES[i]) == 0)
            return true;
    return false;
}

static bool visit_note(Parser *parser, const char *name, const char *value, Error *error) {
    if (is_header(name)) {
        if (parser->dialect)
            return fail(error, "%s[] belongs in the first node", name);
        if (record_get(&parser->header, name))
            return fail(error, "%s[] is given twice", name);
        record_add(&parser->header, (Property){0, name, value});
    } else if (!is_turn(name)) {
        int turn = parser->dialect ? parser->record->game.step_count : 0;
        record_add(parser->record, (Property){turn, name, value});
    }
    return true;
}

static bool is_half_played(const Game *game) {
    return game->step_count > 0 && game->position.phase == PHASE_SECOND;
}

/* Joins the halves of a turn that was written in two nodes, so that each step is one turn. */
static bool play_joined(Game *game, Turn turn, Error *error) {
    if (is_half_played(game)) {
        Position after = game->position;
        if (!turn_play(&after, &turn, error))
            return false;
        turn = (Turn){game->steps[game->step_count - 1].turn.first, turn.first};
        game_undo(game);
    }
    return game_play(game, turn, error);
}

static bool play(Parser *parser, Colour colour, const char *text, Error *error) {
    Game *game = &parser->record->game;
    bool resigns = strcasecmp(text, "resign") == 0;
    if (parser->resigned || (!resigns && position_is_over(&game->position)))
        return fail(error, "the game is already over");
    if (resigns) {
        parser->resigned = true;
        if (!position_is_over(&game->position))
            record_set_result(parser->record, (Result){opponent(colour), REASON_RESIGN});
        return true;
    }
    if (colour != game->position.mover)
        return fail(error, "%s is to move, not %s", colour_name(game->position.mover),
                    colour_name(colour));
    Turn turn;
    return parser->dialect->parse_turn(text, &turn, error) && play_joined(game, turn, error);
}

static int turn_due(const Game *game) {
    return game->step_count + !is_half_played(game);
}

static bool visit_turn(Parser *parser, const char *name, const char *value, Error *error) {
    if (!is_turn(name))
        return true;
    int number = turn_due(&parser->record->game);
    return play(parser, name[0] == 'W' ? WHITE : BLACK, value, error) ||
           fail_within(error, "turn %d: %s[%.24s]", number, name, value);
}

typedef bool Visitor(Parser *parser, const char *name, const char *value, Error *error);

static bool visit_node(Parser *parser, const char *node, Visitor *visit, Error *error) {
    SgfCursor *cursor = &parser->cursor;
    cursor->next = node;
    SgfToken token = SGF_VALUE;
    while ((token = sgf_next_value(cursor, error)) == SGF_VALUE)
        if (!visit(parser, cursor->name, buffer_text(&cursor->value), error))
            return false;
    if (token == SGF_BAD && parser->dialect)
        fail_within(error, "turn %d", turn_due(&parser->record->game));
    return token == SGF_NODE_END;
}

static bool choose_dialect(Parser *parser, Error *error) {
    const char *format = record_get(&parser->header, "FF");
    const char *game = record_get(&parser->header, "GM");
    const char *start = record_get(&parser->header, "SU");
    if (start && strncasecmp(start, "tzaar", strlen("tzaar")) == 0)
        return fail(error, "this is a Boardspace record, which we do not read yet");
    if (format && strcasecmp(format, "tzaar") == 0)
        parser->dialect = &LITTLE_GOLEM;
    else if (game && strcasecmp(game, "tzaar") == 0)
        parser->dialect = &OURS;
    else if (game)
        return fail(error, "this is a record of another game: GM[%.20s], not GM[Tzaar]", game);
    else
        return fail(error, "this is not a record of TZAAR: it has no GM[Tzaar]");
    return true;
}

static bool read_start(Parser *parser, Error *error) {
    const char *name = parser->dialect->start_property;
    const char *text = record_get(&parser->header, name);
    if (!text)
        return fail(error, "there is no %s[] with the starting position", name);
    Position start;
    if (!parser->dialect->parse_start(text, &start, error))
        return fail_within(error, "%s[]", name);
    game_init(&parser->record->game, &start);
    return true;
}

/* A node's properties come in any order, so each node is read twice. The root's say how to read a
 * turn, while a later node's belong to its turn. */
static bool read_nodes(Parser *parser, Error *error) {
    sgf_enter_node(&parser->cursor);
    const char *node = parser->cursor.next;
    if (!visit_node(parser, node, visit_note, error) || !choose_dialect(parser, error) ||
        !read_start(parser, error) || !visit_node(parser, node, visit_turn, error))
        return false;
    while (sgf_enter_node(&parser->cursor)) {
        node = parser->cursor.next;
        if (!visit_node(parser, node, visit_turn, error) ||
            !visit_node(parser, node, visit_note, error))
            return false;
    }
    return true;
}

/* Refuses a result that the board contradicts, and gives any other its canonical form. */
static bool settle_result(Record *record, Error *error) {
    Result result;
    if (!record_result(record, &result))
        return true;
    Outcome outcome = position_outcome(&record->game.position);
    if (outcome.ending != END_NONE && result.reason < REASON_RESIGN &&
        result.winner != outcome.winner)
        return fail(error, "RE[%s] names the wrong winner: %s wins on the board",
                    result_text(result).text, colour_name(outcome.winner));
    const char *noted = record_get(record, "RE");
    if (!noted || strcmp(noted, result_text(result).text) != 0)
        record_set_result(record, result);
    return true;
}

bool sgf_parse(const char *text, Record *record, Error *error) {
    Parser parser = {.cursor = {.next = text}, .record = record};
    bool parsed = read_nodes(&parser, error) && settle_result(record, error);
    if (parser.header.properties.failed || record->properties.failed)
        parsed = fail(error, "out of memory");
    record_destroy(&parser.header);
    buffer_destroy(&parser.cursor.value);
    return parsed;
}
