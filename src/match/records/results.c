#include "match/records/results.h"

#include "match/records/config.h"
#include "match/records/game_record.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool results_init(Results *results, ResultsKind kind, Settings *settings, Error *error) {
    *results = (Results){kind, settings, .page.path = settings->html_path};
    bool ok = standings_init(&results->standings, error);
    results->standings.pooled = kind == RESULTS_OF_POOL;
    return ok;
}

void results_destroy(Results *results) {
    key_map_destroy(&results->games);
    match_page_destroy(&results->page);
    standings_destroy(&results->standings);
    openings_destroy(&results->openings);
    rating_pool_destroy(&results->pool);
    buffer_destroy(&results->config);
    buffer_destroy(&results->stored_config);
    words_destroy(&results->stored_words);
    settings_destroy(&results->stored);
}

bool results_begin(Results *results, Error *error) {
    Settings *settings = results->settings;
    if (results->config.length)
        return true;
    if (!settings->has_seed)
        settings->seed = settings_fresh_seed();
    config_write(settings, &results->openings, &results->config);
    standings_expect(&results->standings, settings);
    return !results->config.failed || fail(error, "out of memory");
}

static uint64_t slot_of(const GameId *id, Colour first) {
    int seating = id->engines[first] * MAX_ENGINES + id->engines[opponent(first)];
    return key_combine((uint64_t)id->round, (uint64_t)seating);
}

bool results_have(const Results *results, const GameId *id) {
    return key_map_get(&results->games, slot_of(id, WHITE));
}

bool results_add(Results *results, const GameResult *played, const Record *record, Error *error) {
    const Settings *match =
        results->kind == RESULTS_OF_MATCH ? results->settings : &results->stored;
    uint64_t key = game_key(played, &record->game, match->plies);
    uint64_t other_key = key_map_get(&results->games, slot_of(&played->id, BLACK));
    if (!key_map_put(&results->games, slot_of(&played->id, WHITE), key, error) ||
        !standings_add(&results->standings, played, key, other_key, error))
        return false;
    match_page_add(&results->page, &results->standings, played, record);
    return true;
}

/* The seed may be left to the file. */
static bool admit_to_match(Results *results, const char *config, Error *error) {
    if (config_has_first_book(config))
        return fail(error, "it was played from the first edition of the balanced book, which is "
                           "gone; \"tzaar-match report\" still reads it");
    if (!results->settings->has_seed)
        results->settings->seed = results->stored.seed;
    results->settings->has_seed = true;
    return results_begin(results, error) &&
           config_covers(buffer_text(&results->config), config, error);
}

/* The match is that of the record with the most engines. */
static bool admit_to_report(Results *results, const char *config, Error *error) {
    const char *known = buffer_text(&results->config);
    if (*known && config_covers(known, config, error))
        return true;
    if (*known && !config_covers(config, known, NULL)) {
        Error cause = *error;
        return fail(error, "%s (report -pool rates different matches together)", cause.text);
    }
    buffer_clear(&results->config);
    buffer_add(&results->config, config);
    standings_expect(&results->standings, &results->stored);
    return true;
}

static bool take_config(Results *results, const char *config, Error *error) {
    if (!config)
        return fail(error, "it was not played by tzaar-match: it has no settings in MS[]");
    if (*config && !strcmp(config, buffer_text(&results->stored_config)))
        return true;
    buffer_clear(&results->stored_config);
    buffer_add(&results->stored_config, config);
    words_destroy(&results->stored_words);
    settings_destroy(&results->stored);
    if (!config_read(config, &results->stored_words, &results->stored, error))
        return false;
    if (results->kind == RESULTS_OF_MATCH)
        return admit_to_match(results, config, error);
    return results->kind == RESULTS_OF_POOL || admit_to_report(results, config, error);
}

static bool enter_in_pool(Results *results, GameResult *played, Record *record, Error *error) {
    Standings *standings = &results->standings;
    bool duplicate = false;
    if (!rating_pool_add(&results->pool, standings, buffer_text(&results->stored_config),
                         &results->stored, played, &record->game, &duplicate, error))
        return false;
    results->duplicates += duplicate;
    if (duplicate)
        return true;
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        game_record_name(record, colour, standings->engines[played->id.engines[colour]].name);
    match_page_add(&results->page, standings, played, record);
    return true;
}

static bool enter_in_match(Results *results, GameResult *played, const Record *record,
                           Error *error) {
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        int *engine = &played->id.engines[colour];
        *engine = standings_engine(&results->standings, results->stored.engines[*engine].name);
        if (*engine < 0 || *engine >= MAX_ENGINES)
            return fail(error, "a report holds at most %d engines", MAX_ENGINES);
    }
    bool duplicate = results_have(results, &played->id);
    results->duplicates += duplicate;
    return duplicate || results_add(results, played, record, error);
}

static bool enter(Results *results, Record *record, Error *error) {
    GameResult played = {0};
    if (!take_config(results, game_record_config(record), error) ||
        !game_record_read(record, &results->stored, &played, error) ||
        (results->kind == RESULTS_OF_MATCH &&
         !game_record_check_share(record, results->settings, played.id.round, error)))
        return false;
    return results->kind == RESULTS_OF_POOL ? enter_in_pool(results, &played, record, error)
                                            : enter_in_match(results, &played, record, error);
}

static bool enter_all(Results *results, RecordReader *reader, Tail *tail, Error *error) {
    Record record = {0};
    ReadStatus status = READ_GAME;
    while (status == READ_GAME) {
        status = reader_next(reader, &record, error);
        *tail = (Tail){status == READ_TORN, reader_place(reader)};
        if (status == READ_GAME && !enter(results, &record, error)) {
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

bool results_read(Results *results, const char *path, Tail *tail, Error *error) {
    size_t size = 0;
    char *padded = map_padded(path, &size);
    RecordReader *reader =
        padded ? reader_open_bytes(path, padded, strlen(padded), error) : reader_open(path, error);
    bool ok = reader && enter_all(results, reader, tail, error);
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

bool results_find_engine(Settings *settings, EngineSettings *engine) {
    Results stored;
    Tail tail;
    Error unused; /* whatever is wrong with the file is told when it is resumed */
    bool found = false;
    if (results_init(&stored, RESULTS_OF_FILES, settings, &unused) &&
        results_read(&stored, settings->sgf_path, &tail, &unused)) {
        EngineSettings named = *engine;
        for (int index = 0; !found && index < stored.standings.engine_count; index++) {
            const char *name = stored.standings.engines[index].name;
            if (!engine->name[0] && settings_find_engine(settings, name) < 0)
                snprintf(named.name, NAME_SIZE, "%.*s", NAME_SIZE - 1, name);
            found = config_has_engine(buffer_text(&stored.config), &named);
        }
        if (found)
            *engine = named;
    }
    results_destroy(&stored);
    return found;
}
