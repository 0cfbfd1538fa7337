/* The records of boardspace.net: what each seat lifted, dropped and confirmed, in P0[] and P1[]. */
#include "record/sgf/boardspace_start.h"
#include "record/sgf/dialect.h"

#include "base/text.h"
#include "rules/notation.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    char text[24];
} Word;

/* One value of P0[] or P1[], after its verb. */
typedef struct {
    Reading *reading;
    Colour colour; /* of the seat */
    const char *rest;
    Error *error;
} Move;

static Word take_word(const char **text) {
    *text += strspn(*text, WHITE_SPACE);
    size_t length = strcspn(*text, WHITE_SPACE);
    Word word = {{0}};
    memcpy(word.text, *text, length < sizeof word.text ? length : sizeof word.text - 1);
    *text += length;
    return word;
}

static bool claims(const Node *header) {
    const char *setup = node_get(header, "SU");
    return setup && strncasecmp(setup + strspn(setup, " "), "tzaar", strlen("tzaar")) == 0;
}

/* Dates are irregular, and the day of the change is in doubt, so the other draw gets a try. */
static bool read_start(Reading *reading, const char *text, Position *start, Error *error) {
    (void)text;
    const char *colour_map = node_get(&reading->header, "CM");
    reading->white_seat = (char)(colour_map ? colour_map[strspn(colour_map, " ")] : '0');
    int draw = ((int)boardspace_draw(node_get(&reading->header, "DT")) + reading->guess) % DRAWS;
    return boardspace_start(node_get(&reading->header, "SU"), (Draw)draw, start, error) ||
           fail_within(error, "SU[]");
}

static Colour seat_colour(const Reading *reading, const char *seat) {
    return seat[1] == reading->white_seat ? WHITE : BLACK;
}

static bool is_seat(const char *name) {
    return strcasecmp(name, "P0") == 0 || strcasecmp(name, "P1") == 0;
}

static bool take_point(Move *move, Point *point) {
    Word column = take_word(&move->rest);
    Word row = take_word(&move->rest);
    if (strlen(column.text) != 1 || strlen(row.text) != 1)
        return fail(move->error, "expected a column and a row, such as C 3");
    return point_parse((const char[]){column.text[0], row.text[0], '\0'}, point, move->error);
}

/* Gives the source of a placement. */
static bool take_rack(Move *move, int *source) {
    Word rack = take_word(&move->rest);
    Word piece = take_word(&move->rest);
    const char *own = move->colour == WHITE ? "wr" : "br";
    if (strcasecmp(rack.text, own) != 0 || strlen(piece.text) != 1 || !strchr("012", *piece.text))
        return fail(move->error, "expected %s's rack, %s, and a piece from 0 to 2",
                    colour_name(move->colour), own);
    *source = POINTS + TOTT - (piece.text[0] - '0');
    return true;
}

static bool is_complete(const Reading *reading) {
    Position after = reading->builder.position;
    Turn turn = reading->hand.turn;
    return turn.first != NO_ACTION && turn_play(&after, &turn, NULL) && after.phase != PHASE_SECOND;
}

/* Until Done, an action can still be taken back. */
static bool act(Move *move, Action action) {
    Hand *hand = &move->reading->hand;
    if (hand->resigning)
        return fail(move->error, "this seat is resigning");
    if (is_complete(move->reading))
        return fail(move->error, "the turn is complete, and lacks its Done");
    Turn turn = hand->turn;
    *(turn.first == NO_ACTION ? &turn.first : &turn.second) = action;
    Position after = move->reading->builder.position;
    if (!turn_play(&after, &turn, move->error))
        return false;
    hand->turn = turn;
    hand->lifted = NOTHING_LIFTED;
    return true;
}

static bool start(Move *move) {
    Word seat = take_word(&move->rest);
    const Builder *builder = &move->reading->builder;
    return (is_seat(seat.text) || fail(move->error, "expected P0 or P1")) &&
           builder_check_mover(builder, seat_colour(move->reading, seat.text), move->error);
}

static bool pick_from_board(Move *move) {
    Hand *hand = &move->reading->hand;
    if (!take_point(move, &hand->lifted))
        return false;
    if (is_complete(move->reading)) {
        Action *last = hand->turn.second == NO_ACTION ? &hand->turn.first : &hand->turn.second;
        if (*last != PASS)
            hand->lifted = action_from(*last);
        *last = NO_ACTION;
    }
    return true;
}

static bool pick_from_rack(Move *move) {
    return take_rack(move, &move->reading->hand.lifted);
}

static bool drop_on_board(Move *move) {
    Hand *hand = &move->reading->hand;
    Point to = NO_POINT;
    if (!take_point(move, &to))
        return false;
    if (hand->lifted == NOTHING_LIFTED)
        return fail(move->error, "nothing was lifted");
    if (hand->lifted != to)
        return act(move, action_move(hand->lifted, to));
    hand->lifted = NOTHING_LIFTED;
    return true;
}

static bool drop_on_rack(Move *move) {
    int source = 0;
    if (!take_rack(move, &source))
        return false;
    if (move->reading->hand.lifted != source)
        return fail(move->error, "only a piece from that rack can go back there");
    move->reading->hand.lifted = NOTHING_LIFTED;
    return true;
}

static bool robot_move(Move *move) {
    Point from = NO_POINT;
    Point to = NO_POINT;
    return take_point(move, &from) && take_point(move, &to) && act(move, action_move(from, to));
}

static bool robot_place(Move *move) {
    int source = 0;
    Point to = NO_POINT;
    return take_rack(move, &source) && take_point(move, &to) && act(move, action_move(source, to));
}

static bool pass(Move *move) {
    Turn *turn = &move->reading->hand.turn;
    if (turn->second != PASS)
        return act(move, PASS);
    turn->second = NO_ACTION;
    return true;
}

/* Also at the end of a line, since the last Done may be missing. */
static bool confirm(Reading *reading, Error *error) {
    Hand hand = reading->hand;
    reading->hand = (Hand){.lifted = NOTHING_LIFTED};
    Builder *builder = &reading->builder;
    Result resignation = {opponent(builder->position.mover), REASON_RESIGN};
    return (hand.turn.first == NO_ACTION || builder_play(builder, hand.turn, error)) &&
           (!hand.resigning || builder_end(builder, resignation, error));
}

static bool done(Move *move) {
    if (!move->reading->hand.resigning && !is_complete(move->reading))
        return fail(move->error, "the turn is not complete");
    return confirm(move->reading, move->error);
}

static bool resign(Move *move) {
    move->reading->hand.resigning = !move->reading->hand.resigning;
    return true;
}

/* Whoever sent it, the site's board gives the win to the seat on turn. */
static bool win_on_time(Move *move) {
    Reading *reading = move->reading;
    Result result = {reading->builder.position.mover, REASON_TIME};
    reading->hand.resigning = false;
    return confirm(reading, move->error) && builder_end(&reading->builder, result, move->error);
}

/* Old records have it between turns, where there is nothing to take back. */
static bool reset(Move *move) {
    const Hand *hand = &move->reading->hand;
    return hand_is_empty(hand) || fail(move->error, "it is not known how much that takes back");
}

/* Once the game is over, people move the pieces about to discuss it. */
static bool edit(Move *move) {
    Reading *reading = move->reading;
    if ((reading->hand.resigning || is_complete(reading)) && !confirm(reading, move->error))
        return false;
    reading->hand.editing = !builder_check_open(&reading->builder, NULL);
    return reading->hand.editing || fail(move->error, "the board was edited by hand");
}

static bool read_move(Move *move, const char *verb) {
    static const struct {
        const char *name;
        bool (*apply)(Move *move);
        bool by_any_seat;
    } VERBS[] = {
        {"Start", start, true},
        {"Pickb", pick_from_board, false},
        {"Pick", pick_from_rack, false},
        {"Dropb", drop_on_board, false},
        {"Dropcap", drop_on_board, false},
        {"Drop", drop_on_rack, false},
        {"Capture", robot_move, false},
        {"Move", robot_move, false},
        {"OnBoard", robot_place, false},
        {"Pass", pass, false},
        {"Done", done, false},
        {"Resign", resign, false},
        {"WinOnTime", win_on_time, true},
        {"Reset", reset, true},
        {"Edit", edit, true},
    };
    Record *record = move->reading->builder.record;
    if (move->reading->hand.editing)
        return record->loss.length ||
               record_lose(record, "what was moved after the end is left out");
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++)
        if (strcasecmp(verb, VERBS[i].name) == 0)
            return (VERBS[i].by_any_seat ||
                    builder_check_mover(&move->reading->builder, move->colour, move->error)) &&
                   VERBS[i].apply(move);
    return fail(move->error, "that is no move of Boardspace's TZAAR");
}

/* The root's property for a detail of a seat, or null if the word names none. */
static const char *detail_name(const char *word, Colour colour) {
    static const char *const DETAILS[][1 + COLOURS] = {
        {"id", "PW", "PB"}, {"ranking", "WR", "BR"}, {"country", "WC", "BC"}, {"time", "WU", "BU"}};
    for (size_t i = 0; i < sizeof DETAILS / sizeof *DETAILS; i++)
        if (strcasecmp(word, DETAILS[i][0]) == 0)
            return DETAILS[i][1 + colour];
    return NULL;
}

static bool note_detail(Record *record, const char *name, const char *text, Error *error) {
    text += strspn(text, WHITE_SPACE "\"");
    size_t length = strlen(text);
    while (length && strchr(WHITE_SPACE "\"", text[length - 1]))
        length--;
    Buffer value = {0};
    buffer_append(&value, text, length);
    node_add(record->root, (NodeProperty){.name = name, .value = buffer_text(&value)});
    bool noted = !value.failed || fail(error, "out of memory");
    buffer_destroy(&value);
    return noted;
}

static bool read_seat(Reading *reading, const NodeProperty *property, Error *error) {
    Move move = {reading, seat_colour(reading, property->name), property->value, error};
    Word word = take_word(&move.rest);
    const char *detail = detail_name(word.text, move.colour);
    if (detail)
        return note_detail(reading->builder.record, detail, move.rest, error);
    if (isdigit((unsigned char)word.text[0]))
        word = take_word(&move.rest);
    return read_move(&move, word.text);
}

/* RE[] is a sentence in the player's language, and TM[] the time elapsed, which a turn needs only
 * once. SGF gives both names another meaning. */
static bool translate(Reading *reading, NodeProperty *property, Error *error) {
    const char *name = property->name;
    if (is_seat(name) && !read_seat(reading, property, error))
        return false;
    if (strcmp(name, "RE") == 0)
        *property = (NodeProperty){.name = "C", .value = property->value};
    else if (strcmp(name, "TM") == 0)
        property->name = hand_is_empty(&reading->hand) ? "ET" : NULL;
    else if (is_seat(name) || strcmp(name, "CM") == 0 || strcmp(name, "VV") == 0)
        property->name = NULL;
    return true;
}

const SgfDialect BOARDSPACE_SGF = {claims, DRAWS, read_start, .translate = translate,
                                   .end_line = confirm};
