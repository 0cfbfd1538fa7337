#include "match/games/adjudication.h"

#include "base/integer.h"
#include "io/pool.h"

enum { MAX_SOLVERS = 256 };

/* Whether that side's last scores are all that far above 0 or, for a `sign` of -1, below. */
static bool scores_hold(const Adjudication *rules, const Game *game, const TurnNote *notes,
                        Colour colour, int sign) {
    int wanted = rules->turns;
    for (int step = game->step_count - 1; wanted && step >= 0; step--) {
        int64_t score = 0;
        if (game->steps[step].before.mover != colour)
            continue;
        if (!search_info_score(&notes[step].info, &score) || sign * score < rules->score)
            return false;
        wanted--;
    }
    return !wanted;
}

bool adjudicate_by_scores(const Adjudication *rules, const Game *game, const TurnNote *notes,
                          Colour *winner) {
    for (*winner = WHITE; rules->turns && *winner < COLOURS; (*winner)++)
        if (scores_hold(rules, game, notes, opponent(*winner), -1) &&
            (!rules->two_sided || scores_hold(rules, game, notes, *winner, 1)))
            return true;
    return false;
}

bool solvers_init(Solvers *solvers, struct event_base *loop, const Settings *settings,
                  Error *error) {
    *solvers = (Solvers){.settings.options = options_initial()};
    solvers->settings.options.values[OPTION_NODES] = (uint64_t)settings->adjudication.proof_nodes;
    if (!settings->adjudication.proof_nodes)
        return true;
    solvers->pool = pool_create(loop, int_min(settings->concurrency, MAX_SOLVERS), error);
    return solvers->pool;
}

void solvers_destroy(Solvers *solvers) {
    pool_destroy(solvers->pool);
}
