#include "engine/session_searches.h"

#include "base/number.h"

#include <string.h>

#define USUAL_TURN_TIME SECOND
#define USUAL_SOLVE_TIME (10 * SECOND)
#define USUAL_REVIEW_TIME (30 * SECOND)

static void remember(Session *session, const SearchReport *report) {
    session->last_line = report->lines[0];
    session->last_nodes = report->nodes;
    session->last_rating = 0;
}

/* The scale holds for the built-in network, and for a search that no limit has cut short. One that
 * has used half of its time may have hurried. */
static int rating_played(const Task *search) {
    const SearchRequest *request = &search->request;
    bool cut_short =
        search->stop || request->depth ||
        (request->nodes && search->report.nodes >= request->nodes) ||
        (request->budget.most && clock_now() - request->started >= request->budget.most / 2);
    bool built_in = !request->evaluation.handwritten &&
                    evaluation_resolve(request->evaluation).network == network_builtin();
    return built_in && !cut_short ? request->rating : 0;
}

static void on_progress(void *context, const Progress *progress) {
    Session *session = context;
    if (progress->report.line_count)
        remember(session, &progress->report);
    session->listener.on_progress(session->listener.context, progress);
}

static void take_search(Session *session, const Task *search) {
    remember(session, &search->report);
    session->last_rating = rating_played(search);
    if (!session->choosing || session_would_resign(session, search))
        return;
    clocks_charge(&session->clocks, search->position.mover, clock_now() - search->request.started);
    session->proof_table_id = score_is_proved(session->last_line.score) ? search->table_id : 0;
    session->plan = task_best_turn(search);
    session->played_at[search->position.mover] = search->request.rating;
}

/* Every result enters the session here, whichever front asked for it. */
static void on_done(void *context, const Task *task) {
    Session *session = context;
    session->task = NULL;
    if (!session->listener.on_done)
        return; /* it was pondering */
    if (task->kind == TASK_THINK && !task->failed)
        take_search(session, task);
    session->listener.on_done(session->listener.context, task);
}

/* A task at full strength and with no limits. */
static void prepare(const Session *session, TaskKind kind, Task *task) {
    *task = (Task){.position = session->game.position,
                   .kind = kind,
                   .options = options_copy(&session->options),
                   .request = options_request(&session->options),
                   .table_id = session->table_id,
                   .time_limit = session->settings->longest_search,
                   .stop = session->stop_pending,
                   .runner = session->runner};
    task->request.started = clock_now();
}

static bool submit(Session *session, Task *task, Listener listener, Error *error) {
    session_abandon(session);
    session->listener = listener;
    session->choosing = false;
    task->listener = (Listener){listener.on_progress ? on_progress : NULL, on_done, session};
    session->task = session->runner->start(task);
    if (session->task)
        return true;
    task_destroy(task);
    return fail(error, "out of memory");
}

/* The earlier of two limits, of which 0 is none. */
static Micros sooner(Micros one, Micros other) {
    return one && (!other || one < other) ? one : other;
}

static bool ponders(const Session *session) {
    const uint64_t *values = session->options.values;
    return values[OPTION_PONDER] && !values[OPTION_RATING];
}

/* `share` is the clock's budget, if it runs. */
static bool think(Session *session, int rating, Budget share, Listener listener, Error *error) {
    const uint64_t *values = session->options.values;
    Task task;
    prepare(session, TASK_THINK, &task);
    SearchRequest *request = &task.request;
    Micros movetime = (Micros)values[OPTION_MOVETIME] * MILLISECOND;
    request->budget = (Budget){sooner(movetime, share.aim), sooner(movetime, share.most)};
    request->nodes = values[OPTION_NODES];
    request->depth = (int)values[OPTION_DEPTH];
    request->rating = rating;

    /* A search whose work is counted starts afresh, so that its turn depends neither on which
     * worker runs it nor on how long an earlier analysis went on. But a proof is kept, since the
     * next search might not find it again. */
    bool counted = request->nodes || request->depth || rating;
    if (counted && !ponders(session))
        task.table_id = session->proof_table_id ? session->proof_table_id
                                                : runner_new_table_id(session->runner);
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
    return think(session, (int)values[OPTION_RATING], share, listener, error);
}

bool session_choose_turn(Session *session, Listener listener, Error *error) {
    if (!session_think(session, listener, error))
        return false;
    session->choosing = true;
    return true;
}

bool session_advise(Session *session, Listener listener, Error *error) {
    return session_check_unfinished(session, error) &&
           think(session, 0, (Budget){0}, listener, error);
}

static bool check_time(const Session *session, Micros time, Error *error) {
    Micros longest = session->settings->longest_search;
    return !longest || time <= longest ||
           fail(error, "this server limits a search to %s seconds", seconds_text(longest).text);
}

static void set_limits(SearchRequest *request, Limits limits) {
    request->nodes = limits.nodes;
    request->depth = limits.depth;
    request->budget = budget_fixed(limits.time);
}

bool session_analyze(Session *session, const Analysis *analysis, Listener listener, Error *error) {
    Limits limits = analysis->limits;
    if (!session_check_unfinished(session, error) || !check_time(session, limits.time, error))
        return false;
    Task task;
    prepare(session, TASK_THINK, &task);
    SearchRequest *request = &task.request;
    set_limits(request, limits);
    request->lines = analysis->lines;
    request->only_count = analysis->only_count;
    memcpy(request->only, analysis->only, sizeof request->only);
    if (limits.nodes || limits.depth)
        task.table_id = runner_new_table_id(session->runner);
    return submit(session, &task, listener, error);
}

static bool check_network_applies(const Session *session, Error *error) {
    return session_check_unfinished(session, error) &&
           (session->game.position.phase != PHASE_PLACE ||
            fail(error, "the network does not judge placing: use analyze"));
}

bool session_evaluate(const Session *session, PositionReport *report, Error *error) {
    if (!check_network_applies(session, error))
        return false;
    SearchRequest request = options_request(&session->options);
    searcher_inspect(NULL, &session->game.position, &request, report);
    return true;
}

static Limits usual_limits(const Session *session) {
    const uint64_t *values = session->options.values;
    Limits limits = {.nodes = values[OPTION_NODES],
                     .depth = (int)values[OPTION_DEPTH],
                     .time = (Micros)values[OPTION_MOVETIME] * MILLISECOND};
    return limits_given(limits) ? limits : (Limits){.time = USUAL_TURN_TIME};
}

bool session_count_visits(Session *session, Limits limits, Listener listener, Error *error) {
    if (!check_network_applies(session, error) || !check_time(session, limits.time, error))
        return false;
    Task task;
    prepare(session, TASK_VISITS, &task);
    set_limits(&task.request, limits_given(limits) ? limits : usual_limits(session));
    task.table_id = runner_new_table_id(session->runner); /* so that no older visit is counted */
    return submit(session, &task, listener, error);
}

bool session_review(Session *session, Limits limits, StrengthChoice strength, Listener listener,
                    Error *error) {
    if (!check_time(session, limits.time, error))
        return false;
    if (!limits_given(limits))
        limits.time = sooner(USUAL_REVIEW_TIME, session->settings->longest_search);
    RecordView *view = aligned_alloc(_Alignof(RecordView), sizeof *view);
    if (!view)
        return fail(error, "out of memory");
    *view = (RecordView){0};
    Task task;
    prepare(session, TASK_REVIEW, &task);
    task.reviewed = view;
    task.review_time = limits.time;
    task.review_strength = strength;
    task.review_strength.played_at[WHITE] = session->played_at[WHITE];
    task.review_strength.played_at[BLACK] = session->played_at[BLACK];
    task.request.nodes = limits.nodes;
    task.table_id = runner_new_table_id(session->runner);
    if (session_view(session, view, error))
        return submit(session, &task, listener, error);
    task_destroy(&task);
    return false;
}

bool session_solve(Session *session, Micros time_or_0, Listener listener, Error *error) {
    if (!session_check_unfinished(session, error) || !check_time(session, time_or_0, error))
        return false;
    Task task;
    prepare(session, TASK_SOLVE, &task);
    task.request.nodes = session->options.values[OPTION_NODES];
    if (task.request.nodes)
        task.table_id = runner_new_table_id(session->runner);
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
        session_analyze(session, &(Analysis){0}, (Listener){0}, NULL);
}

bool session_would_resign(const Session *session, const Task *search) {
    return session->options.values[OPTION_RESIGN] && score_is_loss(search->report.lines[0].score);
}
