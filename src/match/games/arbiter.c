#include "match/games/arbiter.h"

#include "rules/notation.h"

#include <strings.h>

/* An engine that has started before may have met a passing trouble. */
enum { MAX_FAILED_STARTS = 3 };

static Colour mover(const Arbiter *arbiter) {
    return arbiter->game.position.mover;
}

static void add_untold_turns(const Arbiter *arbiter, Side *side) {
    for (; side->steps_told < arbiter->game.step_count; side->steps_told++) {
        const Step *step = &arbiter->game.steps[side->steps_told];
        connection_add(&side->player->connection, "play %s %s", colour_name(step->before.mover),
                       turn_text(step->turn).text);
    }
}

static void leave(Arbiter *arbiter, const Error *failure) {
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        player_release(arbiter->sides[colour].player);
    arbiter->stage = STAGE_IDLE;
    arbiter->handler(arbiter->context, arbiter, failure);
}

static void finish(Arbiter *arbiter, Colour winner, Reason reason) {
    arbiter->played.result = (Result){winner, reason};
    leave(arbiter, NULL);
}

/* The offender starts afresh, and so does an opponent that would think on about a finished game. */
static void forfeit(Arbiter *arbiter, Colour loser, Reason reason) {
    connection_close(&arbiter->sides[loser].player->connection);
    if (arbiter->stage == STAGE_PLAY)
        connection_close(&arbiter->sides[mover(arbiter)].player->connection);
    finish(arbiter, opponent(loser), reason);
}

/* The opponent hears the last turn, so that it stops pondering, but the result waits for nobody. */
static void finish_by_rules(Arbiter *arbiter) {
    Side *side = &arbiter->sides[mover(arbiter)];
    if (player_is_ready(side->player)) {
        add_untold_turns(arbiter, side);
        connection_send(&side->player->connection, side->player->engine->timeout);
    }
    Outcome outcome = position_outcome(&arbiter->game.position);
    finish(arbiter, outcome.winner, (Reason)outcome.ending);
}

static void ask_for_turn(Arbiter *arbiter) {
    const char *colour = colour_name(mover(arbiter));
    Side *side = &arbiter->sides[mover(arbiter)];
    Connection *connection = &side->player->connection;
    const EngineSettings *engine = side->player->engine;
    add_untold_turns(arbiter, side);
    if (engine->clock.kind != CLOCK_NONE && side->player->takes_time_left)
        connection_add(connection, "time_left %s %s %d", colour, seconds_text(side->time_left).text,
                       engine->clock.kind == CLOCK_PER_TURN);
    connection_add(connection, "genmove %s", colour);
    connection_send(connection, engine->clock.kind == CLOCK_NONE
                                    ? engine->timeout
                                    : side->time_left + engine->margin);
}

static void charge_clock(Arbiter *arbiter, Colour colour, Micros elapsed) {
    Side *side = &arbiter->sides[colour];
    const EngineSettings *engine = side->player->engine;
    if (engine->clock.kind == CLOCK_FISCHER)
        side->time_left =
            (elapsed < side->time_left ? side->time_left - elapsed : 0) + engine->clock.increment;
    arbiter->played.used[colour].time += elapsed;
    arbiter->played.used[colour].turns++;
}

static void judge_turn(Arbiter *arbiter, const Response *response) {
    Colour colour = mover(arbiter);
    charge_clock(arbiter, colour, response->elapsed);
    if (!strcasecmp(response->text, "resign")) {
        finish(arbiter, opponent(colour), REASON_RESIGN);
    } else if (!play_reply(&arbiter->game, response->text, &arbiter->cause)) {
        forfeit(arbiter, colour, REASON_ILLEGAL);
    } else {
        arbiter->sides[colour].steps_told = arbiter->game.step_count;
        if (position_is_over(&arbiter->game.position))
            finish_by_rules(arbiter);
        else
            ask_for_turn(arbiter);
    }
}

bool play_reply(Game *game, const char *reply, Error *error) {
    Colour colour = game->position.mover;
    Turn turn;
    if (!turn_parse(reply, &turn, error) || !game_play(game, turn, error))
        return fail_within(error, "played \"%.100s\"", reply);
    if (game->position.mover != colour)
        return true;
    game_undo(game);
    return fail(error, "played \"%.100s\": the turn lacks its second action, or a pass", reply);
}

static void add_time_settings(Player *player) {
    const EngineSettings *engine = player->engine;
    if (engine->clock.kind == CLOCK_PER_TURN && player->takes_time_settings)
        connection_add(&player->connection, "time_settings 0 %s 1",
                       seconds_text(engine->clock.time).text);
    if (engine->clock.kind == CLOCK_FISCHER && player->takes_time_settings)
        connection_add(&player->connection, "time_settings %s 0 0",
                       seconds_text(engine->clock.time).text);
    if (engine->clock.kind == CLOCK_FISCHER && player->takes_time_increment)
        connection_add(&player->connection, "time_increment %s",
                       seconds_text(engine->clock.increment).text);
}

/* No clock runs yet: an engine may take its time to clear its tables. */
static void set_up(Arbiter *arbiter, Side *side) {
    Position start;
    game_start(&arbiter->game, &start);
    Player *player = side->player;
    connection_add(&player->connection, "newgame");
    connection_add(&player->connection, "setup %s", position_text(&start).text);
    add_time_settings(player);
    add_untold_turns(arbiter, side);
    connection_send(&player->connection, player->engine->timeout);
}

/* Moves on a stage once neither player has anything left to answer. */
static void advance(Arbiter *arbiter) {
    Side *sides = arbiter->sides;
    if (!player_is_ready(sides[WHITE].player) || !player_is_ready(sides[BLACK].player))
        return;
    if (arbiter->stage == STAGE_STARTING) {
        arbiter->stage = STAGE_SETUP;
        set_up(arbiter, &sides[WHITE]);
        set_up(arbiter, &sides[BLACK]);
    } else {
        arbiter->stage = STAGE_PLAY;
        ask_for_turn(arbiter);
    }
}

static void start_again(Arbiter *arbiter, Side *side, const Response *response) {
    if (++side->failed_starts < MAX_FAILED_STARTS && player_start(side->player))
        return;
    const EngineSettings *engine = side->player->engine;
    Error failure;
    fail(&failure, "cannot start %s (%s) again: %s", engine->name, engine_location(engine),
         response->cause);
    leave(arbiter, &failure);
}

static Reason reason_for(const Arbiter *arbiter, const Player *player, ResponseKind kind) {
    bool on_clock = arbiter->stage == STAGE_PLAY && player->engine->clock.kind != CLOCK_NONE;
    switch (kind) {
    case RESPONSE_REFUSED:
        return REASON_REFUSED;
    case RESPONSE_LATE:
        return on_clock ? REASON_TIME : REASON_HANG;
    case RESPONSE_TOO_LONG:
        return REASON_ILLEGAL;
    default:
        return REASON_CRASH;
    }
}

static void on_response(void *context, Player *player, const Response *response) {
    Arbiter *arbiter = context;
    Colour colour = player == arbiter->sides[WHITE].player ? WHITE : BLACK;
    if (response->kind == RESPONSE_OK && arbiter->stage == STAGE_PLAY) {
        judge_turn(arbiter, response);
    } else if (response->kind == RESPONSE_OK) {
        advance(arbiter);
    } else if (arbiter->stage == STAGE_STARTING) {
        start_again(arbiter, &arbiter->sides[colour], response);
    } else {
        fail(&arbiter->cause, "%s", response->cause);
        forfeit(arbiter, colour, reason_for(arbiter, player, response->kind));
    }
}

bool arbiter_start(Arbiter *arbiter, GameId id, const Openings *openings) {
    schedule_open_game(arbiter->settings, openings, id.round, &arbiter->game);
    arbiter->played = (GameResult){.id = id};
    arbiter->cause.text[0] = '\0';
    arbiter->stage = STAGE_STARTING;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const EngineSettings *engine = &arbiter->settings->engines[id.engines[colour]];
        Player *player = player_cache_take(arbiter->players, engine, on_response, arbiter);
        arbiter->sides[colour] = (Side){.player = player, .time_left = engine->clock.time};
        if (!player_start(player))
            return false;
    }
    advance(arbiter);
    return true;
}
