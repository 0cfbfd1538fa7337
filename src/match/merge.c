#include "match/merge.h"

#include "match/notice.h"
#include "match/records/results.h"
#include "match/statistics/report.h"

#include <inttypes.h>

static bool read_files(Results *results, char *const *paths, int count, Error *error) {
    for (int index = 0; index < count; index++) {
        Tail tail;
        if (!results_read(results, paths[index], false, &tail, error))
            return false;
        if (tail.torn)
            notice("warning: %s: line %" PRIu64 " is torn, and left out", paths[index],
                   tail.place.line);
    }
    return results->standings.games || fail(error, "there is no finished game to report on");
}

/* Neither belongs to the standings, which must be the same as those of one run. */
static void note_gaps(const Results *results) {
    const Standings *standings = &results->standings;
    int planned = standings->last_round * GAMES_PER_PAIR * schedule_pairings(results->settings);
    if (results->duplicates)
        notice("games given more than once, and counted once: %d", results->duplicates);
    if (standings->games < planned)
        notice("games missing from rounds 1 to %d: %d", standings->last_round,
               planned - standings->games);
}

bool merge_and_report(char *const *paths, int count, const char *json_path, Error *error) {
    Settings settings = {0};
    Results results = {.settings = &settings};
    bool ok = (!json_path || report_check_json_path(json_path, error)) &&
              read_files(&results, paths, count, error);
    if (ok) {
        note_gaps(&results);
        report_print(&results.standings, stdout);
        ok = !json_path || report_save_json(&results.standings, json_path, error);
    }
    results_destroy(&results);
    settings_destroy(&settings);
    return ok;
}
