#include "review/report.h"

#include "rules/notation.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

/* json_pack gives null if a part is null, so lack of memory needs one check, at the end. */

static json_t *worth_json(Worth worth) {
    static const char *const PROOFS[] = {[VERDICT_WIN] = "win", [VERDICT_LOSS] = "loss"};
    return json_pack("{s:f, s:s?}", "winrate", round(1000 * worth.chance) / 1000, "proved",
                     PROOFS[worth.proof]);
}

static json_t *turn_json(const Review *review, int index) {
    const Judgement *turn = &review->turns[index];
    Position position;
    position_restore(&position, &review->record->game.steps[index].before);
    // clang-format off
    return json_pack("{s:i, s:s, s:s, s:s, s:o, s:o, s:s, s:s?}",
                     "number", index + 1,
                     "colour", colour_name(position.mover),
                     "position", position_text(&position).text,
                     "played", turn_text(turn->played).text,
                     "before", worth_json(turn->before),
                     "after", worth_json(turn->after),
                     "best", turn_text(turn->best).text,
                     "mark", turn->mark == MARK_NONE ? NULL : mark_name(turn->mark));
    // clang-format on
}

static json_t *turns_json(const Review *review) {
    json_t *turns = json_array();
    for (int i = 0; i < review->record->game.step_count; i++) {
        if (json_array_append_new(turns, turn_json(review, i)) != 0) {
            json_decref(turns);
            return NULL;
        }
    }
    return turns;
}

static json_t *result_json(const Record *record) {
    Result result;
    if (!record_result(record, &result))
        return json_null();
    return json_pack("{s:s, s:s}", "winner", colour_name(result.winner), "reason",
                     reason_name(result.reason));
}

static json_t *last_json(const Review *review) {
    const Position *position = &review->record->game.position;
    json_t *best =
        position_is_over(position) ? json_null() : json_string(turn_text(review->last.best).text);
    return json_pack("{s:s, s:s, s:o, s:o}", "colour", colour_name(position->mover), "position",
                     position_text(position).text, "before", worth_json(review->last.worth), "best",
                     best);
}

void review_write_json(const Review *review, Buffer *out) {
    const Record *record = review->record;
    json_t *root = json_pack("{s:s?, s:s?, s:o, s:o, s:o}", "white", record_get(record, "PW"),
                             "black", record_get(record, "PB"), "result", result_json(record),
                             "turns", turns_json(review), "last", last_json(review));
    char *text = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(3));
    if (text)
        buffer_add(out, text);
    else
        out->failed = true;
    free(text);
    json_decref(root);
}
