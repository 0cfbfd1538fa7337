/* Alpha-beta over the few placements that gain most in the forecast (forecast.h). A line is worth
 * the mover's gains less the other side's. */
#include "search/placing/placing.h"

#include "base/integer.h"
#include "search/placing/forecast.h"

enum {
    DEEPEST = 7,
    PLACEMENTS_SEARCHED = 6,
    UNBOUNDED = 1 << 30,
};

typedef struct {
    Worker *worker;
    Forecaster forecaster;
} Placer;

static bool is_better(Placement one, Placement other) {
    return one.gain != other.gain ? one.gain > other.gain : one.action < other.action;
}

/* Puts the best `wanted` placements first, in order. */
static void rank(Placement *placements, int count, int wanted) {
    for (int place = 0; place < wanted; place++) {
        for (int i = place + 1; i < count; i++) {
            if (is_better(placements[i], placements[place])) {
                Placement displaced = placements[place];
                placements[place] = placements[i];
                placements[i] = displaced;
            }
        }
    }
}

/* Each placement counts as a node, which then takes about as long as one of the main search. */
static void look(Placer *placer, const Position *position, Forecast *forecast) {
    forecast_make(forecast, &placer->forecaster, position);
    for (int i = 0; i < forecast->count; i++)
        worker_visit(placer->worker);
}

/* What the mover gains by the placement, less what the other side then can. */
static int search(Placer *placer, const Position *position, Placement placement, int depth,
                  int alpha, int beta) {
    if (depth == 1)
        return placement.gain;
    Position child = *position;
    action_play(&child, placement.action);
    if (child.phase != PHASE_PLACE)
        return placement.gain;
    Forecast forecast;
    look(placer, &child, &forecast);
    int count = int_min(forecast.count, PLACEMENTS_SEARCHED);
    rank(forecast.placements, forecast.count, count);
    int best = -UNBOUNDED;
    for (int i = 0; i < count && placement.gain - best > alpha && !placer->worker->stopped; i++)
        best = int_max(best, search(placer, &child, forecast.placements[i], depth - 1,
                                    int_max(best, placement.gain - beta), placement.gain - alpha));
    return placement.gain - best;
}

static void report_lines(Worker *worker, const Placement *placements, int count, int worth,
                         int depth) {
    SearchReport *report = &worker->report;
    report->line_count = int_min(count, worker->job->request.lines);
    for (int i = 0; i < report->line_count; i++)
        report->lines[i] = (Line){.score = (worth + placements[i].gain) / FORECAST_PER_SCORE,
                                  .depth = depth,
                                  .turn_count = 1,
                                  .turns = {{placements[i].action, NO_ACTION}}};
    worker_publish(worker);
}

/* A search by time alone need not be repeatable, so it does not build one board in every game. */
static uint64_t seed_for(const SearchRequest *request) {
    bool timed = request->budget.most && !request->nodes && request->depth == MAX_DEPTH;
    return timed ? request->seed + (uint64_t)request->started : request->seed;
}

/* The most that the seed adds to a gain: enough to vary the games, or to weaken a rating. */
static int noise_for(const SearchRequest *request) {
    enum { POINTS_PER_WEAKNESS = 250 }; /* about one level */
    int weakness = request->rating ? MAX_RATING + POINTS_PER_WEAKNESS - request->rating : 0;
    return FORECAST_PER_SCORE *
           (2 + weakness * weakness / (POINTS_PER_WEAKNESS * POINTS_PER_WEAKNESS)) / 4;
}

void search_placements(Worker *worker) {
    const SearchJob *job = worker->job;
    Placer placer = {.worker = worker};
    forecaster_init(&placer.forecaster);
    int worth = forecast_worth(&placer.forecaster, &job->root);
    Forecast root;
    look(&placer, &job->root, &root);
    Random random = {seed_for(&job->request) ^ position_key(&job->root)};
    int allowed = 0;
    for (int i = 0; i < root.count; i++) {
        root.placements[i].gain += random_below(&random, noise_for(&job->request));
        if (worker_may_play(worker, root.placements[i].action, NO_ACTION))
            root.placements[allowed++] = root.placements[i];
    }
    root.count = allowed;
    int count = int_min(root.count, int_max(job->request.lines, PLACEMENTS_SEARCHED));
    rank(root.placements, root.count, count);

    int free_points = POINTS - set_size(position_occupied(&job->root));
    int deepest = int_min(job->request.depth, int_min(free_points, DEEPEST));
    for (int depth = 1; depth <= deepest && (depth == 1 || worker_has_time(worker, 33)); depth++) {
        Placement searched[MAX_LINES] = {0};
        for (int i = 0; i < count; i++)
            searched[i] = (Placement){
                search(&placer, &job->root, root.placements[i], depth, -UNBOUNDED, UNBOUNDED),
                root.placements[i].action};
        if (depth > 1 && worker->stopped)
            return;
        rank(searched, count, count);
        report_lines(worker, searched, count, worth, depth);
    }
}
