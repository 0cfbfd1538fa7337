#include "match/records/game_record.h"

#include "base/number.h"
#include "eval/calibration.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define ROUND "RO"
#define SHARD "SH"
#define CONFIG "MS"
#define TURN_TIME "UT"
#define SEARCH_INFO "SI"

static const char *const NAMES[COLOURS] = {"PW", "PB"};
static const char *const TIMES_USED[COLOURS] = {"UW", "UB"};

typedef struct {
    char text[64];
} Value;

static Value shard_value(const Settings *settings) {
    Value value;
    snprintf(value.text, sizeof value.text, "%d/%d", settings->shard, settings->shards);
    return value;
}

static Value today(void) {
    time_t now = time(NULL);
    struct tm parts;
    Value date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&now, &parts));
    return date;
}

static void note_turns(Record *record, const TurnNote *note) {
    Buffer info = {0};
    for (Node *turn = node_next(record->root); turn; turn = node_next(turn), note++) {
        buffer_clear(&info);
        search_info_write(&note->info, &info);
        if (note->chosen)
            node_set(turn, TURN_TIME, seconds_text(note->time).text);
        if (info.length)
            node_set(turn, SEARCH_INFO, info.data);
    }
    buffer_destroy(&info);
}

void game_record_name(Record *record, Colour colour, const char *name) {
    record_set(record, NAMES[colour], name);
}

bool game_record_make(Record *record, const Settings *settings, const char *config,
                      const GameResult *played, const Game *game, const TurnNote *notes,
                      const char *comment, Error *error) {
    if (!record_init(record, game, error))
        return false;
    Value value;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        game_record_name(record, colour, settings->engines[played->id.engines[colour]].name);
    record_set_result(record, played->result);
    record_set(record, "C", *comment ? comment : NULL);
    record_set(record, "DT", today().text);
    record_set(record, "EV", settings->event);
    record_set(record, "PC", settings->site);
    snprintf(value.text, sizeof value.text, "%d", played->id.round);
    record_set(record, ROUND, value.text);
    if (settings->shards > 1)
        record_set(record, SHARD, shard_value(settings).text);
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const TimeUsed *used = &played->used[colour];
        snprintf(value.text, sizeof value.text, "%s/%" PRIu64, seconds_text(used->time).text,
                 used->turns);
        record_set(record, TIMES_USED[colour], value.text);
    }
    record_set(record, CONFIG, config);
    note_turns(record, notes);
    return true;
}

const char *game_record_config(const Record *record) {
    return record_get(record, CONFIG);
}

static const char *property(const Node *node, const char *name) {
    const char *value = node_get(node, name);
    return value ? value : "";
}

/* SECONDS/TURNS. */
static bool read_time_used(const char *text, TimeUsed *used) {
    const char *slash = strchr(text, '/');
    Value seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.*s", (int)strcspn(text, "/"), text);
    return slash && parse_seconds(seconds.text, &used->time) &&
           parse_unsigned(slash + 1, &used->turns) && used->turns <= MAX_TURNS;
}

int game_record_rating(const Record *record, Colour colour) {
    int rating = 0;
    for (const Node *turn = node_next(record->root); turn; turn = node_next(turn)) {
        if (turn->colour != colour || !node_get(turn, TURN_TIME))
            continue;
        int64_t given = game_record_note(turn).info.values[INFO_RATING];
        if (given < MIN_RATING || given > MAX_RATING || (rating && given != rating))
            return 0;
        rating = (int)given;
    }
    return rating;
}

bool game_record_read(const Record *record, const Settings *settings, GameResult *played,
                      Error *error) {
    const Node *root = record->root;
    GameId *id = &played->id;
    if (!parse_count(property(root, ROUND), 1, MAX_GAMES, &id->round, NULL))
        return fail(error, "it has no round in " ROUND "[]");
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        id->engines[colour] = settings_find_engine(settings, property(root, NAMES[colour]));
        if (id->engines[colour] < 0)
            return fail(error,
                        "%s[%s] is not, byte for byte, the name of an engine in " CONFIG "[]",
                        NAMES[colour], property(root, NAMES[colour]));
        if (!read_time_used(property(root, TIMES_USED[colour]), &played->used[colour]))
            return fail(error, "it has no SECONDS/TURNS in %s[]", TIMES_USED[colour]);
        played->ratings[colour] = game_record_rating(record, colour);
    }
    if (!schedule_has(settings, id))
        return fail(error, "its match has no game of \"%s\" against \"%s\" in round %d",
                    property(root, NAMES[WHITE]), property(root, NAMES[BLACK]), id->round);
    return (record_result(record, &played->result) &&
            played->result.reason <= REASON_ADJUDICATION) ||
           fail(error, "it has no result");
}

bool game_record_check_share(const Record *record, const Settings *settings, int round,
                             Error *error) {
    const char *shard = record_get(record, SHARD) ? record_get(record, SHARD) : "1/1";
    if (!schedule_in_shard(settings, round) ||
        (settings->shards > 1 && strcmp(shard, shard_value(settings).text) != 0))
        return fail(error, "different settings: it was played by -shard %s, not %s", shard,
                    shard_value(settings).text);
    return round <= settings->rounds ||
           fail(error, "different settings: it is of round %d, beyond -rounds %d", round,
                settings->rounds);
}

TurnNote game_record_note(const Node *turn) {
    TurnNote note = {.info = search_info_parse(property(turn, SEARCH_INFO))};
    note.chosen = parse_seconds(property(turn, TURN_TIME), &note.time);
    return note;
}
