#include "review/report.h"

#include "base/json.h"
#include "review/placing.h"
#include "review/terms.h"

static void write_number_or_null(JsonWriter *json, const char *key, int number, bool known) {
    if (known)
        json_write_integer(json, key, number);
    else
        json_write_null(json, key);
}

/* Writes what was put in `words`, and destroys that. */
static void write_words(JsonWriter *json, const char *key, Buffer *words) {
    json_write_string(json, key, buffer_text(words));
    json->out->failed |= words->failed;
    buffer_destroy(words);
}

static void write_chance(JsonWriter *json, const char *key, Chance chance) {
    json_open_object(json, key);
    json_write_decimal(json, "winrate", chance.percent / 100.0, 2);
    json_write_string(json, "proved", proof_name(chance.proof));
    json_close_object(json);
}

static void write_line(JsonWriter *json, const char *key, const Position *start,
                       const Continuation *line) {
    Position position = *start;
    json_open_array(json, key);
    for (int i = 0; i < line->count; i++) {
        position = position_after(&position, line->turns[i]);
        json_open_object(json, NULL);
        json_write_string(json, "turn", turn_text(line->turns[i]).text);
        json_write_string(json, "position", position_text(&position).text);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_turn(JsonWriter *json, const Review *review, int index) {
    const ReviewedTurn *turn = &review->turns[index];
    Position position = review_position(review, index);
    Position after = review_position(review, index + 1);
    bool marked = turn->mark != MARK_NONE;
    json_open_object(json, NULL);
    json_write_integer(json, "number", index + 1);
    json_write_string(json, "colour", colour_name(position.mover));
    json_write_string(json, "position", position_text(&position).text);
    json_write_string(json, "played", turn_text(turn->played).text);
    write_chance(json, "before", turn->before);
    write_chance(json, "after", turn->after);
    json_write_integer(json, "points", turn->points);
    json_write_string(json, "best", turn_text(turn->best).text);
    json_write_string(json, "mark", MARK_TERMS[turn->mark].name);
    json_write_string(json, "stage", STAGE_NAMES[turn->stage]);
    json_write_string(json, "kind", KIND_TERMS[turn->why.kind].name);
    json_write_string(json, "kind_title", marked ? KIND_TERMS[turn->why.kind].title : NULL);
    json_write_string(json, "reason", marked ? turn->why.reason.text : NULL);
    write_line(json, "answer", &after, &turn->why.answer);
    write_line(json, "better", &position, &turn->why.better);
    json_close_object(json);
}

static void write_last(JsonWriter *json, const Review *review) {
    Position last = review_position(review, review->count);
    json_open_object(json, "last");
    json_write_string(json, "colour", colour_name(last.mover));
    json_write_string(json, "position", position_text(&last).text);
    write_chance(json, "before", review->last);
    json_write_string(json, "best",
                      position_is_over(&last) ? NULL : turn_text(review->last_best).text);
    json_close_object(json);
}

static void write_strength(JsonWriter *json, const Strength *strength) {
    Buffer words = {0};
    strength_describe(strength, &words);
    json_open_object(json, "strength");
    write_number_or_null(json, "rating", strength->rating, strength->rating != BEST_PLAY);
    json_write_bool(json, "chosen", strength->chosen);
    write_words(json, "text", &words);
    json_close_object(json);
}

static void write_losses(JsonWriter *json, Losses losses) {
    json_write_integer(json, "turns", losses.turns);
    json_write_integer(json, "points", losses.points);
}

static void write_stages(JsonWriter *json, const Summary *summary) {
    json_open_array(json, "stages");
    for (Stage stage = STAGE_PLACING; stage < STAGES; stage++) {
        if (summary->stages[stage].turns == 0)
            continue;
        json_open_object(json, NULL);
        json_write_string(json, "stage", STAGE_NAMES[stage]);
        write_losses(json, summary->stages[stage]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_examples(JsonWriter *json, const Summary *summary, Kind kind, bool of_many) {
    json_open_array(json, "examples");
    for (int i = 0; i < summary->example_count; i++) {
        const Example *example = &summary->examples[i];
        if (example->kind != kind)
            continue;
        json_open_object(json, NULL);
        if (of_many)
            json_write_integer(json, "index", example->game);
        json_write_integer(json, "turn", example->turn + 1);
        json_write_integer(json, "points", example->reviewed->points);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_kinds(JsonWriter *json, const Summary *summary, bool of_many) {
    Kind kinds[MISTAKE_KINDS];
    int count = summary_kinds(summary, kinds);
    kinds[count++] = KIND_NONE;
    json_open_array(json, "kinds");
    for (int i = 0; i < count; i++) {
        json_open_object(json, NULL);
        json_write_string(json, "kind", KIND_TERMS[kinds[i]].name);
        json_write_string(json, "title", KIND_TERMS[kinds[i]].title);
        json_write_string(json, "advice", KIND_TERMS[kinds[i]].advice);
        write_losses(json, summary->kinds[kinds[i]]);
        write_examples(json, summary, kinds[i], of_many);
        json_close_object(json);
    }
    json_close_array(json);
}

/* The keys that a side of one game shares with a player of many. */
static void write_summary(JsonWriter *json, const Summary *summary, bool of_many) {
    int accuracy = summary_accuracy(summary);
    write_number_or_null(json, "accuracy", accuracy, accuracy != NO_ACCURACY);
    write_losses(json, summary->all);
    json_open_object(json, "marks");
    for (Mark mark = MARK_INACCURACY; mark < MARKS; mark++)
        json_write_integer(json, MARK_TERMS[mark].name, summary->marks[mark]);
    json_close_object(json);
    write_stages(json, summary);
    write_kinds(json, summary, of_many);
    Buffer advice = {0};
    summary_add_advice(summary, &advice);
    write_words(json, "advice", &advice);
    json->out->failed |= summary->failed;
}

static void write_placing(JsonWriter *json, const Review *review, Colour colour) {
    const Placing *placing = &review->placing[colour];
    if (placing->placements == 0) {
        json_write_null(json, "placing");
        return;
    }
    json_open_object(json, "placing");
    json_write_integer(json, "points", placing->points);
    json_write_string(json, "mark", MARK_TERMS[placing->mark].name);
    json_write_string(json, "text", placing_text(review, colour).text);
    json_open_array(json, "costliest");
    for (int i = 0; i < placing->costliest_count; i++) {
        int index = placing->costliest[i];
        json_open_object(json, NULL);
        json_write_integer(json, "turn", index + 1);
        json_write_string(json, "played", turn_text(review->turns[index].played).text);
        json_write_string(json, "best", turn_text(review->turns[index].best).text);
        json_write_string(json, "reason", placement_reason(review, index).text);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void write_side(JsonWriter *json, const Review *review, Colour colour) {
    static const char *const SOURCES[] = {
        [RATED_BY_NAME] = "name", [RATED_BY_ENGINE] = "engine", [RATED_BY_TURNS] = "turns"};
    SideStrength strength = review->strength.sides[colour];
    int costliest = side_costliest(review, colour);
    Summary summary = summary_of_side(review, colour);
    json_open_object(json, colour_name(colour));
    write_number_or_null(json, "rating", strength.rating, strength.rating != BEST_PLAY);
    json_write_string(json, "rating_from", SOURCES[strength.source]);
    write_number_or_null(json, "costliest", costliest + 1, costliest != NO_TURN);
    write_summary(json, &summary, false);
    write_placing(json, review, colour);
    json_close_object(json);
    summary_destroy(&summary);
}

static void write_review(JsonWriter *json, const Review *review) {
    json_open_object(json, NULL);
    json_write_string(json, "white", record_get(review->record, "PW"));
    json_write_string(json, "black", record_get(review->record, "PB"));
    record_write_result(json, review->record);
    write_strength(json, &review->strength);
    json_open_array(json, "turns");
    for (int i = review->first; i < review->count; i++)
        write_turn(json, review, i);
    json_close_array(json);
    write_last(json, review);
    json_open_object(json, "sides");
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        write_side(json, review, colour);
    json_close_object(json);
    json_write_bool(json, "complete", review->first == 0);
    if (review->origin.file) {
        json_open_object(json, "source");
        json_write_string(json, "file", review->origin.file);
        json_write_integer(json, "game", (int64_t)review->origin.game);
        json_write_integer(json, "games", (int64_t)review->origin.games);
        json_close_object(json);
    }
    json_close_object(json);
}

void review_write_json(const Review *review, Buffer *out) {
    write_review(&(JsonWriter){.out = out}, review);
}

static void write_worst(JsonWriter *json, const Collection *collection, const Summary *summary) {
    json_open_array(json, "worst");
    for (int i = 0; i < summary_worst_count(summary); i++) {
        const Example *example = &summary->examples[i];
        Origin origin = collection->reviews[example->game].origin;
        json_open_object(json, NULL);
        json_write_integer(json, "index", example->game);
        json_write_string(json, "file", origin.file);
        json_write_integer(json, "game", (int64_t)origin.game);
        json_write_integer(json, "turn", example->turn + 1);
        json_write_integer(json, "points", example->reviewed->points);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_player(JsonWriter *json, const Collection *collection, const Summary *summary) {
    json_open_object(json, NULL);
    json_write_string(json, "name", summary->name);
    json_write_integer(json, "games", summary->games);
    json_write_integer(json, "wins", summary->wins);
    write_summary(json, summary, true);
    write_worst(json, collection, summary);
    json_close_object(json);
}

void collection_write_json(const Collection *collection, Buffer *out) {
    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    json_open_array(&json, "players");
    for (int i = 0; i < collection->player_count; i++)
        write_player(&json, collection, &collection->players[i]);
    json_close_array(&json);
    json_open_array(&json, "skipped");
    for (int i = 0; i < collection->skipped_count; i++)
        json_write_string(&json, NULL, collection->skipped[i].text);
    json_close_array(&json);
    json_write_bool(&json, "complete", collection->unreviewed == 0);
    json_write_integer(&json, "unreviewed", collection->unreviewed);
    json_open_array(&json, "games");
    for (int i = 0; i < collection->count; i++)
        write_review(&json, &collection->reviews[i]);
    json_close_array(&json);
    json_close_object(&json);
}
