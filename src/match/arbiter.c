#include "match/arbiter.h"

#include "match/seconds.h"
#include "rules/notation.h"

#include <strings.h>

/* An engine that has started before may have met a passing trouble. */
enum { MAX_FAILED_STARTS = 3 };

static Colour mover(const Arbiter *arbiter) {
    return arbiter->game.position.mover;
}

static void add_untold_turns(const Arbiter *arbiter, Seat *seat) {
    for (; seat->steps_told < arbiter->game.step_count; seat->steps_told++) {
        const Step *step = &arbiter->game.steps[seat->steps_told];
        link_add(&seat->player->link, "play %s %s", colour_name(step->before.mover),
                 turn_text(step->turn).text);
    }
}

static void leave(Arbiter *arbiter, const Error *failure) {
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        roster_release(arbiter->seats[colour].player);
    arbiter->stage = STAGE_IDLE;
    arbiter->handler(arbiter->context, arbiter, failure);
}

static void finish(Arbiter *arbiter, Colour winner, Reason reason) {
    arbiter->entry.result = (Result){winner, reason};
    leave(arbiter, NULL);
}

/* The offender starts afresh, and so does an opponent that would think on about a finished game. */
static void forfeit(Arbiter *arbiter, Colour loser, Reason reason) {
    link_close(&arbiter->seats[loser].player->link);
    if (arbiter->stage == STAGE_PLAY)
        link_close(&arbiter->seats[mover(arbiter)].player->link);
    finish(arbiter, opponent(loser), reason);
}

/* The opponent hears the last turn, so that it stops pondering, but the result waits for nobody. */
static void finish_by_rules(Arbiter *arbiter) {
    Seat *seat = &arbiter->seats[mover(arbiter)];
    if (player_is_ready(seat->player)) {
        add_untold_turns(arbiter, seat);
        link_send(&seat->player->link, seat->player->engine->timeout);
    }
    Outcome outcome = position_outcome(&arbiter->game.position);
    finish(arbiter, outcome.winner, (Reason)outcome.ending);
}

static void ask_for_turn(Arbiter *arbiter) {
    const char *colour = colour_name(mover(arbiter));
    Seat *seat = &arbiter->seats[mover(arbiter)];
    Link *link = &seat->player->link;
    const EngineSettings *engine = seat->player->engine;
    add_untold_turns(arbiter, seat);
    if (engine->pace != PACE_FREE && seat->player->takes_time_left)
        link_add(link, "time_left %s %s %d", colour, seconds_text(seat->time_left).text,
                 engine->pace == PACE_PER_TURN);
    link_add(link, "genmove %s", colour);
    link_send(link, engine->pace == PACE_FREE ? engine->timeout : seat->time_left + engine->margin);
}

static void charge_clock(Arbiter *arbiter, Colour colour, Micros elapsed) {
    Seat *seat = &arbiter->seats[colour];
    const EngineSettings *engine = seat->player->engine;
    if (engine->pace == PACE_CLOCK)
        seat->time_left =
            (elapsed < seat->time_left ? seat->time_left - elapsed : 0) + engine->increment;
    arbiter->entry.efforts[colour].time += elapsed;
    arbiter->entry.efforts[colour].turns++;
}

static void judge_turn(Arbiter *arbiter, const Answer *answer) {
    Colour colour = mover(arbiter);
    charge_clock(arbiter, colour, answer->elapsed);
    if (!strcasecmp(answer->text, "resign")) {
        finish(arbiter, opponent(colour), REASON_RESIGN);
    } else if (!play_reply(&arbiter->game, answer->text, &arbiter->cause)) {
        forfeit(arbiter, colour, REASON_ILLEGAL);
    } else {
        arbiter->seats[colour].steps_told = arbiter->game.step_count;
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
    if (engine->pace == PACE_PER_TURN && player->takes_time_settings)
        link_add(&player->link, "time_settings 0 %s 1", seconds_text(engine->time).text);
    if (engine->pace == PACE_CLOCK && player->takes_time_settings)
        link_add(&player->link, "time_settings %s 0 0", seconds_text(engine->time).text);
    if (engine->pace == PACE_CLOCK && player->takes_time_increment)
        link_add(&player->link, "time_increment %s", seconds_text(engine->increment).text);
}

/* No clock runs yet: an engine may take its time to clear its tables. */
static void set_up(Arbiter *arbiter, Seat *seat) {
    Position start;
    game_start(&arbiter->game, &start);
    Player *player = seat->player;
    link_add(&player->link, "newgame");
    link_add(&player->link, "setup %s", position_text(&start).text);
    add_time_settings(player);
    add_untold_turns(arbiter, seat);
    link_send(&player->link, player->engine->timeout);
}

/* Moves on a stage once neither player has anything left to answer. */
static void advance(Arbiter *arbiter) {
    Seat *seats = arbiter->seats;
    if (!player_is_ready(seats[WHITE].player) || !player_is_ready(seats[BLACK].player))
        return;
    if (arbiter->stage == STAGE_WAKING) {
        arbiter->stage = STAGE_SETUP;
        set_up(arbiter, &seats[WHITE]);
        set_up(arbiter, &seats[BLACK]);
    } else {
        arbiter->stage = STAGE_PLAY;
        ask_for_turn(arbiter);
    }
}

static void start_again(Arbiter *arbiter, Seat *seat, const Answer *answer) {
    if (++seat->failed_starts < MAX_FAILED_STARTS && player_wake(seat->player))
        return;
    const EngineSettings *engine = seat->player->engine;
    Error failure;
    fail(&failure, "cannot start %s (%s) again: %s", engine->name, engine_location(engine),
         answer->cause);
    leave(arbiter, &failure);
}

static Reason reason_for(const Arbiter *arbiter, const Player *player, AnswerKind kind) {
    bool on_clock = arbiter->stage == STAGE_PLAY && player->engine->pace != PACE_FREE;
    switch (kind) {
    case ANSWER_REFUSED:
        return REASON_REFUSED;
    case ANSWER_LATE:
        return on_clock ? REASON_TIME : REASON_HANG;
    case ANSWER_TOO_LONG:
        return REASON_ILLEGAL;
    default:
        return REASON_CRASH;
    }
}

static void on_answer(void *context, Player *player, const Answer *answer) {
    Arbiter *arbiter = context;
    Colour colour = player == arbiter->seats[WHITE].player ? WHITE : BLACK;
    if (answer->kind == ANSWER_GIVEN && arbiter->stage == STAGE_PLAY) {
        judge_turn(arbiter, answer);
    } else if (answer->kind == ANSWER_GIVEN) {
        advance(arbiter);
    } else if (arbiter->stage == STAGE_WAKING) {
        start_again(arbiter, &arbiter->seats[colour], answer);
    } else {
        fail(&arbiter->cause, "%s", answer->cause);
        forfeit(arbiter, colour, reason_for(arbiter, player, answer->kind));
    }
}

bool arbiter_start(Arbiter *arbiter, Fixture fixture, const Openings *openings) {
    schedule_open_game(arbiter->settings, openings, fixture.round, &arbiter->game);
    arbiter->entry = (Entry){.fixture = fixture};
    arbiter->cause.text[0] = '\0';
    arbiter->stage = STAGE_WAKING;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const EngineSettings *engine = &arbiter->settings->engines[fixture.engines[colour]];
        Player *player = roster_take(arbiter->roster, engine, on_answer, arbiter);
        arbiter->seats[colour] = (Seat){.player = player, .time_left = engine->time};
        if (!player_wake(player))
            return false;
    }
    advance(arbiter);
    return true;
}
