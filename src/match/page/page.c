#include "match/page/page.h"

#include "draw/page.h"
#include "match/records/game_record.h"
#include "match/statistics/report.h"
#include "record/reader.h"
#include "record/save.h"
#include "record/sgf.h"
#include "rules/notation.h"

#include <sys/stat.h>
#include <time.h>

#define MODULES(X)                                                                                 \
    X(match_game, "reports/match/game.js")                                                         \
    X(match_poll, "reports/match/poll.js")                                                         \
    X(match_standings, "reports/match/standings.js")                                               \
    X(match_summary, "reports/match/summary.js")

MODULES(EMBED_MODULE)
EMBED(match_main_js, "js/reports/match/main.js");
EMBED(match_css, "js/reports/match/match.css");

static void add_test_point(MatchPage *page, const Sample *pairs) {
    if (sample_size(pairs) != (uint64_t)(page->point_count + 1) << page->thinning)
        return;
    page->test_points[page->point_count++] = *pairs;
    if (page->point_count < TEST_POINTS)
        return;
    page->thinning++;
    page->point_count /= 2;
    for (int point = 0; point < page->point_count; point++)
        page->test_points[point] = page->test_points[2 * point + 1];
}

void match_page_add(MatchPage *page, const Standings *standings, const GameResult *played,
                    const Record *record) {
    if (!page->path)
        return;
    PageGame *game = is_forfeit(played->result.reason)
                         ? &page->games[PAGE_GAMES + page->forfeit_count++ % PAGE_FORFEITS]
                         : &page->games[page->game_count++ % PAGE_GAMES];
    game->number = standings->games;
    buffer_clear(&game->sgf);
    sgf_write(record, &game->sgf);
    add_test_point(page, standings_pairs(standings, 0, 1));
}

static json_t *turn_json(const Node *turn) {
    TurnNote note = game_record_note(turn);
    json_t *object = json_pack("{ss ss so*}", "turn", turn_text(turn->turn).text, "colour",
                               colour_name(turn->colour), "time",
                               note.chosen ? json_real((double)note.time / SECOND) : NULL);
    for (InfoKey key = 0; key < INFO_KEYS; key++)
        if (note.info.has[key])
            json_object_set_new(object, INFO_NAMES[key], json_integer(note.info.values[key]));
    return object;
}

static json_t *game_json(const Record *record) {
    const Game *game = &record->game;
    json_t *turns = json_array();
    for (const Node *turn = node_next(record->root); turn; turn = node_next(turn))
        json_array_append_new(turns, turn_json(turn));
    Position start = game->position;
    if (game->step_count)
        position_restore(&start, &game->steps[0].before);
    Result result = {0};
    record_result(record, &result);
    return json_pack("{ss? ss? ss? ss? ss? ss ss sb so ss}", "white", record_get(record, "PW"),
                     "black", record_get(record, "PB"), "round", record_get(record, "RO"), "event",
                     record_get(record, "EV"), "comment", record_get(record, "C"), "winner",
                     colour_name(result.winner), "reason", reason_name(result.reason), "forfeit",
                     is_forfeit(result.reason), "turns", turns, "start",
                     position_text(&start).text);
}

/* Each of the data's games so far has only its number. */
static bool fill_in_games(const MatchPage *page, Error *error) {
    RecordReader *reader =
        reader_open_bytes(page->path, buffer_text(&page->records), page->records.length, error);
    Record record = {0};
    const json_t *games = json_object_get(page->data, "latest");
    bool ok = reader;
    for (size_t index = 0; ok && index < json_array_size(games); index++)
        ok = reader_next(reader, &record, error) == READ_GAME &&
             (!json_object_update_new(json_array_get(games, index), game_json(&record)) ||
              fail(error, "out of memory"));
    record_destroy(&record);
    reader_close(reader);
    return ok;
}

static int add_bytes(const char *bytes, size_t count, void *buffer) {
    buffer_append(buffer, bytes, count);
    return 0;
}

static bool write_page(void *context, Error *error) {
    const MatchPage *page = context;
    static const PageModule modules[] = {MODULES(MODULE_ROW){0}};
    if (!page->data || page->records.failed)
        return fail(error, "out of memory");
    if (!fill_in_games(page, error))
        return false;
    Buffer json = {0};
    Buffer html = {0};
    json.failed |= json_dump_callback(page->data, add_bytes, &json,
                                      JSON_COMPACT | JSON_REAL_PRECISION(10)) < 0;
    page_write(&(Page){match_css, match_main_js, modules}, &json, &html);
    bool ok = save_text(
        &(Destination){.path = page->path, .content = CONTENT_PAGE, .only_its_like = true}, &html,
        error);
    buffer_destroy(&json);
    buffer_destroy(&html);
    return ok;
}

/* Each point is the pairs so far, and the LLR. */
static json_t *test_path_json(const MatchPage *page, const Standings *standings) {
    json_t *path = json_array();
    for (int point = 0; standings->has_sprt && point <= page->point_count; point++) {
        const Sample *pairs = point < page->point_count ? &page->test_points[point]
                                                        : standings_pairs(standings, 0, 1);
        json_array_append_new(path, json_pack("[If]", (json_int_t)sample_size(pairs),
                                              sprt_state(&standings->sprt, pairs).llr));
    }
    return path;
}

/* Copies what the writer needs, and leaves the slow work to it. */
static void take_snapshot(MatchPage *page, const Standings *standings, MatchState state) {
    static const char *const states[] = {"running", "over", "cut short", "reported"};
    json_t *latest = json_array();
    buffer_clear(&page->records);
    for (const PageGame *game = page->games; game < page->games + PAGE_GAMES + PAGE_FORFEITS;
         game++) {
        if (!game->number)
            continue;
        json_array_append_new(latest, json_pack("{si}", "number", game->number));
        buffer_printf(&page->records, "%s\n", buffer_text(&game->sgf));
        page->records.failed |= game->sgf.failed;
    }
    json_decref(page->data);
    page->data =
        json_pack("{ss sI sI so so so}", "state", states[state], "written", (json_int_t)time(NULL),
                  "planned", (json_int_t)page->planned, "standings", report_json(standings), "path",
                  test_path_json(page, standings), "latest", latest);
}

/* A pipe or a device gets only the last page. */
static bool is_wanted(const MatchPage *page, MatchState state) {
    struct stat status;
    return page->path &&
           (state != MATCH_RUNNING || stat(page->path, &status) || S_ISREG(status.st_mode));
}

bool match_page_update(MatchPage *page, const Standings *standings, Error *error) {
    if (page->writer.busy || !is_wanted(page, MATCH_RUNNING))
        return true;
    bool ok = background_finish(&page->writer, error);
    take_snapshot(page, standings, MATCH_RUNNING);
    background_start(&page->writer, write_page, page);
    return ok;
}

bool match_page_save(MatchPage *page, const Standings *standings, MatchState state, Error *error) {
    if (!is_wanted(page, state))
        return true;
    background_finish(&page->writer, NULL);
    take_snapshot(page, standings, state);
    return write_page(page, error);
}

void match_page_destroy(MatchPage *page) {
    background_finish(&page->writer, NULL);
    for (int index = 0; index < PAGE_GAMES + PAGE_FORFEITS; index++)
        buffer_destroy(&page->games[index].sgf);
    buffer_destroy(&page->records);
    json_decref(page->data);
}
