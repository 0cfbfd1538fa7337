#include "match/ledger.h"

#include "base/number.h"
#include "match/padded.h"
#include "match/seconds.h"
#include "match/terms.h"
#include "record/sgf.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define ROUND "RO"
#define SHARD "SH"
#define TERMS "MS"

static const char *const NAMES[COLOURS] = {"PW", "PB"};
static const char *const EFFORTS[COLOURS] = {"UW", "UB"};

typedef struct {
    char text[64];
} Value;

bool ledger_settle(Ledger *ledger, Error *error) {
    if (ledger->standings.settings)
        return true;
    Settings *settings = &ledger->settings;
    if (!settings->has_seed)
        settings->seed = random_fresh_seed() % 1000000000; /* short enough to type again */
    Digest digest = openings_digest(&ledger->openings);
    terms_write(settings, ledger->openings.count ? digest.text : settings->openings,
                &ledger->terms);
    return standings_init(&ledger->standings, settings, error) &&
           (!ledger->terms.failed || fail(error, "out of memory"));
}

void ledger_destroy(Ledger *ledger) {
    standings_destroy(&ledger->standings);
    settings_destroy(&ledger->settings);
    openings_destroy(&ledger->openings);
    buffer_destroy(&ledger->terms);
    words_destroy(&ledger->stored_flags);
}

static Value shard_value(const Settings *settings) {
    Value value;
    snprintf(value.text, sizeof value.text, "%d/%d", settings->shard, settings->shards);
    return value;
}

static void note_date(Record *record) {
    time_t now = time(NULL);
    struct tm parts;
    Value date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&now, &parts));
    record_set(record, "DT", date.text);
}

void ledger_write(const Ledger *ledger, const Entry *entry, const Game *game, const char *comment,
                  Buffer *out) {
    const Settings *settings = &ledger->settings;
    Record record = {.game = *game};
    Value value;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        record_set(&record, NAMES[colour], settings->engines[entry->fixture.engines[colour]].name);
    record_set_result(&record, entry->result);
    record_set(&record, "C", comment);
    note_date(&record);
    snprintf(value.text, sizeof value.text, "%d", entry->fixture.round);
    record_set(&record, ROUND, value.text);
    if (settings->shards > 1)
        record_set(&record, SHARD, shard_value(settings).text);
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const Effort *effort = &entry->efforts[colour];
        snprintf(value.text, sizeof value.text, "%s/%" PRIu64, seconds_text(effort->time).text,
                 effort->turns);
        record_set(&record, EFFORTS[colour], value.text);
    }
    record_set(&record, TERMS, buffer_text(&ledger->terms));
    sgf_write(&record, out);
    buffer_add_char(out, '\n');
    record_destroy(&record);
}

static const char *property(const Record *record, const char *name) {
    const char *value = record_get(record, name);
    return value ? value : "";
}

static int engine_named(const Settings *settings, const char *name) {
    int engine = settings->engine_count - 1;
    while (engine >= 0 && strcmp(settings->engines[engine].name, name) != 0)
        engine--;
    return engine;
}

/* SECONDS/TURNS. */
static bool read_effort(const char *text, Effort *effort) {
    const char *slash = strchr(text, '/');
    Value seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.*s", (int)strcspn(text, "/"), text);
    return slash && parse_seconds(seconds.text, &effort->time) &&
           parse_unsigned(slash + 1, &effort->turns) && effort->turns <= MAX_TURNS;
}

static bool read_entry(const Settings *settings, const Record *record, Entry *entry, Error *error) {
    int64_t round = 0;
    if (!parse_integer(property(record, ROUND), 1, MAX_GAMES, &round))
        return fail(error, "it has no round in " ROUND "[]");
    entry->fixture.round = (int)round;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        entry->fixture.engines[colour] = engine_named(settings, property(record, NAMES[colour]));
        if (entry->fixture.engines[colour] < 0)
            return fail(error, "%s[%s] is not, byte for byte, the name of an engine in " TERMS "[]",
                        NAMES[colour], property(record, NAMES[colour]));
        if (!read_effort(property(record, EFFORTS[colour]), &entry->efforts[colour]))
            return fail(error, "it has no SECONDS/TURNS in %s[]", EFFORTS[colour]);
    }
    if (!schedule_find(settings, &entry->fixture))
        return fail(error, "its match has no game of \"%s\" against \"%s\" in round %d",
                    property(record, NAMES[WHITE]), property(record, NAMES[BLACK]), (int)round);
    return record_result(record, &entry->result) || fail(error, "it has no result");
}

/* The first record supplies what the command line leaves open: everything, or the seed. */
static bool adopt_terms(Ledger *ledger, const char *terms, Error *error) {
    Settings *settings = &ledger->settings;
    if (!settings->engine_count)
        return terms_read(terms, &ledger->stored_flags, settings, error);
    Settings stored;
    bool ok = terms_read(terms, &ledger->stored_flags, &stored, error);
    if (!settings->has_seed)
        settings->seed = stored.seed;
    settings->has_seed = true;
    settings_destroy(&stored);
    return ok;
}

static bool check_share(const Settings *settings, const Record *record, int round, Error *error) {
    const char *shard = record_get(record, SHARD) ? record_get(record, SHARD) : "1/1";
    if (!schedule_in_shard(settings, round) ||
        (settings->shards > 1 && strcmp(shard, shard_value(settings).text) != 0))
        return fail(error, "different settings: it was played by -shard %s, not %s", shard,
                    shard_value(settings).text);
    return round <= settings->rounds ||
           fail(error, "different settings: it is of round %d, beyond -rounds %d", round,
                settings->rounds);
}

static bool enter(Ledger *ledger, const Record *record, bool resuming, Error *error) {
    const char *terms = record_get(record, TERMS);
    if (!terms)
        return fail(error, "it was not played by tzaar-match: it has no settings in " TERMS "[]");
    if (!ledger->standings.settings &&
        (!adopt_terms(ledger, terms, error) || !ledger_settle(ledger, error)))
        return false;
    Entry entry = {0};
    if (!terms_agree(terms, buffer_text(&ledger->terms), error) ||
        !read_entry(&ledger->settings, record, &entry, error) ||
        (resuming && !check_share(&ledger->settings, record, entry.fixture.round, error)))
        return false;
    if (!standings_has(&ledger->standings, entry.fixture.number))
        return standings_add(&ledger->standings, &entry, &record->game, error);
    ledger->duplicates++;
    return true;
}

static bool enter_all(Ledger *ledger, RecordReader *reader, bool resuming, Tail *tail,
                      Error *error) {
    Record record = {0};
    ReadStatus status = READ_GAME;
    while (status == READ_GAME) {
        status = reader_next(reader, &record, error);
        *tail = (Tail){status == READ_TORN, reader_place(reader)};
        if (status == READ_GAME && !enter(ledger, &record, resuming, error)) {
            reader_blame(reader, error);
            status = READ_BAD;
        }
    }
    record_destroy(&record);
    return status != READ_BAD;
}

bool ledger_read(Ledger *ledger, const char *path, bool resuming, Tail *tail, Error *error) {
    PaddedFile padded;
    bool is_padded = padded_open(&padded, path);
    RecordReader *reader = is_padded ? reader_open_bytes(path, padded.text, padded.length, error)
                                     : reader_open(path, error);
    bool ok = reader && enter_all(ledger, reader, resuming, tail, error);
    if (ok && is_padded && !tail->torn)
        *tail = (Tail){true, {.line = padded_last_line(&padded), .offset = padded.length}};
    reader_close(reader);
    padded_close(&padded);
    return ok;
}
