#include "engine/session.h"

#include "rules/notation.h"

Session *session_create(Runner *runner, const SessionSettings *settings, Error *error) {
    Session *session = aligned_alloc(_Alignof(Session), sizeof *session);
    if (!session) {
        fail(error, "out of memory");
        return NULL;
    }
    *session = (Session){
        .options = options_copy(&settings->options), .settings = settings, .runner = runner};
    session_new_game(session, settings->start);
    return session;
}

void session_drop_record(Session *session) {
    if (session->record)
        record_destroy(session->record);
    free(session->record);
    session->record = NULL;
    session->anchor = (Anchor){0};
    session->loaded_in_part = false;
}

void session_destroy(Session *session) {
    session_abandon(session);
    session_drop_record(session);
    options_destroy(&session->options);
    free(session);
}

void session_new_game(Session *session, StartChoice choice) {
    if (choice.start == START_RANDOM && !choice.seeded)
        choice.seed = random_fresh_seed();
    Position start;
    position_start(&start, choice.start, choice.seed);
    session_setup(session, &start);
}

void session_setup(Session *session, const Position *position) {
    session_abandon(session);
    session_drop_record(session);
    game_init(&session->game, position);
    session->games_begun++;
    session_forget_searches(session);
    session->last_line.turn_count = 0;
    session->plan = (Turn){0};
    clocks_restart(&session->clocks);
}

bool check_unfinished(const Position *position, Error *error) {
    Outcome outcome = position_outcome(position);
    if (outcome.ending == END_NONE)
        return true;
    return fail(error, "game over: %s has won (%s)", colour_name(outcome.winner),
                ending_name(outcome.ending));
}

bool check_turn(Position *position, Turn *turn, Error *error) {
    return check_unfinished(position, error) &&
           (turn_play(position, turn, error) || fail_within(error, "illegal move"));
}

bool session_check_unfinished(const Session *session, Error *error) {
    return check_unfinished(&session->game.position, error);
}

bool session_check_mover(const Session *session, Colour colour, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    Colour mover = session->game.position.mover;
    return colour == mover || fail(error, "illegal move: it is %s's turn", colour_name(mover));
}

bool session_play(Session *session, Turn turn, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    if (!game_play(&session->game, turn, error))
        return fail_within(error, "illegal move");
    session_abandon(session);
    session->loaded_in_part = session->anchor.trying = false;
    Turn plan = session->plan;
    bool planned = turn.first == plan.first;
    session->plan = (Turn){.first = planned && turn.second == NO_ACTION ? plan.second : NO_ACTION};
    if (planned && turn.second == plan.second)
        session_ponder(session);
    return true;
}

bool session_undo(Session *session, Error *error) {
    if (!game_undo(&session->game))
        return fail(error, "cannot undo: the game is at its start");
    session_abandon(session);
    session->loaded_in_part = false;
    session->plan = (Turn){0};
    return true;
}
