/* Principal variation search over actions. The mover changes only when a turn ends, so a score is
 * negated only then.
 *
 * Pruning never makes a false proof: no action is skipped while all those tried lose, and no
 * estimate is ever as large as a proved score. */
#include "search/alphabeta_kernel.h"

#include "search/picker.h"
#include "search/threats.h"

enum { MOST_PENALISED = 16 };

typedef struct Node {
    Judge judge;
    Picker picker;
    const struct Node *parent; /* null at the root */
    const Position *position;
    const Tuning *tuning;
    int depth;
    int ply;
    int alpha;
    int beta;
    int estimate; /* the static evaluation */
    int outlook;  /* the same, or a better guess from the table */
    int best;
    Action best_action;
    bool second;
    bool principal;
    bool choosing; /* a principal node within the root's turn: it must come up with an action */
    int tried;
    Action failures[MOST_PENALISED];
} Node;

static int search(Worker *worker, const Node *parent, const Position *position, int depth,
                  int alpha, int beta);

/* Moves a proved score's origin this many actions closer to the root. */
HOT_INLINE int score_from_afar(int score, int actions) {
    return score_is_win(score) ? score - actions : score_is_loss(score) ? score + actions : score;
}

/* Against a proved score, the question is how soon the game ends, and only a full search knows. */
HOT_INLINE bool may_guess(const Node *node) {
    return !score_is_win(node->alpha) && !score_is_loss(node->beta);
}

/* Whether the rules settle the node, in `best`. */
HOT_INLINE bool settled_by_rules(Node *node) {
    PointSet prey = sight_prey(&node->judge.sight);
    if (!node->second && !prey) {
        node->best = node->ply - SCORE_WIN;
        return true;
    }
    int captures = captures_to_win(node->position, &node->judge.sight, prey);
    if (captures) {
        node->best = SCORE_WIN - node->ply - captures;
        return true;
    }
    /* The game now lasts at least to the end of this turn, and a loss one action longer. */
    int turn_end = node->ply + (node->position->phase == PHASE_FIRST ? 2 : 1);
    node->best = int_clamp(node->alpha, turn_end + 1 - SCORE_WIN, SCORE_WIN - turn_end);
    return node->best < node->alpha || node->best >= node->beta ||
           node->alpha == SCORE_WIN - turn_end;
}

HOT_INLINE bool settled_by_entry(Node *node, Entry entry) {
    node->best = score_from_afar(entry.score, node->ply);
    /* A search too shallow to find the proof again would only lose it. */
    if (entry_proves(entry) && node->depth < score_distance(entry.score))
        return true;
    if (node->principal || !(entry.bound & (node->best >= node->beta ? BOUND_LOWER : BOUND_UPPER)))
        return false;
    return entry_proves(entry) ||
           (entry.depth >= node->depth && (may_guess(node) || score_is_proved(entry.score)));
}

/* So far ahead, or behind, that the few actions left will not change it. */
HOT_INLINE bool settled_by_outlook(Node *node) {
    const Tuning *tuning = node->tuning;
    if (node->principal || score_is_proved(node->beta) || (node->second && !node->judge.network))
        return false;
    int lead = tuning->standing_margin + tuning->standing_margin_per_depth * node->depth;
    int deficit = tuning->hopeless_margin + tuning->hopeless_margin_per_depth * node->depth;
    node->best = (node->outlook + node->beta) / 2;
    return node->outlook - int_max(lead, 0) >= node->beta ||
           node->outlook + int_max(deficit, 1) <= node->alpha;
}

HOT_INLINE int16_t *merits(Worker *worker, const Node *node) {
    return worker->history.merit[node->position->mover][node->second];
}

HOT_INLINE Action *reply_slot(Worker *worker, const Node *node) {
    return &worker->history.replies[node->position->mover][node->second]
                                   [node->ply ? worker->path[node->ply - 1] : 0];
}

HOT_INLINE Action next_action(Worker *worker, Node *node) {
    Picker *picker = &node->picker;
    if (!picker->hint_given) {
        picker->hint_given = true;
        return picker->hint;
    }
    if (picker->count < 0)
        picker_fill(picker, &node->judge, merits(worker, node), node->tuning->history_weight,
                    *reply_slot(worker, node), node->tuning->reply_bonus);
    return picker_take(picker);
}

/* The deeper the search, the further down the order it looks. */
HOT_INLINE bool is_too_late(const Node *node) {
    const Tuning *tuning = node->tuning;
    if (score_is_loss(node->best) || !may_guess(node))
        return false;
    int actions = node->second
                      ? tuning->second_actions + tuning->second_actions_per_depth * node->depth
                      : tuning->first_actions + tuning->first_actions_per_depth * node->depth;
    int gap = node->second ? tuning->second_gap + tuning->second_gap_per_depth * node->depth
                           : tuning->first_gap + tuning->first_gap_per_depth * node->depth;
    int deficit = int_clamp(node->alpha - node->outlook, -300, 300);
    return 16 * node->tried >= actions ||
           node->picker.gap + deficit * tuning->gap_by_deficit / 100 > gap;
}

/* Unpromising actions get a shallower look first. */
HOT_INLINE int reduction(const Node *node) {
    const Tuning *tuning = node->tuning;
    if (node->depth < 2 || !may_guess(node))
        return 0;
    int rank = log2_sixteenths(node->tried + 1);
    int amount =
        tuning->reduction + (node->second ? tuning->reduction_of_second : 0) +
        rank * tuning->reduction_by_rank / 16 +
        rank * log2_sixteenths(node->depth) * tuning->reduction_by_rank_and_depth / 256 +
        (node->picker.gap * tuning->reduction_by_gap >> PROMISE_BITS) +
        int_clamp(node->alpha - node->outlook, -200, 200) * tuning->reduction_by_deficit / 100 +
        (node->principal ? 0 : tuning->reduction_off_principal);
    return int_clamp(amount / 256, 0, node->depth - 1);
}

HOT_INLINE int search_child(Worker *worker, const Node *node, const Position *child, int depth,
                            int beta) {
    if (child->mover == node->position->mover)
        return search(worker, node, child, depth, node->alpha, beta);
    return -search(worker, node, child, depth, -beta, -node->alpha);
}

/* Any action but the first is expected to fail, which a null window shows most cheaply. */
HOT_INLINE int search_action(Worker *worker, const Node *node, const Position *child) {
    int depth = node->depth - 1;
    if (node->tried > 0) {
        int less = reduction(node);
        int score = search_child(worker, node, child, depth - less, node->alpha + 1);
        if (score > node->alpha && less > 0)
            score = search_child(worker, node, child, depth, node->alpha + 1);
        if (score <= node->alpha || !node->principal)
            return score;
    }
    return search_child(worker, node, child, depth, node->beta);
}

HOT_INLINE bool ends_turn(const Position *position, const Position *child) {
    return child->mover != position->mover || position_lacks_type(child, opponent(position->mover));
}

static bool is_taken(const Worker *worker, const Position *child) {
    for (int i = 0; i < worker->taken_count; i++)
        if (worker->taken[i] == child->stacks_key)
            return true;
    return false;
}

/* The action at this ply, and then the child's variation. */
static void join_variation(Variation *joined, const Action *actions, int count,
                           const Variation *rest) {
    memcpy(joined->actions, actions, (size_t)count * sizeof *actions);
    memcpy(joined->actions + count, rest->actions, (size_t)rest->length * sizeof *actions);
    joined->length = count + rest->length;
}

HOT_INLINE void add_merit(int16_t *merit, int bonus) {
    *merit = (int16_t)(*merit + bonus - *merit * abs(bonus) / MERIT_MOST);
}

HOT_INLINE void reward_cutoff(Worker *worker, const Node *node) {
    int16_t *merit = merits(worker, node);
    int bonus = int_min(node->depth * node->tuning->history_bonus, MERIT_MOST / 2);
    add_merit(&merit[node->best_action], bonus);
    *reply_slot(worker, node) = node->best_action;
    for (int i = 0; i < int_min(node->tried, MOST_PENALISED); i++)
        add_merit(&merit[node->failures[i]], -bonus);
}

/* Two captures that share no point can be made in either order, and one order is enough. */
HOT_INLINE bool is_other_order(const Worker *worker, const Node *node, Action action) {
    if (!node->second || !node->parent || score_is_loss(node->best) || !may_guess(node))
        return false;
    Action first = worker->path[node->ply - 1];
    if (action_from(action) == action_to(first))
        return false;
    const Node *parent = node->parent;
    for (int i = 0; i < int_min(parent->tried, MOST_PENALISED); i++)
        if (parent->failures[i] == action)
            return true;
    return false;
}

HOT_INLINE void search_actions(Worker *worker, Node *node) {
    int ply = node->ply;
    while (!is_too_late(node)) {
        Action action = next_action(worker, node);
        if (action == NO_ACTION || is_too_late(node))
            return;
        if (is_other_order(worker, node, action))
            continue;
        Position child;
        moves_make(&child, node->position, action);
        __builtin_prefetch(table_bucket(worker->job->table, position_key(&child)));
        bool whole_turn = node->choosing && ends_turn(node->position, &child);
        if (whole_turn && is_taken(worker, &child))
            continue;
        worker->path[ply] = action;
        int score = search_action(worker, node, &child);
        if (worker->stopped)
            return;
        node->best = int_max(node->best, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_action = action;
            if (node->principal)
                join_variation(&worker->variations[ply], &action, 1, &worker->variations[ply + 1]);
            if (whole_turn) {
                join_variation(&worker->choice, worker->path, ply, &worker->variations[ply]);
                worker->choice_score = score;
            }
            if (score >= node->beta) {
                reward_cutoff(worker, node);
                return;
            }
        }
        if (node->tried < MOST_PENALISED)
            node->failures[node->tried] = action;
        node->tried++;
    }
}

HOT_INLINE void remember(Worker *worker, const Node *node) {
    unsigned bound = node->best >= node->beta         ? BOUND_LOWER
                     : node->best_action == NO_ACTION ? BOUND_UPPER
                                                      : BOUND_EXACT;
    table_store(worker->job->table, position_key(node->position),
                (Entry){.score = (int16_t)score_from_afar(node->best, -node->ply),
                        .estimate = (int16_t)node->estimate,
                        .action = node->best_action & 0xfffU,
                        .depth = (unsigned)node->depth & 0x7fU,
                        .bound = bound & 3U});
}

/* Whether an earlier search showed the static estimate to be off. */
HOT_INLINE bool corrects(Entry entry) {
    return !score_is_proved(entry.score) &&
           entry.bound & (entry.score > entry.estimate ? BOUND_LOWER : BOUND_UPPER);
}

HOT_INLINE int search_interior(Worker *worker, Node *node) {
    Entry entry;
    bool known = table_probe(worker->job->table, position_key(node->position), &entry);
    if (known && !node->choosing && settled_by_entry(node, entry))
        return node->best;
    node->estimate = known ? entry.estimate : judge_value(&node->judge);
    node->outlook = known && corrects(entry) ? entry.score : node->estimate;
    if (settled_by_outlook(node))
        return node->best;

    picker_init(&node->picker, known ? (Action)entry.action : NO_ACTION);
    node->best = -SCORE_INFINITE;
    node->best_action = NO_ACTION;
    node->tried = 0;
    search_actions(worker, node);
    /* With turns left out, the score is not the position's. */
    if (!worker->stopped && !(node->choosing && worker->taken_count))
        remember(worker, node);
    return node->best;
}

/* Many leaves have been seen before: by the last iteration, or in another order. */
HOT_INLINE int search_leaf(Worker *worker, Node *node) {
    uint64_t key = position_key(node->position);
    Entry entry;
    if (table_probe(worker->job->table, key, &entry))
        return settled_by_entry(node, entry) ? node->best : entry.estimate;
    int estimate = judge_value(&node->judge);
    table_store(worker->job->table, key, (Entry){.estimate = (int16_t)estimate});
    return estimate;
}

static int search(Worker *worker, const Node *parent, const Position *position, int depth,
                  int alpha, int beta) {
    int ply = parent ? parent->ply + 1 : 0;
    worker->variations[ply].length = 0;
    if (position_lacks_type(position, opponent(position->mover)))
        return SCORE_WIN - ply;
    if (position_lacks_type(position, position->mover))
        return ply - SCORE_WIN;
    if (!worker_visit(worker))
        return 0;

    const Job *job = worker->job;
    Node node;
    judge_init(&node.judge, position, job->request.network);
    node.parent = parent;
    node.position = position;
    node.tuning = &job->tuning;
    node.depth = int_max(depth, 1);
    node.ply = ply;
    node.alpha = alpha;
    node.beta = beta;
    node.second = position->phase == PHASE_SECOND;
    node.principal = beta - alpha > 1;
    node.choosing = node.principal && (ply == 0 || (ply == 1 && node.second));

    if (!node.choosing && settled_by_rules(&node))
        return node.best;
    /* The hand-written evaluation knows only the start of a turn. */
    if (depth <= 0 && !node.choosing && (!node.second || node.judge.network)) {
        node.depth = 0;
        return search_leaf(worker, &node);
    }
    return search_interior(worker, &node);
}

int THIS_PATH(alphabeta)(Worker *worker, int depth, int alpha, int beta) {
    return search(worker, NULL, &worker->job->root, depth, alpha, beta);
}

int THIS_PATH(evaluate)(const Position *position, const Network *network) {
    Judge judge;
    judge_init(&judge, position, network);
    return judge_value(&judge);
}

/* An action touches two points, so it takes at most twelve captures from the opponent. */
static bool is_far_from_a_win(const Position *position, int actions) {
    Position reply = *position;
    reply.mover = opponent(position->mover);
    reply.phase = PHASE_FIRST;
    for (PieceType type = TZAAR; type < TYPES; type++)
        if (set_size(position_showing(position, reply.mover, type)) <= actions)
            return false;
    return moves_count(&reply) > 2 * DIRECTIONS * actions;
}

Turn THIS_PATH(find_winning_turn)(const Position *position) {
    Turn found = {NO_ACTION, NO_ACTION};
    bool last = position->phase != PHASE_FIRST;
    if (is_far_from_a_win(position, last ? 1 : 2))
        return found;
    Sight sight;
    sight_init(&sight, position);
    Action actions[MAX_ACTIONS];
    int count = moves_generate(position, &sight, actions);
    for (int i = 0; i < count; i++) {
        Position child;
        moves_make(&child, position, actions[i]);
        if (position_lacks_type(&child, opponent(position->mover)) ||
            (last && !position_lacks_type(&child, position->mover) && moves_count(&child) == 0))
            return (Turn){actions[i], NO_ACTION};
        if (!last && found.first == NO_ACTION) {
            Action second = THIS_PATH(find_winning_turn)(&child).first;
            if (second != NO_ACTION)
                found = (Turn){actions[i], second};
        }
    }
    return found;
}
