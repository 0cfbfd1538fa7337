/* tzaar-match report [-json FILE] FILE... */
#include "match/commands.h"

#include "base/status.h"
#include "match/ledger.h"
#include "match/notice.h"
#include "match/report.h"

#include <inttypes.h>

static bool read_flags(int count, char *const *words, Words *paths, const char **json_path,
                       Error *error) {
    for (int at = 0; at < count; at++) {
        if (is_flag(words[at], "json")) {
            if (++at == count)
                return fail(error, "-json needs a value");
            *json_path = words[at];
            if (!check_output_path(*json_path, error))
                return fail_within(error, "-json");
        } else if (words[at][0] == '-' && words[at][1]) {
            return fail(error, "unknown flag \"%s\"", words[at]);
        } else if (!words_add(paths, words[at], error)) {
            return false;
        }
    }
    return paths->count || fail(error, "needs the record files of a match");
}

static bool read_files(Ledger *ledger, const Words *paths, Error *error) {
    for (int index = 0; index < paths->count; index++) {
        Tail tail;
        if (!ledger_read(ledger, paths->items[index], false, &tail, error))
            return false;
        if (tail.torn)
            notice("warning: %s: line %" PRIu64 " is torn, and left out", paths->items[index],
                   tail.place.line);
    }
    return ledger->standings.games || fail(error, "there is no finished game to report on");
}

/* Neither belongs to the standings, which must be the same as those of one run. */
static void note_gaps(const Ledger *ledger) {
    const Standings *standings = &ledger->standings;
    int planned = standings->last_round * GAMES_PER_PAIR * schedule_pairings(&ledger->settings);
    if (ledger->duplicates)
        notice("games given more than once, and counted once: %d", ledger->duplicates);
    if (standings->games < planned)
        notice("games missing from rounds 1 to %d: %d", standings->last_round,
               planned - standings->games);
}

static bool report(const Words *paths, const char *json_path, Error *error) {
    Ledger ledger = {0};
    bool ok = (!json_path || report_check_json_path(json_path, error)) &&
              read_files(&ledger, paths, error);
    if (ok) {
        note_gaps(&ledger);
        report_print(&ledger.standings, stdout);
        ok = !json_path || report_save_json(&ledger.standings, json_path, error);
    }
    ledger_destroy(&ledger);
    return ok;
}

int command_report(int count, char *const *words) {
    Words paths = {0};
    const char *json_path = NULL;
    Error error;
    int status = STATUS_DONE;
    if (!read_flags(count, words, &paths, &json_path, &error)) {
        notice("report: %s (see tzaar-match --help)", error.text);
        status = STATUS_USAGE;
    } else if (!report(&paths, json_path, &error)) {
        notice("%s", error.text);
        status = STATUS_FAILED;
    }
    words_destroy(&paths);
    return status;
}
