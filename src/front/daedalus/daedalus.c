#include "front/daedalus/daedalus.h"

#include "engine/session_record.h"
#include "engine/session_searches.h"
#include "front/daedalus/message.h"
#include "io/address.h"
#include "io/reactor.h"
#include "record/sgf.h"
#include "rules/notation.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Game noted; /* for the record */
    Reactor reactor;
    struct bufferevent *manager;
    Session *session;
    Error *error;
    const DaedalusEnding *ending; /* null until the manager has ended the game */
    Colour colour;
    bool has_colour, has_board;
} DaedalusPlayer;

static const Position *position_of(const DaedalusPlayer *player) {
    return &player->session->game.position;
}

/* The manager opens with a single capture on any board. The session searches it as an opening, but
 * unless the board is full, the record must call it a capture and a pass. */
static bool begin_game(DaedalusPlayer *player, const Position *board) {
    if (!player->has_colour || player->has_board)
        return fail(player->error, "BoardState must come once, after YourPlayerNumber");
    if (position_lacks_type(board, WHITE) || position_lacks_type(board, BLACK))
        return fail(player->error, "the game is over on this board: one side lacks a type");
    Position opening = *board;
    opening.phase = PHASE_OPENING;
    session_setup(player->session, &opening);
    game_init(&player->noted, board);
    player->has_board = true;
    fprintf(stderr, "playing %s\n", colour_name(player->colour));
    return true;
}

static bool play(DaedalusPlayer *player, Action action) {
    Game *noted = &player->noted;
    Turn turn = {.first = action};
    if (!session_play(player->session, turn, player->error) ||
        !game_play(noted, turn, player->error))
        return false;
    return noted->position.mover == position_of(player)->mover ||
           game_play(noted, (Turn){.first = PASS}, player->error);
}

/* One write for the whole line: the manager crashes on a CRLF that arrives alone. */
static bool send_move(DaedalusPlayer *player, Action action) {
    DaedalusLine line = daedalus_move_line(action);
    return bufferevent_write(player->manager, line.text, strlen(line.text)) == 0 ||
           fail(player->error, "out of memory");
}

/* The manager asks for each action of a turn by itself. */
static bool follow_plan(DaedalusPlayer *player) {
    Action action = player->session->plan.first;
    return play(player, action) && send_move(player, action);
}

static void on_turn_chosen(void *context, const Task *search) {
    DaedalusPlayer *player = context;
    if (search->failed)
        *player->error = search->error;
    if (search->failed || !follow_plan(player))
        event_base_loopbreak(player->reactor.loop);
}

static bool answer_turn(DaedalusPlayer *player) {
    if (!player->has_board || position_of(player)->mover != player->colour)
        return fail(player->error, "YourTurn came out of turn");
    /* Until Black has moved, the manager overlooks that a side has no capture. This concedes. */
    if (position_is_over(position_of(player)))
        return send_move(player, PASS);
    if (player->session->plan.first != NO_ACTION)
        return follow_plan(player);
    Listener listener = {.on_done = on_turn_chosen, .context = player};
    return session_choose_turn(player->session, listener, player->error);
}

static bool follow_opponent(DaedalusPlayer *player, Action action) {
    if (!player->has_board || position_of(player)->mover == player->colour)
        return fail(player->error, "Move came out of turn");
    return play(player, action) ||
           fail_within(player->error, "cannot follow %s", action_text(action).text);
}

/* When White leaves, the manager takes Black for the one who left. */
static const DaedalusEnding *true_ending(const DaedalusPlayer *player, const DaedalusEnding *told) {
    static const DaedalusEnding mistaken = {
        "", "the opponent left, which the manager counts as tzaar's loss", DAEDALUS_WON,
        REASON_CRASH};
    return !strcmp(told->name, "YouLose") && !position_is_over(position_of(player)) ? &mistaken
                                                                                    : told;
}

/* False when there is no more to do, for better or worse. */
static bool obey(DaedalusPlayer *player, const DaedalusMessage *message) {
    switch (message->kind) {
    case DAEDALUS_PLAYER:
        player->colour = message->player;
        player->has_colour = true;
        return !player->has_board || fail(player->error, "YourPlayerNumber came during the game");
    case DAEDALUS_BOARD:
        return begin_game(player, &message->board);
    case DAEDALUS_YOUR_TURN:
        return answer_turn(player);
    case DAEDALUS_MOVE:
        return follow_opponent(player, message->move);
    case DAEDALUS_GAME_OVER: /* only the first counts: a second may contradict it */
        player->ending = true_ending(player, message->ending);
        return false;
    default:
        return true;
    }
}

/* Only CRLF ends a line: an opponent's message may hold a bare LF. */
static bool read_lines(DaedalusPlayer *player, struct evbuffer *input) {
    size_t length;
    for (char *line; (line = evbuffer_readln(input, &length, EVBUFFER_EOL_CRLF_STRICT));) {
        DaedalusMessage message = {0};
        bool parsed = daedalus_message_parse(line, length, &message, player->error);
        free(line);
        if (!parsed)
            return fail_within(player->error, "bad message from the manager");
        if (!obey(player, &message))
            return false;
    }
    return evbuffer_get_length(input) < MAX_DAEDALUS_LINE ||
           fail(player->error, "the manager sent a line of over %d KiB", MAX_DAEDALUS_LINE >> 10);
}

static void on_input(struct bufferevent *manager, void *context) {
    DaedalusPlayer *player = context;
    if (!read_lines(player, bufferevent_get_input(manager)))
        event_base_loopbreak(player->reactor.loop);
}

static void on_closed(struct bufferevent *manager, short what, void *context) {
    (void)manager;
    DaedalusPlayer *player = context;
    fail(player->error, "lost the manager before the game's end: %s",
         what & BEV_EVENT_EOF ? "it closed the connection" : strerror(errno));
    event_base_loopbreak(player->reactor.loop);
}

static bool join(DaedalusPlayer *player, const char *address) {
    int peer = address_connect(address, player->error);
    if (peer < 0)
        return false;
    player->manager = bufferevent_socket_new(player->reactor.loop, peer, BEV_OPT_CLOSE_ON_FREE);
    if (!player->manager) {
        close(peer);
        return fail(player->error, "out of memory");
    }
    bufferevent_setcb(player->manager, on_input, NULL, on_closed, player);
    bufferevent_setwatermark(player->manager, EV_READ, 0, MAX_DAEDALUS_LINE);
    bufferevent_enable(player->manager, EV_READ);
    fprintf(stderr, "connected to %s\n", address);
    loop_run(player->reactor.loop);
    session_abandon(player->session);
    bufferevent_free(player->manager);
    event_base_loop(player->reactor.loop,
                    EVLOOP_NONBLOCK); /* a deferred read may still hold its memory */
    return player->ending != NULL;
}

static void note_ending(const DaedalusPlayer *player, Record *record) {
    const DaedalusEnding *ending = player->ending;
    Colour winner = ending->forfeit == DAEDALUS_WON ? player->colour : opponent(player->colour);
    if (ending->forfeit != DAEDALUS_NO_FORFEIT && !position_is_over(position_of(player)))
        record_set_result(record, (Result){winner, ending->reason});
    record_set(record, "C", ending->meaning);
}

/* A game that broke off is printed too, as far as it went. */
static bool print_record(const DaedalusPlayer *player) {
    Record record = {0};
    Buffer line = {0};
    bool made = record_init(&record, &player->noted, player->error);
    if (made) {
        record_set(&record, player->colour == WHITE ? "PW" : "PB", PACKAGE_NAME);
        if (player->ending)
            note_ending(player, &record);
        sgf_write(&record, &line);
        puts(buffer_text(&line));
    }
    buffer_destroy(&line);
    record_destroy(&record);
    return made;
}

bool daedalus_play(const SessionSettings *settings, const char *address, Error *error) {
    DaedalusPlayer player = {.error = error};
    SessionSettings playing_on = *settings;
    playing_on.options.values[OPTION_RESIGN] = false; /* the manager has no message for it */
    if (reactor_open(&player.reactor, LOOP_FOR_SOCKETS, 1, error))
        player.session = session_create(player.reactor.pool, &playing_on, error);
    bool ended = player.session && join(&player, address);
    if (ended)
        fprintf(stderr, "%s\n", player.ending->meaning);
    bool printed = !player.has_board || print_record(&player);
    if (player.session)
        session_destroy(player.session);
    reactor_close(&player.reactor);
    return ended && printed;
}
