#include "match/merge.h"

#include "base/number.h"
#include "base/status.h"
#include "match/notice.h"
#include "match/outputs.h"
#include "match/records/results.h"
#include "match/statistics/report.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MAX_ANCHOR_RATING = 100000 };

static bool read_files(Results *results, const ReportSettings *report, Error *error) {
    for (int index = 0; index < report->path_count; index++) {
        Tail tail;
        if (!results_read(results, report->paths[index], &tail, error))
            return false;
        if (tail.torn)
            notice("warning: %s: line %" PRIu64 " is torn, and left out", report->paths[index],
                   tail.place.line);
    }
    return results->standings.games || fail(error, "there is no finished game to report on");
}

/* A name may hold an equals sign itself, so only the games show that a rating is `mistyped`. */
static bool set_anchor(Standings *standings, const char *anchor, bool *mistyped, Error *error) {
    const char *sign = strrchr(anchor, '=');
    standings->anchor = standings_find(standings, anchor);
    if (standings->anchor == NO_ANCHOR && sign) {
        char name[sizeof standings->engines->name + 1];
        snprintf(name, sizeof name, "%.*s", (int)(sign - anchor), anchor);
        standings->anchor = standings_find(standings, name);
        *mistyped = !parse_real(sign + 1, &standings->anchor_rating) ||
                    fabs(standings->anchor_rating) > (double)MAX_ANCHOR_RATING;
    }
    if (*mistyped)
        return fail(error, "-anchor %s: expected NAME or NAME=RATING, within %d of 0", anchor,
                    MAX_ANCHOR_RATING);
    return standings->anchor != NO_ANCHOR ||
           fail(error, "-anchor %s: no engine of that name has played", anchor);
}

static bool set_test(Standings *standings, const Sprt *sprt, Error *error) {
    standings->has_sprt = true;
    standings->sprt = *sprt;
    return standings->engine_count == 2 ||
           fail(error, "-sprt compares exactly two engines, and these games have %d",
                standings->engine_count);
}

/* Neither belongs to the standings, which must be the same as those of one run. */
static void note_gaps(Results *results) {
    const Standings *standings = &results->standings;
    int64_t missing = -standings->games;
    for (int first = 0, second = 0; standings_next_pairing(standings, &first, &second);)
        missing += standings->last_round * GAMES_PER_PAIR;
    if (results->duplicates)
        notice("games given more than once, and counted once: %d", results->duplicates);
    if (missing <= 0 || standings->pooled)
        return;
    notice("games missing from rounds 1 to %d: %" PRId64, standings->last_round, missing);
    results->page.planned = standings->games + missing;
}

int merge_and_report(Settings *settings, const ReportSettings *report, Error *error) {
    Results results;
    Standings *standings = &results.standings;
    bool mistyped = false;
    bool ok =
        results_init(&results, report->pool ? RESULTS_OF_POOL : RESULTS_OF_FILES, settings, error);
    results.pool.by_name = report->by_name;
    ok = ok && outputs_check(settings, error) && read_files(&results, report, error) &&
         (!report->anchor || set_anchor(standings, report->anchor, &mistyped, error)) &&
         (!settings->has_sprt || set_test(standings, &settings->sprt, error));
    if (ok) {
        note_gaps(&results);
        report_print(standings, stdout);
        ok = outputs_save_json(settings, standings, error) &&
             match_page_save(&results.page, standings, MATCH_REPORTED, error);
    }
    results_destroy(&results);
    return ok ? STATUS_DONE : mistyped ? STATUS_USAGE : STATUS_FAILED;
}
