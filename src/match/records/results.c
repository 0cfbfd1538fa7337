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
    results->winners = calloc(MAX_ENGINES, sizeof *results->winners);
    bool ok = standings_init(&results->standings, error);
    results->standings.pooled = kind == RESULTS_OF_POOL;
    return ok && (results->winners || fail(error, "out of memory"));
}

void results_destroy(Results *results) {
    for (int cell = 0; results->winners && cell < MAX_ENGINES * MAX_ENGINES; cell++)
        if (results->winners[cell / MAX_ENGINES][cell % MAX_ENGINES].data)
            buffer_destroy(&results->winners[cell / MAX_ENGINES][cell % MAX_ENGINES]);
    free(results->winners);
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

/* COLOURS if the game has not been played. */
static Colour winner_of(const Results *results, int white, int black, int round) {
    const Buffer *rounds = &results->winners[white][black];
    return (size_t)round <= rounds->length && rounds->data[round - 1]
               ? (Colour)(rounds->data[round - 1] - 1)
               : COLOURS;
}

bool results_have(const Results *results, const GameId *id) {
    return winner_of(results, id->engines[WHITE], id->engines[BLACK], id->round) != COLOURS;
}

bool results_add(Results *results, const GameResult *played, const Record *record, Error *error) {
    static const char unplayed[256];
    const GameId *id = &played->id;
    Buffer *rounds = &results->winners[id->engines[WHITE]][id->engines[BLACK]];
    while (rounds->length < (size_t)id->round && !rounds->failed)
        buffer_append(rounds, unplayed, sizeof unplayed);
    if (rounds->failed)
        return fail(error, "out of memory");
    rounds->data[id->round - 1] = (char)(1 + played->result.winner);
    standings_add(&results->standings, played, &record->game,
                  winner_of(results, id->engines[BLACK], id->engines[WHITE], id->round));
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

static bool enter(Results *results, const Record *record, Error *error) {
    const char *config = game_record_config(record);
    Standings *standings = &results->standings;
    GameResult played = {0};
    if (!take_config(results, config, error) ||
        !game_record_read(record, &results->stored, &played, error) ||
        (results->kind == RESULTS_OF_MATCH &&
         !game_record_check_share(record, results->settings, played.id.round, error)))
        return false;
    const GameId stored = played.id;
    int most = results->kind == RESULTS_OF_POOL ? MAX_RATED : MAX_ENGINES;
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        int engine =
            standings_engine(standings, results->stored.engines[stored.engines[colour]].name);
        if (engine < 0 || engine >= most)
            return fail(error, "a report holds at most %d engines", most);
        played.id.engines[colour] = engine;
    }
    bool duplicate = false;
    if (results->kind == RESULTS_OF_POOL) {
        if (!rating_pool_add(&results->pool, standings, config, stored.engines, &played,
                             &record->game, &duplicate, error))
            return false;
        if (!duplicate)
            match_page_add(&results->page, standings, &played, record);
    } else if (!(duplicate = results_have(results, &played.id))) {
        return results_add(results, &played, record, error);
    }
    results->duplicates += duplicate;
    return true;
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
