/* Weak play errs as people do: it thinks of only a few turns, which it draws from the policy, and
 * plays the best of those. The weakest judges them at a glance, and the rest by a short search.
 *
 * These ways of playing are the rungs of a ladder, and a network's file holds the rating that each
 * has with it. A rating between two rungs plays each turn as one or the other, by lot. */
#include "search/levels.h"

#include "eval/evaluate_kernel.h"
#include "search/sampling.h"
#include "search/win_kernel.h"

typedef struct {
    int candidates;  /* the turns drawn, some of them more than once */
    int temperature; /* see sample_action */
    int nodes;       /* 0 to judge by the static evaluation */
} Rung;

/* With the built-in network, rung N is a little above level N. The last is for weaker networks. */
static const Rung ladder[RUNGS] = {
    {1, 2500, 0},    {1, 370, 0},     {1, 200, 0},      {2, 185, 0},
    {4, 150, 0},     {8, 150, 38},    {11, 135, 120},   {20, 120, 390},
    {48, 120, 1300}, {64, 110, 6000}, {64, 110, 36000},
};

enum {
    MOST_OPENINGS = 6, /* White has so few that more candidates would make all games begin alike */
    PLACING_NODES_PER_CANDIDATE = 100,
    RESIGNING_NODES = 10000,
};

int level_rating(int level) {
    static const int ratings[MAX_LEVEL] = {600,  850,  1100, LEVEL_4_RATING, 1700,
                                           1900, 2150, 2400, MAX_RATING};
    return ratings[level - 1];
}

static const Rung *draw_rung(const SearchRequest *request, Random *random) {
    const int16_t *ratings = evaluation_calibration(request->evaluation)->rung_ratings;
    int below = 0;
    while (below < RUNGS - 2 && ratings[below + 1] <= request->rating)
        below++;
    int lot = ratings[below] + random_below(random, ratings[below + 1] - ratings[below]);
    return &ladder[lot < request->rating ? below + 1 : below];
}

static int actions_in(Turn turn) {
    return turn.second == NO_ACTION ? 1 : 2;
}

static void report_turn(SearchReport *report, Turn turn, int score) {
    report->lines[0] =
        (Line){.score = score, .depth = actions_in(turn), .turn_count = 1, .turns = {turn}};
}

/* How the position looks to the side that has just finished a turn. */
static int static_score(const Position *after, const SearchRequest *request) {
    Outcome outcome = position_outcome(after);
    if (outcome.ending != END_NONE)
        return outcome.winner == after->mover ? -SCORE_ESTIMATE_MAX : SCORE_ESTIMATE_MAX;
    return -ON_PATH(request->path, evaluate)(after, request->evaluation);
}

static Turn draw_turn(Position *position, const SearchRequest *request, int temperature,
                      Random *random) {
    Colour mover = position->mover;
    Action actions[2] = {NO_ACTION, NO_ACTION};
    for (int i = 0; i < 2 && position->mover == mover; i++) {
        actions[i] = sample_action(position, request, temperature, random);
        action_play(position, actions[i]);
    }
    return (Turn){actions[0], actions[1]};
}

static void choose_at_a_glance(const Position *position, const SearchRequest *request,
                               const Rung *rung, Random *random, SearchReport *report) {
    for (int candidate = 0; candidate < rung->candidates; candidate++) {
        Position after = *position;
        Turn turn = draw_turn(&after, request, rung->temperature, random);
        int score = static_score(&after, request);
        if (candidate == 0 || score > report->lines[0].score)
            report_turn(report, turn, score);
    }
    report->nodes = (uint64_t)rung->candidates;
}

/* One more search for this turn, of at most `nodes`, which are added to the report's. */
static Line search_on(Searcher *searcher, const Position *position, SearchRequest request,
                      int nodes, SearchReport *report) {
    uint64_t spent = report->nodes;
    uint64_t left = request.nodes > spent ? request.nodes - spent : 1;
    request.nodes = request.nodes && left < (uint64_t)nodes ? left : (uint64_t)nodes;
    SearchReport found;
    searcher_search(searcher, position, &request, &found);
    report->nodes += found.nodes;
    return found.lines[0];
}

static Line choose_by_search(Searcher *searcher, const Position *position, SearchRequest request,
                             const Rung *rung, Random *random, SearchReport *report) {
    /* A win that an earlier turn proved is still in the table, and may need a turn not drawn. */
    Line line = search_on(searcher, position, request, 1, report);
    if (score_is_win(line.score))
        return line;
    request.only_count = position->phase == PHASE_OPENING ? MOST_OPENINGS : rung->candidates;
    for (int i = 0; i < request.only_count; i++) {
        Position after = *position;
        request.only[i] = draw_turn(&after, &request, rung->temperature, random);
    }
    line = search_on(searcher, position, request, rung->nodes, report);
    /* If all the candidates lose, it looks for a defence among the other turns. */
    request.only_count = 0;
    return score_is_loss(line.score) ? search_on(searcher, position, request, rung->nodes, report)
                                     : line;
}

void think_at_rating(Searcher *searcher, const Position *position, const SearchRequest *given,
                     SearchReport *report) {
    SearchRequest request = *given;
    request.started = given->started ? given->started : clock_now();
    request.budget.aim = request.budget.most; /* only the clock's hard limit may cut it short */
    request.lines = 1;
    request.on_report = NULL;
    Random random = {random_mix(request.seed) ^ position_key(position)};
    const Rung *rung = draw_rung(&request, &random);
    Line *line = report->lines;
    report->line_count = 1;
    report->nodes = 0;
    if (position->phase == PHASE_PLACE) {
        *line = search_on(searcher, position, request,
                          rung->candidates * PLACING_NODES_PER_CANDIDATE, report);
        return;
    }
    Turn winning = ON_PATH(request.path, find_winning_turn)(position);
    if (winning.first != NO_ACTION)
        report_turn(report, winning, SCORE_WIN - actions_in(winning));
    else if (rung->nodes)
        *line = choose_by_search(searcher, position, request, rung, &random, report);
    else
        choose_at_a_glance(position, &request, rung, &random, report);

    /* Weak play seldom sees that it has lost, so a stronger search looks. That comes after the
     * choice of a turn, which must not profit from it. */
    if (request.resigns && !score_is_proved(line->score)) {
        request.budget = given->budget;
        request.stops_at_proof = true;
        Line deeper = search_on(searcher, position, request, RESIGNING_NODES, report);
        *line = score_is_loss(deeper.score) ? deeper : *line;
    }
}
