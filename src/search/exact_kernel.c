/* A depth-first AND/OR search, like a chess problem's. The winner needs one action that wins in
 * time, and the defender one that lasts. The policy only orders them, and nothing is pruned.
 *
 * A win that it finds becomes a proved node of the tree, so lines and later turns follow it. */
#include "search/exact_kernel.h"

#include "search/mcts/node.h"
#include "search/ranking.h"
#include "search/threats.h"

enum { NEVER = 1000, UNKNOWN = -1 };

/* Its own entry in the table: the winner cannot win within this many actions. */
typedef struct {
    uint8_t horizon;
} ExactEntry;

static uint64_t exact_key(const ExactSearch *search, const Position *position) {
    return random_mix(position_key(position) + search->winner);
}

/* The winner can end the game only by an action of its own, so later ones need no search. */
static int last_action_of_winner(const ExactSearch *search, const Position *position, int horizon) {
    int since_its_turn = (position->mover == search->winner ? 2 : 4) - actions_left(position);
    int into_round = (since_its_turn + horizon + 3) % 4; /* its own two actions are 0 and 1 */
    return horizon - int_max(into_round - 1, 0);
}

HOT_LEAF int length_by_rules(const ExactSearch *search, const Position *position, int horizon) {
    Sight sight;
    sight_init(&sight, position);
    bool attacking = position->mover == search->winner;
    if (position_lacks_type(position, opponent(position->mover)))
        return attacking ? 0 : NEVER;
    if (position_lacks_type(position, position->mover) ||
        (position->phase != PHASE_SECOND && !sight_prey(&sight)))
        return attacking ? NEVER : 0;
    int actions = attacking ? actions_to_win(position, &sight, horizon) : 0;
    return actions ? actions : horizon <= actions_left(position) ? NEVER : UNKNOWN;
}

static int length_by_table(const Table *table, const ExactSearch *search, const Position *position,
                           int horizon) {
    Node node;
    if (node_probe(table, position_key(position), &node) && value_is_proved(node.value)) {
        if (value_is_win(node.value) != (position->mover == search->winner))
            return NEVER;
        int length = score_distance(value_score(node.value));
        if (length <= horizon)
            return length;
    }
    ExactEntry entry;
    bool found = table_probe_small(table, exact_key(search, position), &entry, sizeof entry);
    return found && entry.horizon >= horizon ? NEVER : UNKNOWN;
}

static void store_proof(Table *table, const ExactSearch *search, const Position *position,
                        Action action, int length) {
    int value = position->mover == search->winner ? VALUE_WON - length : VALUE_LOST + length;
    Edge edge = {.visits = length, .value = value, .action = action};
    node_store(table, position_key(position), &(Node){length, value, .edges = {edge}});
}

/* The rules settle the reply to the defender's last turn far sooner than the network could. */
OUT_OF_LINE void rank(Ranking *ranking, const Worker *worker, const Position *position,
                      bool hastily) {
    Evaluation evaluation = worker->job->request.evaluation;
    evaluation.handwritten |= hastily;
    Evaluator evaluator;
    evaluator_init(&evaluator, position, evaluation);
    ranking_init(ranking, &evaluator);
}

static int search_position(Worker *worker, ExactSearch *search, const Position *position,
                           int horizon);

/* `best` becomes the action that settles it, or else the longest defence. `at_root` is for both
 * actions of the root's turn. */
static int search_actions(Worker *worker, ExactSearch *search, const Position *position,
                          int horizon, bool at_root, Action *best) {
    Turn *turn = &search->turn;
    Action played = position == &worker->job->root ? NO_ACTION : turn->first;
    bool attacking = position->mover == search->winner;
    Ranking ranking;
    rank(&ranking, worker, position, !at_root && horizon <= actions_left(position) + 2);
    int longest = 0;
    Action defence = NO_ACTION;
    while (!search->gave_up && (*best = ranking_next(&ranking)) != NO_ACTION) {
        if (at_root && worker_excludes(worker, position, played, *best))
            continue;
        Position child;
        moves_make(&child, position, *best);
        bool turn_goes_on = at_root && child.phase == PHASE_SECOND &&
                            !position_lacks_type(&child, opponent(child.mover));
        int length = 1 + (turn_goes_on ? search_actions(worker, search, &child, horizon - 1, true,
                                                        &turn->second)
                                       : search_position(worker, search, &child, horizon - 1));
        if ((length <= horizon) == attacking)
            return length;
        defence = length > longest ? *best : defence;
        longest = int_max(length, longest);
    }
    *best = attacking ? NO_ACTION : defence;
    return attacking || search->gave_up ? NEVER : longest;
}

static int search_position(Worker *worker, ExactSearch *search, const Position *position,
                           int horizon) {
    Table *table = worker->job->table;
    horizon = last_action_of_winner(search, position, horizon);
    int length = length_by_rules(search, position, horizon);
    if (length == UNKNOWN)
        length = length_by_table(table, search, position, horizon);
    if (length != UNKNOWN)
        return length;
    if (search->nodes_left-- <= 0 || !worker_visit(worker))
        search->gave_up = true;

    Action best = NO_ACTION;
    length = search_actions(worker, search, position, horizon, false, &best);
    if (length <= horizon)
        store_proof(table, search, position, best, length);
    else if (!search->gave_up)
        table_store_small(table, exact_key(search, position), &(ExactEntry){(uint8_t)horizon},
                          sizeof(ExactEntry), int_min(horizon / 4, PRIORITY_OF_PROOF - 1));
    return length;
}

int THIS_PATH(search_exactly)(Worker *worker, ExactSearch *search) {
    const Position *root = &worker->job->root;
    bool attacking = root->mover == search->winner;
    int horizon = search->horizon;
    if (attacking &&
        length_by_rules(search, root, last_action_of_winner(search, root, horizon)) == NEVER)
        return NEVER;
    Turn given = search->turn;
    if (given.first != NO_ACTION) {
        Position after = *root;
        turn_play(&after, &given, NULL);
        int played = given.second == NO_ACTION ? 1 : 2;
        int length = played + search_position(worker, search, &after, horizon - played);
        if ((length <= horizon) == attacking)
            return length;
    }
    search->turn = (Turn){NO_ACTION, NO_ACTION};
    int length = search_actions(worker, search, root, horizon, true, &search->turn.first);
    if (search->gave_up || (length <= horizon) != attacking)
        search->turn = given;
    return length;
}
