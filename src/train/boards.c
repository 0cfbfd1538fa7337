#include "train/boards.h"

#include "rules/start.h"

#include <limits.h>

typedef enum { BY_CHANCE, BY_HEURISTIC, BY_SEARCH, STRATEGIES } Strategy;

/* What a piece may have beside it. */
enum { EDGE, NOTHING, ENEMY, TWIN, FRIEND, NEIGHBOURS };
enum { WEIGHT_MOST = 16, NOISE = 8 };

typedef struct {
    Strategy strategy;
    int weights[TYPES][NEIGHBOURS];
} Placer;

static Placer random_placer(Random *random) {
    Placer placer = {.strategy = (Strategy)random_below(random, STRATEGIES)};
    for (PieceType type = TZAAR; type < TYPES && placer.strategy == BY_HEURISTIC; type++)
        for (int neighbour = 0; neighbour < NEIGHBOURS; neighbour++)
            placer.weights[type][neighbour] = random_below(random, WEIGHT_MOST);
    return placer;
}

static int neighbour_kind(const Position *position, Action action, int direction) {
    Point point = point_step(action_to(action), direction);
    Stack stack = position->stacks[point];
    if (stack == EMPTY)
        return point == NO_POINT ? EDGE : NOTHING;
    if (stack_colour(stack) != position->mover)
        return ENEMY;
    return stack_type(stack) == action_placed_type(action) ? TWIN : FRIEND;
}

static Action heuristic_placement(const Position *position, const Placer *placer, Random *random) {
    Action actions[MAX_ACTIONS];
    int count = legal_actions(position, actions);
    Action best = NO_ACTION;
    int most = INT_MIN;
    for (int i = 0; i < count; i++) {
        const int *weights = placer->weights[action_placed_type(actions[i])];
        int score = random_below(random, NOISE);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            score += weights[neighbour_kind(position, actions[i], direction)];
        if (score > most) {
            most = score;
            best = actions[i];
        }
    }
    return best;
}

static Action placement(const Position *position, const Placer *placer, Searcher *searcher,
                        const SearchRequest *request, Random *random) {
    if (placer->strategy == BY_CHANCE)
        return turn_random(position, random).first;
    if (placer->strategy == BY_HEURISTIC)
        return heuristic_placement(position, placer, random);
    SearchReport report;
    searcher_think(searcher, position, request, &report);
    return report.lines[0].turns[0].first;
}

void training_board(Position *position, Searcher *searcher, SearchRequest request, Random *random) {
    int lot = random_below(random, 32);
    Start start = lot == 0 ? START_FIXED : lot <= 12 ? START_TOURNAMENT : START_RANDOM;
    position_start(position, start, random_next(random));
    Placer placers[COLOURS];
    placers[WHITE] = random_placer(random);
    placers[BLACK] = random_placer(random);
    request.nodes = (request.nodes + 9) / 10; /* rounded up, as 0 is no limit */
    request.seed = random_next(random);
    while (position->phase == PHASE_PLACE) {
        const Placer *placer = &placers[position->mover];
        action_play(position, placement(position, placer, searcher, &request, random));
    }
}
