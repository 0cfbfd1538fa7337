/* Weak levels err as people do. The lowest do not look ahead: they think of a few turns that seem
 * natural, and take the one that looks best. The others search, but not far, and cannot tell
 * nearly equal turns apart. */
#include "search/levels.h"

#include "base/integer.h"
#include "eval/evaluate_kernel.h"
#include "search/deepening.h"
#include "search/placing/placing.h"
#include "search/sampling.h"

typedef struct {
    int ideas;       /* turns thought of, by a level that does not search */
    int temperature; /* see sample_action */
    int nodes;
    int noise; /* the most that a searched turn's score is misjudged */
} Level;

enum { SEARCHED_LINES = 3, PLACING_NODES_PER_IDEA = 100 };

static const Level levels[MAX_LEVEL] = {
    [1] = {.ideas = 1, .temperature = 370}, [2] = {.ideas = 1, .temperature = 200},
    [3] = {.ideas = 2, .temperature = 185}, [4] = {.ideas = 4, .temperature = 150},
    [5] = {.nodes = 50, .noise = 50},       [6] = {.nodes = 400, .noise = 40},
    [7] = {.nodes = 1500, .noise = 30},     [8] = {.nodes = 5500, .noise = 20},
    [9] = {.nodes = 20000, .noise = 10},
};

/* How the position looks to the side that has just finished a turn. */
static int static_score(Worker *worker, const Position *after) {
    const SearchRequest *request = &worker->job->request;
    worker_visit(worker);
    Outcome outcome = position_outcome(after);
    if (outcome.ending != END_NONE)
        return outcome.winner == after->mover ? -SCORE_ESTIMATE_MAX : SCORE_ESTIMATE_MAX;
    return -ON_PATH(request->path, evaluate)(after, request->evaluation);
}

static Line idea(Worker *worker, const Level *level, Random *random) {
    const SearchJob *job = worker->job;
    Position position = job->root;
    Action actions[2] = {NO_ACTION, NO_ACTION};
    int count = 0;
    for (; count < 2 && position.mover == job->root.mover; count++) {
        actions[count] = sample_action(&position, &job->request, level->temperature, random);
        action_play(&position, actions[count]);
    }
    return (Line){.score = static_score(worker, &position),
                  .depth = count,
                  .turn_count = 1,
                  .turns = {{actions[0], actions[1]}}};
}

static void play_by_policy(Worker *worker, const Level *level, Random *random) {
    SearchReport *report = &worker->report;
    for (int i = 0; i < level->ideas; i++) {
        Line line = idea(worker, level, random);
        if (i == 0 || line.score > report->lines[0].score)
            report->lines[0] = line;
    }
    report->line_count = 1;
}

/* The noise is far less than the gap to a proof, and proofs are not changed. */
static void choose_with_noise(SearchReport *report, int noise, Random *random) {
    int chosen = 0;
    int highest = -SCORE_INFINITE;
    for (int i = 0; i < report->line_count; i++) {
        int score = report->lines[i].score;
        score += score_is_proved(score) ? 0 : random_below(random, noise + 1);
        if (score > highest) {
            highest = score;
            chosen = i;
        }
    }
    report->lines[0] = report->lines[chosen];
    report->line_count = 1;
}

void think_at_level(Worker *worker) {
    SearchJob *job = worker->job;
    SearchRequest *request = &job->request;
    const Level *level = &levels[request->level];
    Random random = {random_mix(request->seed) ^ position_key(&job->root)};
    int nodes = level->nodes ? level->nodes : level->ideas * PLACING_NODES_PER_IDEA;
    if (!request->nodes || request->nodes > (uint64_t)nodes)
        request->nodes = (uint64_t)nodes;
    /* Only the clock's hard limit may cut a level short. */
    request->budget.aim = request->budget.most;
    request->lines = SEARCHED_LINES;
    job->tuning.uses_tree = false;

    if (job->root.phase == PHASE_PLACE)
        search_placements(worker);
    else if (win_at_once(worker))
        return;
    else if (level->ideas)
        play_by_policy(worker, level, &random);
    else
        deepen(worker);
    choose_with_noise(&worker->report, level->noise, &random);
}
