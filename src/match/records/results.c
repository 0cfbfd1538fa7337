#include "match/records/results.h"

#include "base/number.h"
#include "match/records/config.h"
#include "record/sgf.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define ROUND "RO"
#define SHARD "SH"
#define CONFIG "MS"

static const char *const NAMES[COLOURS] = {"PW", "PB"};
static const char *const TIMES_USED[COLOURS] = {"UW", "UB"};

typedef struct {
    char text[64];
} Value;

bool results_begin(Results *results, Error *error) {
    if (results->standings.settings)
        return true;
    Settings *settings = results->settings;
    if (!settings->has_seed && !results->config.length)
        settings->seed = random_fresh_seed() % 1000000000; /* short enough to type again */
    if (!results->config.length)
        config_write(settings, &results->openings, &results->config);
    return standings_init(&results->standings, settings, error) &&
           (!results->config.failed || fail(error, "out of memory"));
}

void results_destroy(Results *results) {
    standings_destroy(&results->standings);
    openings_destroy(&results->openings);
    buffer_destroy(&results->config);
    words_destroy(&results->stored_flags);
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

void results_write(const Results *results, const GameResult *played, const Game *game,
                   const char *comment, Buffer *out) {
    const Settings *settings = results->settings;
    Record record = {.game = *game};
    Value value;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        record_set(&record, NAMES[colour], settings->engines[played->id.engines[colour]].name);
    record_set_result(&record, played->result);
    record_set(&record, "C", comment);
    note_date(&record);
    snprintf(value.text, sizeof value.text, "%d", played->id.round);
    record_set(&record, ROUND, value.text);
    if (settings->shards > 1)
        record_set(&record, SHARD, shard_value(settings).text);
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        const TimeUsed *used = &played->used[colour];
        snprintf(value.text, sizeof value.text, "%s/%" PRIu64, seconds_text(used->time).text,
                 used->turns);
        record_set(&record, TIMES_USED[colour], value.text);
    }
    record_set(&record, CONFIG, buffer_text(&results->config));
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
static bool read_time_used(const char *text, TimeUsed *used) {
    const char *slash = strchr(text, '/');
    Value seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.*s", (int)strcspn(text, "/"), text);
    return slash && parse_seconds(seconds.text, &used->time) &&
           parse_unsigned(slash + 1, &used->turns) && used->turns <= MAX_TURNS;
}

static bool read_result(const Settings *settings, const Record *record, GameResult *played,
                        Error *error) {
    int64_t round = 0;
    if (!parse_integer(property(record, ROUND), 1, MAX_GAMES, &round))
        return fail(error, "it has no round in " ROUND "[]");
    played->id.round = (int)round;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        played->id.engines[colour] = engine_named(settings, property(record, NAMES[colour]));
        if (played->id.engines[colour] < 0)
            return fail(error,
                        "%s[%s] is not, byte for byte, the name of an engine in " CONFIG "[]",
                        NAMES[colour], property(record, NAMES[colour]));
        if (!read_time_used(property(record, TIMES_USED[colour]), &played->used[colour]))
            return fail(error, "it has no SECONDS/TURNS in %s[]", TIMES_USED[colour]);
    }
    if (!schedule_find(settings, &played->id))
        return fail(error, "its match has no game of \"%s\" against \"%s\" in round %d",
                    property(record, NAMES[WHITE]), property(record, NAMES[BLACK]), (int)round);
    return record_result(record, &played->result) || fail(error, "it has no result");
}

/* The first record supplies what the command line leaves open: everything, or the seed. */
static bool adopt_config(Results *results, const char *config, Error *error) {
    Settings *settings = results->settings;
    if (!settings->engine_count) {
        buffer_add(&results->config, config);
        return config_read(config, &results->stored_flags, settings, error);
    }
    Settings stored;
    bool ok = config_read(config, &results->stored_flags, &stored, error);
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

static bool enter(Results *results, const Record *record, bool resuming, Error *error) {
    const char *config = record_get(record, CONFIG);
    if (!config)
        return fail(error, "it was not played by tzaar-match: it has no settings in " CONFIG "[]");
    if (!results->standings.settings &&
        (!adopt_config(results, config, error) || !results_begin(results, error)))
        return false;
    GameResult played = {0};
    if (!config_agree(config, buffer_text(&results->config), error) ||
        !read_result(results->settings, record, &played, error) ||
        (resuming && !check_share(results->settings, record, played.id.round, error)))
        return false;
    if (!standings_has(&results->standings, played.id.number))
        return standings_add(&results->standings, &played, &record->game, error);
    results->duplicates++;
    return true;
}

static bool enter_all(Results *results, RecordReader *reader, bool resuming, Tail *tail,
                      Error *error) {
    Record record = {0};
    ReadStatus status = READ_GAME;
    while (status == READ_GAME) {
        status = reader_next(reader, &record, error);
        *tail = (Tail){status == READ_TORN, reader_place(reader)};
        if (status == READ_GAME && !enter(results, &record, resuming, error)) {
            reader_blame(reader, error);
            status = READ_BAD;
        }
    }
    record_destroy(&record);
    return status != READ_BAD;
}

/* A file ends in zeros if the power fails after its new size has reached the disk, but before its
 * last lines have. This maps such a file, and gives null for any other. */
static char *map_padded(const char *path, size_t *size) {
    struct stat status;
    int file = !stat(path, &status) && S_ISREG(status.st_mode) ? open(path, O_RDONLY) : -1;
    if (file < 0)
        return NULL;
    *size = (size_t)status.st_size;
    char *text = mmap(NULL, *size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (text == MAP_FAILED)
        return NULL;
    size_t length = *size;
    while (length && !text[length - 1])
        length--;
    if (length < *size && !memchr(text, '\0', length)) /* UTF-16 has more zeros */
        return text;
    munmap(text, *size);
    return NULL;
}

bool results_read(Results *results, const char *path, bool resuming, Tail *tail, Error *error) {
    size_t size = 0;
    char *padded = map_padded(path, &size);
    RecordReader *reader =
        padded ? reader_open_bytes(path, padded, strlen(padded), error) : reader_open(path, error);
    bool ok = reader && enter_all(results, reader, resuming, tail, error);
    if (ok && padded && !tail->torn) {
        *tail = (Tail){true, {.line = 1, .offset = strlen(padded)}};
        for (const char *byte = padded; *byte; byte++)
            tail->place.line += *byte == '\n';
    }
    reader_close(reader);
    if (padded)
        munmap(padded, size);
    return ok;
}
