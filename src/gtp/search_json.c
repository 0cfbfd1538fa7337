#include "gtp/search_json.h"

#include "rules/notation.h"

enum { PRIOR_PLACES = 9 };

static void write_line(JsonWriter *json, const Line *line) {
    json_open_object(json, NULL);
    json_write_string(json, "move", turn_text(line->turns[0]).text);
    json_write_integer(json, "depth", line->depth);
    if (score_is_proved(line->score))
        json_write_integer(json, line->score > 0 ? "win" : "loss", score_distance(line->score));
    else
        json_write_integer(json, "score", line->score);
    json_write_decimal(json, "winrate", line->winrate, CHANCE_PLACES);
    json_write_decimal(json, "practical", line->practical, CHANCE_PLACES);
    json_open_array(json, "pv");
    for (int i = 0; i < line->turn_count; i++)
        json_write_string(json, NULL, turn_text(line->turns[i]).text);
    json_close_array(json);
    json_close_object(json);
}

void json_write_search(JsonWriter *json, const SearchReport *report) {
    json_write_integer(json, "nodes", (int64_t)report->nodes);
    json_open_array(json, "lines");
    for (int i = 0; i < report->line_count; i++)
        write_line(json, &report->lines[i]);
    json_close_array(json);
}

void json_write_evaluation(JsonWriter *json, const PositionReport *report) {
    json_write_integer(json, "score", report->score);
    json_write_decimal(json, "winrate", report->winrate, CHANCE_PLACES);
    json_open_object(json, "priors");
    for (int i = 0; i < report->action_count; i++)
        json_write_decimal(json, action_text(report->actions[i].action).text,
                           report->actions[i].prior, PRIOR_PLACES);
    json_close_object(json);
}

void json_write_visits(JsonWriter *json, const PositionReport *report) {
    json_open_object(json, "visits");
    for (int i = 0; i < report->action_count; i++)
        json_write_integer(json, action_text(report->actions[i].action).text,
                           (int64_t)report->actions[i].visits);
    json_close_object(json);
}
