/* Scripts rely on these keys: add more, but change none. */
#include "match/statistics/report.h"

#include <inttypes.h>

static json_t *figure(bool known, double value) {
    return known ? json_real(value) : json_null();
}

/* Adds the pairs and what follows from them. Null if `object` is. */
static json_t *with_estimate(json_t *object, const Sample *pairs) {
    bool known = sample_size(pairs);
    Estimate estimate = known ? sample_estimate(pairs, GAMES_PER_PAIR) : (Estimate){.rough = true};
    json_t *counts = json_array();
    for (int cell = 0; cell < CELLS; cell++)
        json_array_append_new(counts, json_integer((json_int_t)pairs->counts[cell]));
    json_object_set_new(object, "pairs", counts);
    json_object_set_new(object, "elo", figure(known, estimate.elo));
    json_object_set_new(object, "elo_error", figure(known, estimate.elo_margin));
    json_object_set_new(object, "nelo", figure(known, estimate.normalized_elo));
    json_object_set_new(object, "nelo_error", figure(known, estimate.normalized_margin));
    json_object_set_new(object, "los", figure(known, estimate.los));
    json_object_set_new(object, "rough", json_boolean(estimate.rough));
    return object;
}

static json_t *scale_json(const Rank *rank) {
    const Rating *rating = &rank->on_scale;
    return rating->linked ? json_pack("{sf sf sb}", "rating", rating->elo, "error", rating->margin,
                                      "fixed", rank->fixed)
                          : json_null();
}

static json_t *engine_json(const Standings *standings, const Rank *rank) {
    const EngineStats *stats = &standings->engines[rank->engine];
    json_t *forfeits = json_object();
    for (Reason reason = 0; reason < REASONS; reason++)
        if (is_forfeit(reason))
            json_object_set_new(forfeits, reason_name(reason),
                                json_integer((json_int_t)stats->losses[reason]));
    uint64_t games = rank->wins + rank->losses;
    uint64_t turns = stats->used.turns;
    double mean_time = turns ? (double)stats->used.time / SECOND / (double)turns : 0;
    const Rating *rating = &rank->rating;
    json_t *engine = json_pack(
        "{ss ss? sI sI sI so so sI so so}", "name", stats->name, "command",
        stats->command.length ? stats->command.data + 1 : NULL, "games", (json_int_t)games, "wins",
        (json_int_t)rank->wins, "losses", (json_int_t)rank->losses, "rating",
        figure(rating->linked, rating->elo), "rating_error",
        figure(rating->linked && sample_size(&rank->pairs), rating->margin), "turns",
        (json_int_t)turns, "seconds_per_turn", figure(turns, mean_time), "forfeits", forfeits);
    json_object_set_new(engine, "scale", scale_json(rank));
    return with_estimate(engine, &rank->pairs);
}

static json_t *pairing_json(const Standings *standings, int first, int second) {
    json_t *object = json_pack("{ss ss sI sI}", "engine", standings->engines[first].name,
                               "opponent", standings->engines[second].name, "wins",
                               (json_int_t)standings_wins(standings, first, second), "losses",
                               (json_int_t)standings_wins(standings, second, first));
    return with_estimate(object, standings_pairs(standings, first, second));
}

static json_t *test_json(const Standings *standings) {
    static const char *const decisions[] = {NULL, "H0", "H1"};
    if (!standings->has_sprt)
        return json_null();
    const Sprt *sprt = &standings->sprt;
    SprtState test = standings_sprt(standings);
    return json_pack("{ss sf sf sf sf sf sf sf ss?}", "model",
                     sprt->normalized ? "normalized" : "logistic", "elo0", sprt->elo0, "elo1",
                     sprt->elo1, "alpha", sprt->alpha, "beta", sprt->beta, "llr", test.llr, "lower",
                     test.lower, "upper", test.upper, "accepted", decisions[test.decision]);
}

json_t *report_json(const Standings *standings) {
    Rank ranks[MAX_RATED];
    standings_rank(standings, ranks);
    json_t *engines = json_array();
    for (int place = 0; place < standings->engine_count; place++)
        json_array_append_new(engines, engine_json(standings, &ranks[place]));
    json_t *pairings = json_array();
    for (int first = 0, second = 0; standings_next_pairing(standings, &first, &second);)
        json_array_append_new(pairings, pairing_json(standings, first, second));

    char seed[24]; /* as text, since JSON's readers round large numbers */
    snprintf(seed, sizeof seed, "%" PRIu64, standings->seed);
    const char *anchor =
        standings->anchor == NO_ANCHOR ? NULL : standings->engines[standings->anchor].name;
    return json_pack("{ss? si si si si si ss? so so so}", "seed", standings->pooled ? NULL : seed,
                     "games", standings->games, "white_wins", standings->white_wins,
                     "repeated_games", standings->repeated_games, "repeated_pairs",
                     standings->repeated_pairs, "adjudicated_games", standings->adjudicated,
                     "anchor", anchor, "engines", engines, "pairings", pairings, "sprt",
                     test_json(standings));
}
