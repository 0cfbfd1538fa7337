#include "review/report.h"

#include "review/placing.h"
#include "review/terms.h"

#include <string.h>

/* Starts the line that a review adds to a comment, so that the next review can replace it. */
#define PREFIX "Review: "

/* Puts `remark` after whatever else the node's comment says. */
static bool set_remark(Node *node, const char *remark, Error *error) {
    Buffer comment = {0};
    const char *old = node_get(node, "C");
    for (const char *line = old ? old : ""; *line;) {
        size_t length = strcspn(line, "\n");
        if (strncmp(line, PREFIX, strlen(PREFIX)) != 0)
            buffer_printf(&comment, "%.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
    buffer_printf(&comment, PREFIX "%s", remark);
    bool written = !comment.failed;
    if (written)
        node_set(node, "C", buffer_text(&comment));
    buffer_destroy(&comment);
    return written || fail(error, "out of memory");
}

static bool remark_on_turn(Node *node, const Review *review, int index, Error *error) {
    const ReviewedTurn *turn = &review->turns[index];
    Buffer remark = {0};
    buffer_printf(&remark, "%s's chance: %s before, %s after.", colour_title(turn->position.mover),
                  chance_text(turn->before).text, chance_text(turn->after).text);
    if (turn->mark != MARK_NONE) {
        buffer_printf(&remark, " Marked: %s (%s). %s", MARK_TERMS[turn->mark].one,
                      KIND_TERMS[turn->why.kind].title, turn->why.reason.text);
        for (int i = 0; i < turn->why.answer.count; i++)
            buffer_printf(&remark, "%s %s",
                          i ? "" : " Answer:", turn_text(turn->why.answer.turns[i]).text);
        buffer_printf(&remark, "%s Better: %s.", turn->why.answer.count ? "." : "",
                      turn_text(turn->best).text);
    }
    const Placing *placing = &review->placing[turn->position.mover];
    for (int i = 0; i < placing->costliest_count; i++)
        if (placing->costliest[i] == index)
            buffer_printf(&remark, " %s", placement_reason(review, index).text);
    bool written = set_remark(node, buffer_text(&remark), error);
    buffer_destroy(&remark);
    return written;
}

/* A line that runs past the game's last turn must not become a part of the game. */
static bool add_variation(Record *record, Node *node, Node *last, const Continuation *line,
                          const char *remark, Error *error) {
    for (int i = 0; i < line->count && !(node == last && last->half); i++) {
        last->ends_line |= node == last;
        node = record_add_turn(record, node, line->turns[i], error);
        if (!node || (i == 0 && !set_remark(node, remark, error)))
            return false;
    }
    return true;
}

bool review_annotate(const Review *review, Record *record, Error *error) {
    Node *last = record->root;
    while (node_next(last))
        last = node_next(last);
    Node *node = record->root;
    for (const ReviewedTurn *turn = review->turns; turn < review->turns + review->count; turn++) {
        node = node_next(node);
        if (!remark_on_turn(node, review, (int)(turn - review->turns), error) ||
            !add_variation(record, node->parent, last, &turn->why.better, "the better line.",
                           error) ||
            !add_variation(record, node, last, &turn->why.answer, "the best answer.", error))
            return false;
    }
    Buffer remark = {0};
    strength_describe(&review->strength, &remark);
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        buffer_add_char(&remark, ' ');
        side_describe(review, colour, &remark);
        if (review->placing[colour].placements > 0)
            buffer_printf(&remark, " %s", placing_text(review, colour).text);
    }
    Position end = review_position(review, review->count);
    if (!position_is_over(&end))
        buffer_printf(&remark, " Last position, %s to move: %s, best %s.", colour_title(end.mover),
                      chance_text(review->last).text, turn_text(review->last_best).text);
    bool written = set_remark(record->root, buffer_text(&remark), error);
    buffer_destroy(&remark);
    return written;
}
