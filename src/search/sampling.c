#include "search/sampling.h"

#include "base/integer.h"
#include "eval/evaluate_kernel.h"
#include "eval/weights.h"
#include "rules/moves.h"

#include <limits.h>

enum {
    HEAVIEST = 16 * 22,     /* a weight's logarithm, in sixteenths of a bit */
    SIXTEENTHS_PER_NAT = 23 /* logits are natural logarithms */
};

static bool is_suicidal(const Position *position, Action action) {
    Position after;
    moves_make(&after, position, action);
    return position_lacks_type(&after, position->mover);
}

Action sample_action(const Position *position, const SearchRequest *request, int temperature,
                     Random *random) {
    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS];
    int count = ON_PATH(request->path, list_policy)(position, request->evaluation, actions, logits);
    int best = INT_MIN;
    for (int i = 0; i < count; i++)
        best = int_max(best, logits[i]);

    Action drawn = NO_ACTION;
    int total = 0;
    for (int i = 0; i < count; i++) {
        if (is_suicidal(position, actions[i]))
            continue;
        int gap = (best - logits[i]) * SIXTEENTHS_PER_NAT * 100 / (temperature << LOGIT_BITS);
        int weight = exp2_sixteenths(int_max(HEAVIEST - gap, 0));
        total += weight;
        if (random_below(random, total) < weight)
            drawn = actions[i];
    }
    return drawn;
}
