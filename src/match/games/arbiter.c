#include "match/games/arbiter.h"

#include "engine/session_searches.h"
#include "rules/notation.h"

#include <string.h>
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
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        Player *player = arbiter->sides[colour].player;
        if (player->engine->restart)
            connection_quit(&player->connection);
        player_release(player);
    }
    if (arbiter->stage == STAGE_PROOF)
        session_abandon(arbiter->solver);
    arbiter->stage = STAGE_IDLE;
    arbiter->handler(arbiter->context, arbiter, failure);
}

static void finish(Arbiter *arbiter, Colour winner, Reason reason) {
    arbiter->played.result = (Result){winner, reason};
    leave(arbiter, NULL);
}

/* The offender starts afresh, and so does an opponent that would think on about a finished game. */
static void forfeit(Arbiter *arbiter, Colour loser, Reason reason, const char *cause) {
    Player *offender = arbiter->sides[loser].player;
    snprintf(arbiter->comment, sizeof arbiter->comment, "%s %s", offender->engine->name, cause);
    connection_close(&offender->connection);
    if (arbiter->stage == STAGE_TURN)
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

/* The board does not show this end, so engines that ponder are told by a new game. */
static void adjudicate(Arbiter *arbiter, Colour winner, const char *grounds) {
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        Player *player = arbiter->sides[colour].player;
        connection_add(&player->connection, "newgame");
        connection_send(&player->connection, player->engine->timeout);
    }
    snprintf(arbiter->comment, sizeof arbiter->comment, "adjudicated by %s", grounds);
    finish(arbiter, winner, REASON_ADJUDICATION);
}

static void ask_for_turn(Arbiter *arbiter) {
    Side *side = &arbiter->sides[mover(arbiter)];
    arbiter->stage = STAGE_TURN;
    add_untold_turns(arbiter, side);
    player_ask_turn(side->player, mover(arbiter), side->clock);
}

static void on_solved(void *context, const Task *task) {
    Arbiter *arbiter = context;
    Verdict verdict = task->solution.verdict;
    Colour winner = verdict == VERDICT_WIN ? mover(arbiter) : opponent(mover(arbiter));
    if (task->failed)
        leave(arbiter, &task->error);
    else if (verdict == VERDICT_UNKNOWN)
        ask_for_turn(arbiter);
    else
        adjudicate(arbiter, winner, "the arbiter's proof");
}

static void seek_proof(Arbiter *arbiter) {
    Error error;
    arbiter->stage = STAGE_PROOF;
    session_setup(arbiter->solver, &arbiter->game.position);
    if (!session_solve(arbiter->solver, 0, (Listener){.on_done = on_solved, .context = arbiter},
                       &error))
        leave(arbiter, &error);
}

static void after_turn(Arbiter *arbiter) {
    const Adjudication *rules = &arbiter->settings->adjudication;
    Colour winner = WHITE;
    if (position_is_over(&arbiter->game.position))
        finish_by_rules(arbiter);
    else if (adjudicate_by_scores(rules, &arbiter->game, arbiter->notes, &winner))
        adjudicate(arbiter, winner,
                   rules->two_sided ? "both engines' scores" : "the loser's scores");
    else if (arbiter->solver && arbiter->game.position.phase != PHASE_PLACE)
        seek_proof(arbiter);
    else
        ask_for_turn(arbiter);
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

static void take_turn(Arbiter *arbiter, const Response *response) {
    Colour colour = mover(arbiter);
    Side *side = &arbiter->sides[colour];
    time_control_charge(&side->player->engine->clock, &side->clock, response->elapsed);
    arbiter->played.used[colour].time += response->elapsed;
    arbiter->played.used[colour].turns++;
    Error illegal;
    if (!strcasecmp(response->text, "resign")) {
        finish(arbiter, opponent(colour), REASON_RESIGN);
    } else if (!play_reply(&arbiter->game, response->text, &illegal)) {
        forfeit(arbiter, colour, REASON_ILLEGAL, illegal.text);
    } else {
        side->steps_told = arbiter->game.step_count;
        arbiter->notes[side->steps_told - 1] = (TurnNote){true, .time = response->elapsed};
        arbiter->stage = STAGE_INFO;
        if (side->player->has_search_info)
            player_ask_info(side->player);
        else
            after_turn(arbiter);
    }
}

/* No clock runs yet: an engine may take its time to clear its tables. */
static void set_up(Arbiter *arbiter, Side *side) {
    Position start;
    game_start(&arbiter->game, &start);
    player_add_game(side->player, &start);
    add_untold_turns(arbiter, side);
    connection_send(&side->player->connection, side->player->engine->timeout);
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
    arbiter->absent = engine;
    leave(arbiter, &failure);
}

static Reason reason_for(const Arbiter *arbiter, const Player *player, ResponseKind kind) {
    bool on_clock = arbiter->stage == STAGE_TURN && player->engine->clock.kind != CLOCK_NONE;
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

static void on_fault(Arbiter *arbiter, Player *player, const Response *response) {
    Colour colour = player == arbiter->sides[WHITE].player ? WHITE : BLACK;
    if (arbiter->stage == STAGE_STARTING)
        start_again(arbiter, &arbiter->sides[colour], response);
    else if (position_is_over(&arbiter->game.position)) /* only the last search_info was due */
        finish_by_rules(arbiter);
    else
        forfeit(arbiter, colour, reason_for(arbiter, player, response->kind), response->cause);
}

static void on_response(void *context, Player *player, const Response *response) {
    Arbiter *arbiter = context;
    if (response->kind != RESPONSE_OK) {
        on_fault(arbiter, player, response);
    } else if (arbiter->stage == STAGE_TURN) {
        take_turn(arbiter, response);
    } else if (arbiter->stage == STAGE_INFO) {
        arbiter->notes[arbiter->game.step_count - 1].info = search_info_parse(response->text);
        after_turn(arbiter);
    } else {
        advance(arbiter);
    }
}

bool arbiter_start(Arbiter *arbiter, GameId id, const Openings *openings) {
    start_round(arbiter->settings, openings, id.round, &arbiter->game);
    memset(arbiter->notes, 0, (size_t)arbiter->game.step_count * sizeof(TurnNote));
    arbiter->played = (GameResult){.id = id};
    arbiter->absent = NULL;
    arbiter->comment[0] = '\0';
    arbiter->stage = STAGE_STARTING;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const EngineSettings *engine = &arbiter->settings->engines[id.engines[colour]];
        Player *player = player_cache_take(arbiter->players, engine, on_response, arbiter);
        arbiter->sides[colour] = (Side){player, .clock = time_control_start(&engine->clock)};
        if (!player_start(player))
            return false;
    }
    advance(arbiter);
    return true;
}
