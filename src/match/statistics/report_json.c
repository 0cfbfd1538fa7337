/* Scripts rely on these keys: add more, but change none. */
#include "match/statistics/report.h"

#include "record/save.h"

#include <inttypes.h>
#include <jansson.h>
#include <sys/stat.h>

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
    json_object_set_new(object, "los", figure(known, estimate.superiority));
    json_object_set_new(object, "rough", json_boolean(estimate.rough));
    return object;
}

static json_t *engine_json(const Standings *standings, const Rank *rank) {
    const EngineStats *stats = &standings->stats[rank->engine];
    json_t *forfeits = json_object();
    for (Reason reason = 0; reason < REASONS; reason++)
        if (is_forfeit(reason))
            json_object_set_new(forfeits, reason_name(reason),
                                json_integer((json_int_t)stats->losses[reason]));
    uint64_t games = rank->wins + rank->losses;
    uint64_t turns = stats->used.turns;
    double mean_time = turns ? (double)stats->used.time / SECOND / (double)turns : 0;
    json_t *engine = json_pack(
        "{ss sI sI sI sf sI so so}", "name", standings->settings->engines[rank->engine].name,
        "games", (json_int_t)games, "wins", (json_int_t)rank->wins, "losses",
        (json_int_t)rank->losses, "rating", rank->rating, "turns", (json_int_t)turns,
        "seconds_per_turn", figure(turns, mean_time), "forfeits", forfeits);
    return with_estimate(engine, &rank->pairs);
}

static json_t *pairing_json(const Standings *standings, int pairing) {
    const Settings *settings = standings->settings;
    GameId id = schedule_game(settings, GAMES_PER_PAIR * pairing);
    int first = id.engines[WHITE];
    int second = id.engines[BLACK];
    json_t *object = json_pack("{ss ss sI sI}", "engine", settings->engines[first].name, "opponent",
                               settings->engines[second].name, "wins",
                               (json_int_t)standings_wins(standings, first, second), "losses",
                               (json_int_t)standings_wins(standings, second, first));
    return with_estimate(object, standings_pairs(standings, first, second));
}

static json_t *test_json(const Standings *standings) {
    static const char *const decisions[] = {NULL, "H0", "H1"};
    if (!standings->settings->has_sprt)
        return json_null();
    const Sprt *sprt = &standings->settings->sprt;
    SprtState test = standings_sprt(standings);
    return json_pack("{sf sf sf sf sf sf sf ss?}", "elo0", sprt->elo0, "elo1", sprt->elo1, "alpha",
                     sprt->alpha, "beta", sprt->beta, "llr", test.llr, "lower", test.lower, "upper",
                     test.upper, "accepted", decisions[test.decision]);
}

static json_t *standings_json(const Standings *standings) {
    const Settings *settings = standings->settings;
    Rank ranks[MAX_ENGINES];
    standings_rank(standings, ranks);
    json_t *engines = json_array();
    for (int place = 0; place < settings->engine_count; place++)
        json_array_append_new(engines, engine_json(standings, &ranks[place]));
    json_t *pairings = json_array();
    for (int pairing = 0; pairing < schedule_pairings(settings); pairing++)
        json_array_append_new(pairings, pairing_json(standings, pairing));

    char seed[24]; /* as text, since JSON's readers round large numbers */
    snprintf(seed, sizeof seed, "%" PRIu64, settings->seed);
    return json_pack("{ss si si si so so so}", "seed", seed, "games", standings->games,
                     "white_wins", standings->white_wins, "repeated_games", standings->repeats,
                     "engines", engines, "pairings", pairings, "sprt", test_json(standings));
}

/* One slip, as in `report -json *.sgf`, must not cost a file of games. */
static bool may_replace(const char *path, Error *error) {
    struct stat status;
    FILE *file = !stat(path, &status) && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    int first = file ? getc(file) : EOF;
    if (file)
        fclose(file);
    if (first != EOF && first != '{')
        return fail(error, "%s: it holds something else than JSON, so -json will not replace it",
                    path);
    return true;
}

bool report_check_json_path(const char *path, Error *error) {
    return may_replace(path, error) && save_check(path, error);
}

bool report_save_json(const Standings *standings, const char *path, Error *error) {
    json_t *root = standings_json(standings);
    if (!root)
        return fail(error, "out of memory");
    Save save = {0};
    bool ok = may_replace(path, error) && save_begin(&save, path, error);
    if (ok) {
        json_dumpf(root, save.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
        fputc('\n', save.stream);
        ok = save_commit(&save, error);
    }
    json_decref(root);
    return ok;
}
