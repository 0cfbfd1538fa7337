/* A board that is not full has no evaluation, and is too far from one for alpha-beta. So each
 * placement is judged by the full boards that it may lead to: the rest of the pieces are dealt at
 * random, and the results averaged. The worse half of the candidates drops out after each round,
 * which leaves the samples to the close calls. The last few placements are searched in full. */
#include "search/placing.h"

#include "base/integer.h"
#include "search/glance_kernel.h"

enum { FULLY_SEARCHED = 5, LAST_PASS = 14 };

typedef struct {
    int64_t total;
    int score;
    Action action;
} Candidate;

/* For White. */
static int judge_full_board(Worker *worker, const Position *position) {
    const SearchRequest *request = &worker->job->request;
    worker_visit(worker);
    return ON_PATH(request->path, evaluate)(position, request->network);
}

static int search_to_full_board(Worker *worker, const Position *position, int alpha, int beta) {
    if (position->phase != PHASE_PLACE)
        return judge_full_board(worker, position);
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    for (int i = 0; i < count && alpha < beta && !worker->stopped; i++) {
        Position child = *position;
        action_play(&child, actions[i]);
        alpha = int_max(alpha, -search_to_full_board(worker, &child, -beta, -alpha));
    }
    return alpha;
}

/* Fills the empty points with the pieces still in hand. */
static void deal(Position *full, const Position *root, Random *random) {
    Stack hand[POINTS];
    int count = 0;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        for (PieceType type = TZAAR; type < TYPES; type++)
            for (int i = set_size(position_showing(root, colour, type)); i < pieces_owned(type);
                 i++)
                hand[count++] = stack_of(colour, type, 1);
    Layout layout = position_layout(root);
    layout.mover = WHITE;
    layout.phase = PHASE_OPENING;
    for (Point point = 0; point < POINTS && count > 0; point++) {
        if (layout.stacks[point] != EMPTY)
            continue;
        int drawn = random_below(random, count);
        layout.stacks[point] = hand[drawn];
        hand[drawn] = hand[--count];
    }
    position_restore(full, &layout);
}

/* On a full board no link changes. Nor is the key kept up, as evaluation does not read it. */
static void swap_pieces(Position *position, Point one, Point other) {
    Stack first = position->stacks[one];
    Stack second = position->stacks[other];
    PointSet both = set_of(one) | set_of(other);
    position->stacks[one] = second;
    position->stacks[other] = first;
    position->by_colour[stack_colour(first)] ^= both;
    position->by_colour[stack_colour(second)] ^= both;
    position->by_type[stack_type(first)] ^= both;
    position->by_type[stack_type(second)] ^= both;
}

static Point random_member(PointSet set, Random *random) {
    for (int skipped = random_below(random, set_size(set)); skipped > 0; skipped--)
        set &= set - 1;
    return set_first(set);
}

/* All candidates share one deal, each changed by one swap, so that its luck cancels out. */
static void sample(Worker *worker, Candidate *candidates, int count, Random *random) {
    const Position *root = &worker->job->root;
    Position dealt;
    deal(&dealt, root, random);
    Point donors[TYPES];
    for (PieceType type = TZAAR; type < TYPES; type++) {
        PointSet in_hand = position_showing(&dealt, root->mover, type) & ~position_occupied(root);
        donors[type] = in_hand ? random_member(in_hand, random) : NO_POINT;
    }
    for (int i = 0; i < count; i++) {
        Action action = candidates[i].action;
        Position full = dealt;
        swap_pieces(&full, action_to(action), donors[action_placed_type(action)]);
        int score = judge_full_board(worker, &full);
        candidates[i].total += root->mover == WHITE ? score : -score;
    }
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *one = left;
    const Candidate *other = right;
    if (one->total != other->total)
        return one->total > other->total ? -1 : 1;
    return one->action - other->action;
}

/* Each of these orders the candidates, or returns false if it was stopped first. */
static bool rank_by_samples(Worker *worker, Candidate *candidates, int count, int pass,
                            Random *random) {
    int finalists = int_max(worker->job->request.lines, 2);
    int taken = 0;
    for (int samples = 1 << (pass - 1);; samples *= 2) {
        for (; taken < samples; taken++) {
            sample(worker, candidates, count, random);
            if (worker->stopped)
                return false;
        }
        qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
        for (int i = 0; i < count; i++)
            candidates[i].score = (int)(candidates[i].total / samples);
        if (count <= finalists || pass == 1)
            return true;
        count = int_max(count / 2, finalists);
    }
}

static bool rank_by_search(Worker *worker, Candidate *candidates, int count) {
    for (int i = 0; i < count; i++) {
        Position child = worker->job->root;
        action_play(&child, candidates[i].action);
        candidates[i].score =
            -search_to_full_board(worker, &child, -SCORE_INFINITE, SCORE_INFINITE);
        candidates[i].total = candidates[i].score;
    }
    qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
    return !worker->stopped;
}

void search_placements(Worker *worker) {
    const Job *job = worker->job;
    SearchReport *report = &worker->report;
    Random random = {job->request.seed ^ position_key(&job->root)};
    Action actions[MAX_ACTIONS];
    int count = legal_actions(&job->root, actions);
    bool ending = POINTS - set_size(position_occupied(&job->root)) <= FULLY_SEARCHED;
    int passes = int_min(job->request.depth, ending ? 2 : LAST_PASS);

    /* Each pass starts afresh, with twice the samples. The first is a single one. */
    for (int pass = 1; pass <= passes && (pass == 1 || worker_has_time(worker, 100)); pass++) {
        Candidate candidates[MAX_ACTIONS];
        for (int i = 0; i < count; i++)
            candidates[i] = (Candidate){.action = actions[i]};
        worker->must_finish = pass == 1;
        if (!(ending && pass > 1 ? rank_by_search(worker, candidates, count)
                                 : rank_by_samples(worker, candidates, count, pass, &random)))
            return;
        worker->must_finish = false;
        report->line_count = int_min(count, job->request.lines);
        for (int i = 0; i < report->line_count; i++)
            report->lines[i] =
                (Line){candidates[i].score, pass, 1, {{candidates[i].action, NO_ACTION}}};
        worker_publish(worker);
    }
}
