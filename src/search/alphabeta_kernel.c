/* Principal variation search (PVS) over actions. The mover changes only when a turn ends, so a
 * score is negated only then. */
#include "search/alphabeta_kernel.h"

#include "search/pruning.h"
#include "search/threats.h"

static int search(Worker *worker, const Node *parent, const Position *position, int depth,
                  int alpha, int beta);

/* Moves a proved score's origin this many actions closer to the root. */
HOT_INLINE int score_from_afar(int score, int actions) {
    return score_is_win(score) ? score - actions : score_is_loss(score) ? score + actions : score;
}

/* Whether the rules settle the node, in `best`. */
HOT_LEAF bool settled_by_rules(Node *node) {
    int score = score_by_threats(node->position, &node->evaluator.sight);
    if (score) {
        node->best = score > 0 ? score - node->ply : score + node->ply;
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
    if (node->pv || !(entry.bound & (node->best >= node->beta ? BOUND_LOWER : BOUND_UPPER)))
        return false;
    return entry_proves(entry) ||
           (entry.depth >= node->depth && (may_guess(node) || score_is_proved(entry.score)));
}

HOT_INLINE int16_t *history_of(Worker *worker, const Node *node) {
    return worker->history.butterfly[node->position->mover][node->second];
}

HOT_INLINE Action *countermove_slot(Worker *worker, const Node *node) {
    return &worker->history.countermoves[node->position->mover][node->second]
                                        [node->ply ? worker->path[node->ply - 1] : 0];
}

/* With a rough policy, the best first guess is what refuted the last action before. */
HOT_INLINE Action countermove(Worker *worker, const Node *node) {
    if (!node->tuning->tries_countermoves)
        return NO_ACTION;
    Action reply = *countermove_slot(worker, node);
    return moves_allow(node->position, &node->evaluator.sight, reply) ? reply : NO_ACTION;
}

HOT_INLINE Action next_action(Worker *worker, Node *node) {
    Picker *picker = &node->picker;
    if (!picker->first_given) {
        picker->first_given = true;
        return picker->first;
    }
    if (picker->ranking.count < 0)
        picker_fill(picker, &node->evaluator, history_of(worker, node),
                    node->tuning->history_weight);
    return picker_take(picker);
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
        int less = late_move_reduction(node);
        int score = search_child(worker, node, child, depth - less, node->alpha + 1);
        if (score > node->alpha && less > 0)
            score = search_child(worker, node, child, depth, node->alpha + 1);
        if (score <= node->alpha || !node->pv)
            return score;
    }
    return search_child(worker, node, child, depth, node->beta);
}

HOT_INLINE bool ends_turn(const Position *position, const Position *child) {
    return child->mover != position->mover || position_lacks_type(child, opponent(position->mover));
}

HOT_INLINE bool is_left_out(const Worker *worker, const Node *node, Action action) {
    return node->restricted && !(node->ply ? worker_may_play(worker, worker->path[0], action)
                                           : worker_may_play(worker, action, NO_ACTION));
}

/* The action at this ply, and then the child's variation. */
static void join_variation(Variation *joined, const Action *actions, int count,
                           const Variation *rest) {
    memcpy(joined->actions, actions, (size_t)count * sizeof *actions);
    memcpy(joined->actions + count, rest->actions, (size_t)rest->length * sizeof *actions);
    joined->length = count + rest->length;
}

HOT_INLINE void update_history(int16_t *history, int bonus) {
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / HISTORY_MOST);
}

HOT_INLINE void reward_cutoff(Worker *worker, const Node *node) {
    int16_t *history = history_of(worker, node);
    int bonus = int_min(node->depth * node->tuning->history_bonus, HISTORY_MOST / 2);
    update_history(&history[node->best_action], bonus);
    if (node->tuning->tries_countermoves)
        *countermove_slot(worker, node) = node->best_action;
    for (int i = 0; i < int_min(node->tried, MOST_PENALISED); i++)
        update_history(&history[node->failures[i]], -bonus);
}

HOT_INLINE void search_actions(Worker *worker, Node *node) {
    int ply = node->ply;
    while (!late_move_prunes(node)) {
        Action action = next_action(worker, node);
        if (action == NO_ACTION || late_move_prunes(node))
            return;
        if (is_other_order(worker, node, action) || is_left_out(worker, node, action))
            continue;
        Position child;
        moves_make(&child, node->position, action);
        __builtin_prefetch(table_bucket(worker->job->table, position_key(&child)));
        bool whole_turn = node->choosing && ends_turn(node->position, &child);
        if (whole_turn && worker_has_taken(worker, child.stacks_key))
            continue;
        worker->path[ply] = action;
        int score = search_action(worker, node, &child);
        if (worker->stopped)
            return;
        node->best = int_max(node->best, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_action = action;
            if (node->pv)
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
                        .static_eval = (int16_t)node->static_eval,
                        .action = node->best_action & 0xfffU,
                        .depth = (unsigned)node->depth & 0x7fU,
                        .bound = bound & 3U});
}

/* Whether an earlier search showed the static estimate to be off. */
HOT_INLINE bool corrects(Entry entry) {
    return !score_is_proved(entry.score) &&
           entry.bound & (entry.score > entry.static_eval ? BOUND_LOWER : BOUND_UPPER);
}

HOT_INLINE int search_interior(Worker *worker, Node *node) {
    Entry entry;
    bool known = table_probe(worker->job->table, position_key(node->position), &entry);
    if (known && !node->choosing && settled_by_entry(node, entry))
        return node->best;
    node->static_eval = known ? entry.static_eval : evaluator_value(&node->evaluator);
    node->eval = known && corrects(entry) ? entry.score : node->static_eval;
    if (reverse_futility_prunes(node))
        return node->best;

    picker_init(&node->picker,
                known && entry.action ? (Action)entry.action : countermove(worker, node));
    node->best = -SCORE_INFINITE;
    node->best_action = NO_ACTION;
    node->tried = 0;
    search_actions(worker, node);
    /* With turns left out, the score is not the position's. */
    if (!worker->stopped && !node->restricted && !(node->choosing && worker->taken_count))
        remember(worker, node);
    return node->best;
}

/* Many leaves have been seen before: by the last iteration, or in another order. */
HOT_INLINE int search_leaf(Worker *worker, Node *node) {
    uint64_t key = position_key(node->position);
    Entry entry;
    if (table_probe(worker->job->table, key, &entry))
        return settled_by_entry(node, entry) ? node->best : entry.static_eval;
    int static_eval = evaluator_value(&node->evaluator);
    table_store(worker->job->table, key, (Entry){.static_eval = (int16_t)static_eval});
    return static_eval;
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

    const SearchJob *job = worker->job;
    Node node;
    evaluator_init(&node.evaluator, position, job->request.evaluation);
    node.parent = parent;
    node.position = position;
    node.tuning = &job->tuning;
    node.depth = int_max(depth, 1);
    node.ply = ply;
    node.alpha = alpha;
    node.beta = beta;
    node.second = position->phase == PHASE_SECOND;
    node.pv = beta - alpha > 1;
    node.choosing = node.pv && (ply == 0 || (ply == 1 && node.second));
    node.restricted = node.choosing && job->request.only_count > 0;

    if (!node.choosing && settled_by_rules(&node))
        return node.best;
    if (depth > 0 || node.choosing || !can_evaluate(&node))
        return search_interior(worker, &node);
    node.depth = 0;
    return job->tuning.keeps_leaves ? search_leaf(worker, &node) : evaluator_value(&node.evaluator);
}

int THIS_PATH(alphabeta)(Worker *worker, int depth, int alpha, int beta) {
    return search(worker, NULL, &worker->job->root, depth, alpha, beta);
}
