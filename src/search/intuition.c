#include "search/intuition.h"

#include "eval/evaluator.h"

enum {
    HEAVIEST = 16 * 22,     /* a weight's logarithm, in sixteenths of a bit */
    SIXTEENTHS_PER_NAT = 23 /* promises are natural logarithms */
};

static bool is_suicidal(const Position *position, Action action) {
    Position after;
    moves_make(&after, position, action);
    return position_lacks_type(&after, position->mover);
}

Action intuitive_action(const Position *position, const SearchRequest *request, int temperature,
                        Random *random) {
    Judge judge;
    judge_init(&judge, position, request->network);
    Action actions[MAX_ACTIONS];
    int promises[MAX_ACTIONS];
    int count = judge_actions(&judge, actions, promises);
    int best = -PROMISE_MOST;
    for (int i = 0; i < count; i++)
        best = int_max(best, promises[i]);

    Action drawn = NO_ACTION;
    int total = 0;
    for (int i = 0; i < count; i++) {
        if (is_suicidal(position, actions[i]))
            continue;
        int gap = (best - promises[i]) * SIXTEENTHS_PER_NAT * 100 / (temperature << PROMISE_BITS);
        int weight = exp2_sixteenths(int_max(HEAVIEST - gap, 0));
        total += weight;
        if (random_below(random, total) < weight)
            drawn = actions[i];
    }
    return drawn;
}
