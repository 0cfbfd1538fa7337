/* Turns a session's options and clocks into tasks for the pool. */
#include "engine/session.h"

#define USUAL_TURN_TIME SECOND
#define USUAL_SOLVE_TIME (10 * SECOND)

static void remember(Session *session, const SearchReport *report) {
    session->last_line = report->lines[0];
    session->last_nodes = report->nodes;
}

static void on_report(void *context, const SearchReport *report) {
    Session *session = context;
    remember(session, report);
    session->listener.on_report(session->listener.context, report);
}

static void on_done(void *context, const Task *task) {
    Session *session = context;
    session->job = NULL;
    if (!session->listener.on_done)
        return; /* it was pondering */
    if (task->kind == TASK_THINK && !task->failed)
        remember(session, &task->report);
    session->listener.on_done(session->listener.context, task);
}

static void prepare(const Session *session, TaskKind kind, Task *task) {
    task_init(task, kind, &session->game.position, &session->options);
    task->memory = session->memory;
    task->stop = session->hurried;
}

static bool submit(Session *session, Task *task, Listener listener, Error *error) {
    session_abandon(session);
    session->listener = listener;
    Listener own = {listener.on_report ? on_report : NULL, on_done, session};
    session->job = pool_submit(session->pool, task, session->settings->longest_search, own, error);
    return session->job != NULL;
}

/* The earlier of two limits, of which 0 is none. */
static Micros sooner(Micros one, Micros other) {
    return one && (!other || one < other) ? one : other;
}

static bool ponders(const Session *session) {
    const uint64_t *values = session->options.values;
    return values[OPTION_PONDER] && values[OPTION_LEVEL] == MAX_LEVEL;
}

/* `share` is the clock's budget, if it runs. */
static bool think(Session *session, int level, Budget share, Listener listener, Error *error) {
    const uint64_t *values = session->options.values;
    Task task;
    prepare(session, TASK_THINK, &task);
    SearchRequest *request = &task.request;
    Micros movetime = (Micros)values[OPTION_MOVETIME] * MILLISECOND;
    request->budget = (Budget){sooner(movetime, share.aim), sooner(movetime, share.most)};
    request->nodes = values[OPTION_NODES];
    request->depth = (int)values[OPTION_DEPTH];
    request->level = level;

    /* A search whose work is counted starts afresh, so that its turn depends neither on which
     * worker runs it nor on how long an earlier analysis went on. But a proof is kept, since the
     * next search might not find it again. */
    bool counted = request->nodes || request->depth || level < MAX_LEVEL;
    if (counted && !ponders(session))
        task.memory =
            session->proof_memory ? session->proof_memory : pool_fresh_memory(session->pool);
    if (!counted && !request->budget.most)
        request->budget = budget_fixed(USUAL_TURN_TIME);
    return submit(session, &task, listener, error);
}

bool session_think(Session *session, Listener listener, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    const uint64_t *values = session->options.values;
    const Position *position = &session->game.position;
    Budget share = {0};
    if (session->clocks.running[position->mover])
        share = budget_for_turn(&session->clocks.sides[position->mover],
                                (Micros)values[OPTION_OVERHEAD] * MILLISECOND, position);
    return think(session, (int)values[OPTION_LEVEL], share, listener, error);
}

bool session_advise(Session *session, Listener listener, Error *error) {
    return session_check_unfinished(session, error) &&
           think(session, MAX_LEVEL, (Budget){0}, listener, error);
}

bool session_analyze(Session *session, int lines, Listener listener, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    Task task;
    prepare(session, TASK_THINK, &task);
    task.request.lines = lines;
    return submit(session, &task, listener, error);
}

bool session_solve(Session *session, Micros time_or_0, Listener listener, Error *error) {
    if (!session_check_unfinished(session, error))
        return false;
    Micros longest = session->settings->longest_search;
    if (longest && time_or_0 > longest)
        return fail(error, "this server limits a search to %g seconds", (double)longest / SECOND);
    Task task;
    prepare(session, TASK_SOLVE, &task);
    task.request.nodes = session->options.values[OPTION_NODES];
    if (task.request.nodes)
        task.memory = pool_fresh_memory(session->pool);
    task.request.budget =
        budget_fixed(time_or_0 || task.request.nodes ? time_or_0 : USUAL_SOLVE_TIME);
    return submit(session, &task, listener, error);
}

bool session_perft(Session *session, int depth, Listener listener, Error *error) {
    Task task;
    prepare(session, TASK_PERFT, &task);
    task.request.depth = depth;
    return submit(session, &task, listener, error);
}

void session_ponder(Session *session) {
    if (ponders(session))
        session_analyze(session, 1, (Listener){0}, NULL);
}

void session_stop(Session *session) {
    if (session->job)
        job_stop(session->job);
}

void session_abandon(Session *session) {
    if (session->job)
        job_abandon(session->job);
    session->job = NULL;
}

bool session_would_resign(const Session *session, const Task *thought) {
    return session->options.values[OPTION_RESIGN] && score_is_loss(thought->report.lines[0].score);
}

void session_charge(Session *session, const Task *thought) {
    clocks_charge(&session->clocks, thought->position.mover,
                  clock_now() - thought->request.started);
}

void session_play_thought(Session *session, const Task *thought) {
    session_charge(session, thought);
    session->proof_memory = score_is_proved(thought->report.lines[0].score) ? thought->memory : 0;
    session_play(session, thought->report.lines[0].turns[0], NULL);
    session_ponder(session);
}
