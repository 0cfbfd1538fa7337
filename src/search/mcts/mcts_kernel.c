/* Searches the root, and reads the best turns out of the tree. */
#include "search/mcts/mcts_kernel.h"

#include "search/mcts/search.h"
#include "search/win_kernel.h"

/* A node that the table has dropped is expanded anew, and proved anew if it was `proved`. */
static Node recover_node(Worker *worker, const State *state, bool proved) {
    const int64_t endless = INT64_C(1) << MAX_VISITS_LOG2;
    Node node;
    evaluate_leaf(&node, worker, state, &UNVISITED, endless);
    if (proved)
        search_node(&node, worker, state, endless, NULL);
    return node;
}

/* The edge to play, of all the state's pages. It has no action if all are excluded. */
static Edge best_edge(Worker *worker, State state, bool proved) {
    const SearchParameters *given = &worker->job->parameters;
    Edge best = {.action = NO_ACTION, .value = VALUE_LOST};
    for (;; state.page++) {
        Node node = recover_node(worker, &state, proved);
        for (const Edge *edge = node.edges; edge->action != NO_ACTION; edge++) {
            if (!best.action ||
                play_selection_value(edge, given) > play_selection_value(&best, given)) {
                best = *edge;
                best.value = edge->visits ? edge->value : value_unproved(node.value);
            }
        }
        const Edge *rest = &node.edges[REST];
        if (value_is_win(best.value) || value_is_loss(rest->value) ||
            (rest->visits == 0 && !value_is_loss(best.value)))
            return best;
        proved = value_is_win(rest->value);
    }
}

/* Returns the turn's value. */
static int best_turn(Worker *worker, const State *state, bool proved, Turn *turn) {
    Edge first = best_edge(worker, *state, proved);
    *turn = (Turn){first.action, NO_ACTION};
    if (first.action == NO_ACTION || state->position->phase != PHASE_FIRST)
        return first.value;
    Position halfway;
    Edge second =
        best_edge(worker, state_after(state, first.action, &halfway), value_is_proved(first.value));
    turn->second = second.action;
    return value_one_action_earlier(second.value);
}

bool THIS_PATH(search_tree)(Worker *worker, int64_t visits, Line *line) {
    State root = root_state(worker);
    int value = search_state(worker, &root, UNVISITED, visits, NULL).value;
    int of_turn = best_turn(worker, &root, value_is_proved(value), &line->turns[0]);
    /* One winning turn proves a win, but a loss and its length rest on all of them. */
    if (!value_is_loss(value))
        value = int_max(of_turn, VALUE_LEAST);
    line->score = value_score(value);
    return line->turns[0].first != NO_ACTION;
}

/* A proof goes on to the end of the game, and an estimate as far as the tree does. */
static bool next_turn(Worker *worker, const Position *position, bool proved, Turn *turn) {
    State state = state_of(position);
    if (proved) {
        *turn = THIS_PATH(find_winning_turn)(position);
        /* A loss by the rules has no node, and needs none: any turn loses in time. */
        return turn->first != NO_ACTION || value_is_proved(best_turn(worker, &state, true, turn)) ||
               value_is_loss(value_by_rules(position, VALUE_EVEN));
    }
    Node node;
    if (!node_probe(worker->job->table, state.key, &node))
        return false;
    best_turn(worker, &state, false, turn);
    return true;
}

void THIS_PATH(extend_line)(Worker *worker, Line *line) {
    Position position = worker->job->root;
    Turn turn = line->turns[0];
    line->turn_count = 0;
    do {
        turn_play(&position, &turn, NULL);
        line->turns[line->turn_count++] = turn;
    } while (line->turn_count < MAX_LINE_TURNS && !position_is_over(&position) &&
             next_turn(worker, &position, score_is_proved(line->score), &turn));
}
