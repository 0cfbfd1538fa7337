#include "review/report.h"

#include "base/json.h"
#include "review/terms.h"

#include <inttypes.h>
#include <string.h>

/* Starts a value, after a comma unless it is the first of its object or array. An array's values
 * have no key. */
static void add_key(Buffer *out, const char *key) {
    if (out->length && !strchr("{[", out->data[out->length - 1]))
        buffer_add_char(out, ',');
    if (key)
        buffer_printf(out, "\"%s\":", key);
}

static void add_literal(Buffer *out, const char *key, const char *literal) {
    add_key(out, key);
    buffer_add(out, literal);
}

static void add_text(Buffer *out, const char *key, const char *text) {
    add_key(out, key);
    json_write_string(&(JsonWriter){.out = out}, NULL, text);
}

static void add_number(Buffer *out, const char *key, int64_t number) {
    add_key(out, key);
    buffer_printf(out, "%" PRId64, number);
}

static void add_worth(Buffer *out, const char *key, Worth worth) {
    add_literal(out, key, "{\"winrate\":");
    json_write_decimal(&(JsonWriter){.out = out}, NULL, worth.percent / 100.0, 2);
    add_text(out, "proved", worth.proof == VERDICT_UNKNOWN ? NULL : worth_text(worth).text);
    buffer_add_char(out, '}');
}

static void add_line(Buffer *out, const char *key, Position position, const Continuation *line) {
    add_literal(out, key, "[");
    for (int i = 0; i < line->count; i++) {
        Turn turn = line->turns[i];
        turn_play(&position, &turn, NULL);
        add_literal(out, NULL, "{");
        add_text(out, "turn", turn_text(turn).text);
        add_text(out, "position", position_text(&position).text);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void add_turn(Buffer *out, const Review *review, int index) {
    const ReviewedTurn *turn = &review->turns[index];
    Position position = review_position(review, index);
    bool marked = turn->mark != MARK_NONE;
    add_literal(out, NULL, "{");
    add_number(out, "number", index + 1);
    add_text(out, "colour", colour_name(position.mover));
    add_text(out, "position", position_text(&position).text);
    add_text(out, "played", turn_text(turn->played).text);
    add_worth(out, "before", turn->before);
    add_worth(out, "after", turn->after);
    add_text(out, "best", turn_text(turn->best).text);
    add_text(out, "mark", MARK_TERMS[turn->mark].name);
    add_text(out, "stage", STAGE_NAMES[turn->stage]);
    add_text(out, "kind", KIND_TERMS[turn->why.kind].name);
    add_text(out, "kind_title", marked ? KIND_TERMS[turn->why.kind].title : NULL);
    add_text(out, "reason", marked ? turn->why.reason : NULL);
    add_line(out, "answer", review_position(review, index + 1), &turn->why.answer);
    add_line(out, "better", position, &turn->why.better);
    buffer_add_char(out, '}');
}

static void add_result(Buffer *out, const Record *record) {
    Result result;
    if (!record_result(record, &result)) {
        add_literal(out, "result", "null");
        return;
    }
    add_literal(out, "result", "{");
    add_text(out, "winner", colour_name(result.winner));
    add_text(out, "reason", reason_name(result.reason));
    buffer_add_char(out, '}');
}

static void add_last(Buffer *out, const Review *review) {
    Position last = review_position(review, review->count);
    add_literal(out, "last", "{");
    add_text(out, "colour", colour_name(last.mover));
    add_text(out, "position", position_text(&last).text);
    add_worth(out, "before", review->last.worth);
    add_text(out, "best", position_is_over(&last) ? NULL : turn_text(review->last.best).text);
    buffer_add_char(out, '}');
}

void review_write_json(const Review *review, Buffer *out) {
    buffer_add_char(out, '{');
    add_text(out, "white", record_get(review->record, "PW"));
    add_text(out, "black", record_get(review->record, "PB"));
    add_result(out, review->record);
    add_literal(out, "turns", "[");
    for (int i = review->first; i < review->count; i++)
        add_turn(out, review, i);
    buffer_add_char(out, ']');
    add_last(out, review);
    add_literal(out, "complete", review->first == 0 ? "true" : "false");
    if (review->origin.file) {
        add_literal(out, "source", "{");
        add_text(out, "file", review->origin.file);
        add_number(out, "game", (int64_t)review->origin.game);
        add_number(out, "games", (int64_t)review->origin.games);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, '}');
}

/* Ends the object. */
static void add_tally(Buffer *out, Tally tally) {
    add_number(out, "turns", tally.turns);
    add_number(out, "points", tally.points);
    buffer_add_char(out, '}');
}

static void add_stages(Buffer *out, const Summary *summary) {
    add_literal(out, "stages", "[");
    for (Stage stage = STAGE_PLACING; stage < STAGES; stage++) {
        if (summary->stages[stage].turns == 0)
            continue;
        add_literal(out, NULL, "{");
        add_text(out, "stage", STAGE_NAMES[stage]);
        add_tally(out, summary->stages[stage]);
    }
    buffer_add_char(out, ']');
}

static void add_kinds(Buffer *out, const Summary *summary) {
    Kind kinds[KINDS];
    int count = summary_kinds(summary, kinds);
    kinds[count++] = KIND_NONE;
    add_literal(out, "kinds", "[");
    for (int i = 0; i < count; i++) {
        add_literal(out, NULL, "{");
        add_text(out, "kind", KIND_TERMS[kinds[i]].name);
        add_text(out, "title", KIND_TERMS[kinds[i]].title);
        add_tally(out, summary->kinds[kinds[i]]);
    }
    buffer_add_char(out, ']');
}

static void add_worst(Buffer *out, const Collection *collection, const Summary *summary) {
    add_literal(out, "worst", "[");
    for (const TurnIndex *at = summary->worst; at < summary->worst + summary->worst_count; at++) {
        const Review *review = &collection->reviews[at->game];
        add_literal(out, NULL, "{");
        add_number(out, "index", at->game);
        add_text(out, "file", review->origin.file);
        add_number(out, "game", (int64_t)review->origin.game);
        add_number(out, "turn", at->turn + 1);
        add_number(out, "points", points_lost(&review->turns[at->turn]));
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void add_player(Buffer *out, const Collection *collection, const Summary *summary) {
    Buffer advice = {0};
    summary_add_advice(summary, &advice);
    add_literal(out, NULL, "{");
    add_text(out, "name", summary->name);
    add_number(out, "games", summary->games);
    add_number(out, "wins", summary->wins);
    add_text(out, "advice", buffer_text(&advice));
    add_literal(out, "marks", "{");
    for (Mark mark = MARK_INACCURACY; mark < MARKS; mark++)
        add_number(out, MARK_TERMS[mark].name, summary->marks[mark]);
    buffer_add_char(out, '}');
    add_stages(out, summary);
    add_kinds(out, summary);
    add_worst(out, collection, summary);
    add_tally(out, summary->all);
    out->failed |= advice.failed;
    buffer_destroy(&advice);
}

void collection_write_json(const Collection *collection, Buffer *out) {
    buffer_add(out, "{\"players\":[");
    for (int i = 0; i < collection->player_count; i++)
        add_player(out, collection, &collection->players[i]);
    buffer_add(out, "],\"skipped\":[");
    for (int i = 0; i < collection->skipped_count; i++)
        add_text(out, NULL, collection->skipped[i].text);
    buffer_add(out, "],\"games\":[");
    for (int i = 0; i < collection->count; i++) {
        add_key(out, NULL);
        review_write_json(&collection->reviews[i], out);
    }
    buffer_add(out, "]}");
}
