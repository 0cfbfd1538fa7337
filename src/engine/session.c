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
    if (start_takes_seed(choice.start) && !choice.seeded)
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
    session->played_at[WHITE] = session->played_at[BLACK] = 0;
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

bool session_view(const Session *session, RecordView *view, Error *error) {
    return record_view_init(view, session->record, session->anchor, &session->game, error);
}

void session_forget_searches(Session *session) {
    session->table_id = runner_new_table_id(session->runner);
    session->proof_table_id = 0;
}

void session_stop(Session *session) {
    if (session->task)
        session->runner->stop(session->task);
}

void session_abandon(Session *session) {
    if (session->task)
        session->task->listener = (Listener){0};
    session_stop(session);
    session->task = NULL;
}
