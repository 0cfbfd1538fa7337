#include "record/sgf.h"

#include "base/text.h"
#include "record/sgf/dialect.h"
#include "record/sgf/syntax.h"
#include "rules/notation.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Reading reading;
    const SgfDialect *dialect;
    SgfCursor cursor;
    Node notes;   /* read, and waiting for the turn that they belong to */
    bool in_root; /* the first node is being read */
    bool has_result;
    bool failed; /* in the main line */
    Error cause;
} Parser;

static bool is_among(const char *name, const char *const *names) {
    while (*names && (name[0] != (*names)[0] || strcmp(name, *names) != 0))
        names++;
    return *names;
}

/* These say how to read the rest. They are not kept: the writer has its own. */
static bool is_header(const char *name) {
    return is_among(name, (const char *const[]){"FF", "GM", "CA", "SU", "POS", NULL});
}

static bool is_ours(const Node *header) {
    const char *game = node_get(header, "GM");
    return game && strcasecmp(game, "tzaar") == 0;
}

static bool read_our_start(Reading *reading, const char *text, Position *start, Error *error) {
    (void)text;
    const char *position = node_get(&reading->header, "SU");
    if (!position)
        return fail(error, "there is no SU[] with the starting position");
    return position_parse(position, start, error) || fail_within(error, "SU[]");
}

static const SgfDialect OUR_SGF = {is_ours, 1, read_our_start, .parse_turn = turn_parse};

static bool choose_dialect(Parser *parser, Error *error) {
    static const SgfDialect *const DIALECTS[] = {&LITTLE_GOLEM_SGF, &BOARDSPACE_SGF, &OUR_SGF,
                                                 &GOGUI_SGF, NULL};
    const Node *header = &parser->reading.header;
    for (int i = 0; (parser->dialect = DIALECTS[i]); i++)
        if (parser->dialect->claims(header))
            return true;
    const char *game = node_get(header, "GM");
    return game ? fail(error, "this is a record of another game: GM[%.20s], not GM[Tzaar]", game)
                : fail(error, "this is not a record of TZAAR: it has no GM[Tzaar]");
}

/* A node's properties come in any order, so the root is read once for these alone. */
static bool read_header(Parser *parser, Error *error) {
    static const char *const WANTED[] = {"FF", "GM", "CA", "SU", "POS", "AP", "CM", "DT"};
    enum { COUNT = sizeof WANTED / sizeof *WANTED };
    bool seen[COUNT] = {false};
    Node *header = &parser->reading.header;
    const NodeProperty *property = &parser->cursor.property;
    SgfToken token = SGF_VALUE;
    sgf_enter_node(&parser->cursor);
    while ((token = sgf_next_value(&parser->cursor, error)) == SGF_VALUE) {
        for (int i = 0; i < COUNT; i++) {
            if (strcmp(property->name, WANTED[i]) != 0)
                continue;
            if (!seen[i])
                node_add(header, *property);
            else if (is_header(property->name))
                return fail(error, "%s[] is given twice", property->name);
            seen[i] = true;
        }
    }
    return token == SGF_NODE_END && (!header->properties.failed || fail(error, "out of memory"));
}

/* A turn with a dash in Windows-1252 is decoded like any other value. */
static bool parse_turn(const Parser *parser, const char *text, Turn *turn, Error *error) {
    if (parser->dialect->parse_turn(text, turn, error))
        return true;
    Buffer clean = {0};
    text_add_clean(&clean, text);
    bool parsed = parser->dialect->parse_turn(buffer_text(&clean), turn, error);
    buffer_destroy(&clean);
    return parsed;
}

static bool is_turn_text(const Parser *parser, const char *text) {
    Turn turn;
    return parser->dialect->parse_turn && parse_turn(parser, text, &turn, NULL);
}

/* Old SGF says White[] and Black[]. In the root, those may be the players' names instead. */
static bool is_turn(const Parser *parser, const NodeProperty *property) {
    const char *name = property->name;
    if (!name[1])
        return name[0] == 'W' || name[0] == 'B';
    return is_among(name, (const char *const[]){"WHITE", "BLACK", NULL}) &&
           (!parser->in_root || is_turn_text(parser, property->value));
}

static bool play(Parser *parser, Colour colour, const char *text, Error *error) {
    Builder *builder = &parser->reading.builder;
    if (strcasecmp(text, "resign") == 0)
        return builder_end(builder, (Result){opponent(colour), REASON_RESIGN}, error);
    if (parser->dialect->play)
        return parser->dialect->play(&parser->reading, colour, text, error);
    if (!parser->dialect->parse_turn)
        return fail(error, "such a record has its turns in P0[] and P1[]");
    Turn turn;
    return builder_check_mover(builder, colour, error) && parse_turn(parser, text, &turn, error) &&
           builder_play(builder, turn, error);
}

/* A value that lacks its "]", or ends in a backslash, runs on to the end of the next turn. */
static bool swallows_turn(const Parser *parser, const char *value) {
    const char *open = strrchr(value, '[');
    if (!open || open == value || !strchr("WBwb", open[-1]))
        return false;
    const char *before = open - 1;
    while (before > value && isspace((unsigned char)before[-1]))
        before--;
    return before > value && strchr(";]", before[-1]) && is_turn_text(parser, open + 1);
}

static bool check_setup(const Parser *parser, const NodeProperty *property, Error *error) {
    if (is_among(property->name, (const char *const[]){"AB", "AW", "AE", NULL}))
        return fail(error, "setup properties are not supported: give the position in SU[]");
    if (is_header(property->name))
        return parser->in_root || fail(error, "%s[] belongs in the first node", property->name);
    Colour mover = parser->reading.builder.position.mover;
    Colour colour = mover;
    return strcmp(property->name, "PL") != 0 ||
           (colour_parse(property->value, &colour) && colour == mover) ||
           fail(error, "%s is to move here, and only SU[] can say otherwise", colour_name(mover));
}

static bool read_note(Parser *parser, NodeProperty property, Error *error) {
    const Builder *builder = &parser->reading.builder;
    const Branch *branch = &builder->branch;
    if (!check_setup(parser, &property, error) ||
        (parser->dialect->translate &&
         !parser->dialect->translate(&parser->reading, &property, error)))
        return false;
    if (!property.name || is_header(property.name) ||
        (strcmp(property.name, "PL") == 0 && (branch->node->parent || branch->forks)))
        return true;
    if (swallows_turn(parser, property.value))
        record_lose(builder->record, "turn %d: %s[] lacks its closing ], and hides the turn %.30s]",
                    branch->turns + 1, property.name, strrchr(property.value, '[') - 1);
    /* SGF lets any node give the result. */
    bool is_result = branch->is_main && !parser->has_result && strcmp(property.name, "RE") == 0;
    parser->has_result |= is_result;
    Node *root = builder->record->root;
    if (!node_add(parser->in_root || is_result ? root : &parser->notes, property))
        record_lose(builder->record,
                    "%s[] has bytes that are neither UTF-8 nor Windows-1252: name their character "
                    "set in CA[]",
                    property.name);
    return true;
}

/* In a node without a turn, one that is legal here was probably meant as one. */
static void notice_stray_turn(const Parser *parser, size_t cursor) {
    const Builder *builder = &parser->reading.builder;
    NodeProperty property;
    while (parser->dialect->parse_turn && node_next_property(&parser->notes, &cursor, &property)) {
        Position position = builder->position;
        Turn turn;
        if (!is_among(property.name, (const char *const[]){"C", "N", NULL}) &&
            parser->dialect->parse_turn(property.value, &turn, NULL) &&
            turn_play(&position, &turn, NULL))
            record_lose(builder->record, "turn %d: %s[%.24s] is not played: turns are W[] or B[]",
                        builder->branch.turns + 1, property.name, property.value);
    }
}

static bool read_node(Parser *parser, Error *error) {
    const Branch *branch = &parser->reading.builder.branch;
    const NodeProperty *property = &parser->cursor.property;
    size_t first_note = parser->notes.properties.length;
    bool has_turn = false;
    SgfToken token = SGF_VALUE;
    sgf_enter_node(&parser->cursor);
    while ((token = sgf_next_value(&parser->cursor, error)) == SGF_VALUE) {
        bool plays = is_turn(parser, property);
        has_turn |= plays;
        Colour colour = property->name[0] == 'W' ? WHITE : BLACK;
        if (plays ? !play(parser, colour, property->value, error)
                  : !read_note(parser, *property, error)) {
            fail_within(error, "%s[%.24s]", property->name, property->value);
            break;
        }
    }
    if (token != SGF_NODE_END)
        return parser->in_root && !has_turn ? false
                                            : fail_within(error, "turn %d", branch->turns + 1);
    if (!has_turn)
        notice_stray_turn(parser, first_note);
    /* Notes wait while a variation has no turn yet, or a player is in the middle of one. */
    if (!branch->forks && hand_is_empty(&parser->reading.hand))
        node_move_properties(branch->node, &parser->notes);
    parser->in_root = false;
    return true;
}

/* A variation without a turn leaves its notes on the line that it forks from, where a result would
 * be taken for the game's. So that becomes a comment. */
static void leave_notes_at_fork(Node *fork, Node *notes) {
    NodeProperty property;
    for (size_t cursor = 0; node_next_property(notes, &cursor, &property);) {
        if (strcmp(property.name, "RE") == 0) {
            node_add(fork, (NodeProperty){.name = "C", .value = "A variation ends here with:"});
            property = (NodeProperty){.name = "C", .value = property.value};
        }
        node_add(fork, property);
    }
    fork->properties.failed |= notes->properties.failed;
    buffer_clear(&notes->properties);
}

static bool read_sequence(Parser *parser, Error *error) {
    Reading *reading = &parser->reading;
    while (!strchr("()", sgf_peek(&parser->cursor)))
        if (!read_node(parser, error))
            return false;
    if (*parser->cursor.next == '(')
        return true;
    if (parser->dialect->end_line && !parser->dialect->end_line(reading, error))
        return fail_within(error, "turn %d", reading->builder.branch.turns + 1);
    const Branch *branch = &reading->builder.branch;
    if (branch->forks)
        leave_notes_at_fork(branch->node, &parser->notes);
    else
        node_move_properties(branch->node, &parser->notes);
    return true;
}

/* What came before the fault stays, and reading goes on with the next variation. */
static void give_up_line(Parser *parser, const Error *cause) {
    const Builder *builder = &parser->reading.builder;
    if (builder->branch.is_main) {
        parser->failed = true;
        parser->cause = *cause;
    } else {
        record_lose(builder->record, "a variation is cut short at %s", cause->text);
    }
    buffer_clear(&parser->notes.properties);
    sgf_skip_variation(&parser->cursor);
}

/* Reads up to the closing parenthesis. Nodes that stand after variations are one more. */
static void read_tree(Parser *parser, int depth, Error *error) {
    Reading *reading = &parser->reading;
    bool read = depth <= MAX_NESTING
                    ? read_sequence(parser, error)
                    : fail(error, "the game is nested deeper than the limit of %d", MAX_NESTING);
    if (!read)
        give_up_line(parser, error);
    const Branch fork = reading->builder.branch;
    const Hand hand = reading->hand;
    for (bool first = true; !strchr(")", sgf_peek(&parser->cursor)); first = false) {
        if (!first) {
            builder_fork(&reading->builder, &fork);
            reading->hand = hand;
        }
        bool opens = *parser->cursor.next == '(';
        parser->cursor.next += opens;
        read_tree(parser, depth + 1, error);
        parser->cursor.next += opens && *parser->cursor.next == ')';
    }
}

static bool read_game(Parser *parser, const char *root, Record *record, Error *error) {
    Reading *reading = &parser->reading;
    reading->hand = (Hand){.lifted = NOTHING_LIFTED};
    record_destroy(record);
    Position start;
    if (!parser->dialect->read_start(reading, root, &start, error) ||
        !builder_start(&reading->builder, record, &start, error))
        return false;
    parser->cursor.next = root;
    parser->in_root = true;
    parser->failed = parser->has_result = false;
    Error scratch;
    read_tree(parser, 1, &scratch);
    bool finished = builder_finish(&reading->builder, error);
    return parser->failed ? fail(error, "%s", parser->cause.text) : finished;
}

/* If no start fits, the fault to report is that of the one that went furthest. */
static bool try_starts(Parser *parser, const char *root, Record *record, Error *error) {
    int *guess = &parser->reading.guess;
    int best = 0;
    for (int most = -1; *guess < parser->dialect->starts; ++*guess) {
        if (read_game(parser, root, record, error))
            return true;
        if (record->root && record->game.step_count > most) {
            most = record->game.step_count;
            best = *guess;
        }
    }
    if (--*guess != best) {
        *guess = best;
        read_game(parser, root, record, error);
    }
    if (!parser->dialect->advice)
        return false;
    record_destroy(record);
    return fail_within(error, "%s", parser->dialect->advice);
}

bool sgf_parse(const char *text, Record *record, Error *error) {
    record_destroy(record);
    const char *root = text + strspn(text, "(" WHITE_SPACE);
    Parser parser = {.cursor = {.next = root}};
    bool parsed = read_header(&parser, error) && choose_dialect(&parser, error) &&
                  try_starts(&parser, root, record, error);
    buffer_destroy(&parser.reading.header.properties);
    buffer_destroy(&parser.notes.properties);
    sgf_cursor_destroy(&parser.cursor);
    return parsed;
}
