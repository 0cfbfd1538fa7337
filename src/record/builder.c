#include "record/builder.h"

#include "rules/notation.h"

#include <stdio.h>
#include <string.h>

bool builder_start(Builder *builder, Record *record, const Position *start, Error *error) {
    game_init(&record->game, start);
    if (!record_init(record, &record->game, error))
        return false;
    builder->record = record;
    builder->position = *start;
    builder->branch =
        (Branch){.node = record->root, .layout = position_layout(start), .is_main = true};
    return true;
}

/* Two halves make one node. A variation that starts with a second half repeats the first. */
static Node *node_for(Builder *builder, Turn turn, Error *error) {
    const Branch *branch = &builder->branch;
    Node *parent = branch->node;
    if (branch->layout.phase == PHASE_SECOND && parent->parent) {
        turn = (Turn){parent->turn.first, turn.first};
        if (!branch->forks) {
            parent->turn = turn;
            return parent;
        }
        parent = parent->parent;
    }
    parent->ends_line |= branch->forks && !parent->child;
    PlayedTurn played = {branch->layout.mover, turn};
    return record_add_node(builder->record, parent, played, error);
}

bool builder_play(Builder *builder, Turn turn, Error *error) {
    Branch *branch = &builder->branch;
    if (!turn_play(&builder->position, &turn, error))
        return false;
    Node *node = node_for(builder, turn, error);
    if (!node)
        return false;
    node->half = builder->position.phase == PHASE_SECOND;
    if (branch->is_main) {
        Game *game = &builder->record->game;
        if (node != branch->node)
            game->steps[game->step_count++].before = branch->layout;
        game->steps[game->step_count - 1].turn = node->turn;
        game->position = builder->position;
    }
    branch->node = node;
    branch->layout = position_layout(&builder->position);
    branch->turns += !node->half;
    branch->forks = false;
    return true;
}

bool builder_check_open(const Builder *builder, Error *error) {
    return !(builder->branch.ended || position_is_over(&builder->position)) ||
           fail(error, "the game is already over");
}

bool builder_check_mover(const Builder *builder, Colour colour, Error *error) {
    Colour mover = builder->position.mover;
    return builder_check_open(builder, error) &&
           (colour == mover ||
            fail(error, "%s is to move, not %s", colour_name(mover), colour_name(colour)));
}

/* Whether RE[] says nothing that the result would not say as well. */
static bool gives_way(const char *noted, Result result) {
    Result other;
    return !noted || !noted[0] || strcmp(noted, "?") == 0 ||
           (result_parse(noted, &other) && other.winner == result.winner &&
            (other.reason < REASON_FORFEIT || strlen(noted) == 2));
}

bool builder_end(Builder *builder, Result result, Error *error) {
    Branch *branch = &builder->branch;
    if (branch->ended)
        return fail(error, "the game is already over");
    branch->ended = true;
    if (position_is_over(&builder->position))
        return true;
    Record *record = builder->record;
    const char *noted = branch->is_main ? record_get(record, "RE") : NULL;
    if (branch->is_main && gives_way(noted, result)) {
        record_set_result(record, result);
        return true;
    }
    const char *loser = colour_title(opponent(result.winner));
    const char *verb = result.reason == REASON_RESIGN ? "resigns" : "loses on time";
    Result other;
    if (noted && result_parse(noted, &other) && other.winner != result.winner)
        record_lose(record, "RE[%.20s] contradicts the end, where %s %s", noted, loser, verb);
    char remark[64];
    snprintf(remark, sizeof remark, "%s %s%s.", loser, verb,
             branch->forks ? " here in a variation" : "");
    node_add(branch->node, (NodeProperty){.name = "C", .value = remark});
    return true;
}

void builder_fork(Builder *builder, const Branch *branch) {
    builder->branch = *branch;
    builder->branch.forks = true;
    builder->branch.is_main = false;
    position_restore(&builder->position, &branch->layout);
}

/* A referee may still give the game to the loser on the board: on time, say. */
static bool contradicts(const char *noted, Colour winner) {
    Result result;
    if (!result_parse(noted, &result))
        return result_is_void(noted);
    return result.winner != winner &&
           (result.reason < REASON_RESIGN || result.reason >= REASON_FORFEIT);
}

/* A result gets our spelling, unless its own says more. */
static bool settle_result(Record *record, Error *error) {
    const char *noted = record_get(record, "RE");
    Outcome outcome = position_outcome(&record->game.position);
    if (noted && outcome.ending != END_NONE && contradicts(noted, outcome.winner))
        return fail(error, "RE[%.20s] names %s winner: %s wins on the board", noted,
                    result_is_void(noted) ? "no" : "the wrong", colour_name(outcome.winner));
    Result result;
    if (record_result(record, &result) && result.reason < REASON_FORFEIT &&
        gives_way(noted, result) && (!noted || strcmp(noted, result_text(result).text) != 0))
        record_set_result(record, result);
    return true;
}

bool builder_finish(Builder *builder, Error *error) {
    Record *record = builder->record;
    bool settled = settle_result(record, error);
    bool failed = record->loss.failed;
    for (Node *node = record->root; node; node = node_walk(node)) {
        if (node->properties.length)
            node_join_comments(node);
        failed |= node->properties.failed;
    }
    return failed ? fail(error, "out of memory") : settled;
}
