/* What a search and the network say of a position, as members of a JSON object. */
#ifndef TZAAR_GTP_SEARCH_JSON_H
#define TZAAR_GTP_SEARCH_JSON_H

#include "base/json.h"
#include "search/searcher.h"

enum { CHANCE_PLACES = 3 }; /* as in an `info` line */

/* `nodes` and `lines`. */
void json_write_search(JsonWriter *json, const SearchReport *report);

/* `score`, `winrate` and `priors`. */
void json_write_evaluation(JsonWriter *json, const PositionReport *report);

/* `visits`. */
void json_write_visits(JsonWriter *json, const PositionReport *report);

#endif
