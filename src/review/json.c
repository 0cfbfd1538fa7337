#include "review/report.h"

#include "base/json.h"
#include "rules/notation.h"

static void add_worth(Buffer *out, const char *key, Worth worth) {
    static const char *const PROOFS[] = {[VERDICT_WIN] = "win", [VERDICT_LOSS] = "loss"};
    buffer_printf(out, ",\"%s\":{\"winrate\":", key);
    json_add_decimal(out, worth.chance, 3);
    buffer_add(out, ",\"proved\":");
    json_add_string(out, PROOFS[worth.proof]);
    buffer_add_char(out, '}');
}

static void add_text(Buffer *out, const char *key, const char *text) {
    buffer_printf(out, ",\"%s\":", key);
    json_add_string(out, text);
}

static void add_turn(Buffer *out, const Review *review, int index) {
    const ReviewedTurn *turn = &review->turns[index];
    Position position;
    position_restore(&position, &review->record->game.steps[index].before);
    buffer_printf(out, "%s{\"number\":%d", index ? "," : "", index + 1);
    add_text(out, "colour", colour_name(position.mover));
    add_text(out, "position", position_text(&position).text);
    add_text(out, "played", turn_text(turn->played).text);
    add_worth(out, "before", turn->before);
    add_worth(out, "after", turn->after);
    add_text(out, "best", turn_text(turn->best).text);
    add_text(out, "mark", turn->mark == MARK_NONE ? NULL : mark_name(turn->mark));
    buffer_add_char(out, '}');
}

void review_write_json(const Review *review, Buffer *out) {
    const Record *record = review->record;
    const Position *last = &record->game.position;
    buffer_add(out, "{\"white\":");
    json_add_string(out, record_get(record, "PW"));
    add_text(out, "black", record_get(record, "PB"));
    Result result;
    if (record_result(record, &result))
        buffer_printf(out, ",\"result\":{\"winner\":\"%s\",\"reason\":\"%s\"},\"turns\":[",
                      colour_name(result.winner), reason_name(result.reason));
    else
        buffer_add(out, ",\"result\":null,\"turns\":[");
    for (int i = 0; i < record->game.step_count; i++)
        add_turn(out, review, i);
    buffer_printf(out, "],\"last\":{\"colour\":\"%s\"", colour_name(last->mover));
    add_text(out, "position", position_text(last).text);
    add_worth(out, "before", review->last.worth);
    add_text(out, "best", position_is_over(last) ? NULL : turn_text(review->last.best).text);
    buffer_add(out, "}}");
}
