#include "programs/train/settings.h"

#include "base/number.h"
#include "io/command_line.h"
#include "search/levels.h"
#include "train/spsa.h"

#include <string.h>

enum { HASH_MIB = 16, MOST_GAMES = 1000000000 };

static bool read_amount(const Flag *flag, const char *value, Error *error) {
    double *amount = flag->target;
    return (parse_real(value, amount) && *amount >= 0 && *amount <= 1000) ||
           fail(error, "expected a number from 0 to 1000, not \"%.64s\"", value);
}

static bool read_placing(const Flag *flag, const char *value, Error *error) {
    (void)flag;
    return strcmp(value, "random") == 0 || fail(error, "expected random, not \"%.64s\"", value);
}

static bool read_level(const Flag *flag, const char *value, Error *error) {
    int64_t level = 0;
    if (!parse_integer(value, 1, MAX_LEVEL, &level))
        return fail(error, "expected a level from 1 to %d, not \"%.64s\"", MAX_LEVEL, value);
    *(int *)flag->target = level_rating((int)level);
    return true;
}

static bool read_start(const Flag *flag, const char *value, Error *error) {
    *(Start *)flag->target = START_MIXED;
    return strcmp(value, "mixed") == 0 || start_parse(value, flag->target) ||
           fail(error, "expected mixed, " START_NAMES ", not \"%.64s\"", value);
}

#define PLAYER_FLAGS(prefix, player)                                                               \
    {prefix "network", .text = &(player).network}, {prefix "tuning", .text = &(player).tuning},    \
        {prefix "nodes", .number = &(player).nodes},                                               \
        {prefix "micros", .count = &(player).micros, .most = MAX_SECONDS},                         \
        {prefix "clock", .count = &(player).clock, .most = MAX_SECONDS},                           \
        {prefix "level", .read = read_level, .target = &(player).rating},                          \
        {prefix "rating", .count = &(player).rating, .least = MIN_RATING, .most = MAX_RATING}, {   \
        prefix "placing", .given = &(player).places_at_random, .read = read_placing                \
    }

bool train_settings_parse(TrainSettings *settings, int argc, char **argv, Error *error) {
    *settings = (TrainSettings){
        .players = {{.network = "builtin", .tuning = "", .nodes = 3000, .start = START_RANDOM}},
        .seed = random_fresh_seed(),
        .epochs = 3,
        .rate = 0.003,
        .decay = 0.02};
    int games = 1000;
    const Flag flags[] = {PLAYER_FLAGS("", settings->players[0]),
                          PLAYER_FLAGS("rival-", settings->players[1]),
                          {"start", .read = read_start, .target = &settings->players[0].start},
                          {"games", .count = &games, .least = 1, .most = MOST_GAMES},
                          {"stacks", .count = &settings->stacks, .least = 20, .most = 58},
                          {"threads", .count = &settings->threads, .least = 1, .most = 64},
                          {"seed", .number = &settings->seed},
                          {"epochs", .read = read_amount, .target = &settings->epochs},
                          {"rate", .read = read_amount, .target = &settings->rate},
                          {"decay", .read = read_amount, .target = &settings->decay},
                          {"gain", .read = read_amount, .target = &settings->gain},
                          {0}};
    CommandFlags line = {flags, .takes_words = true};
    if (!command_line_read(&line, argc, argv, error))
        return false;
    /* The rival is the first player, with its own flags read over that. */
    settings->players[1] = settings->players[0];
    settings->games = (uint64_t)games;
    settings->files = line.words;
    settings->file_count = line.word_count;
    return command_line_read(&line, argc, argv, error);
}

bool duellist_init(Duellist *duellist, Equipment *equipment, const PlayerFlags *flags,
                   Error *error) {
    *equipment = (Equipment){0};
    *duellist = (Duellist){.request = {.nodes = flags->micros || flags->clock ? 0 : flags->nodes,
                                       .budget = budget_fixed(flags->micros),
                                       .rating = flags->rating,
                                       .parameters = &equipment->parameters},
                           .start = flags->start,
                           .places_at_random = flags->places_at_random,
                           .clock = flags->clock};
    if (!flags->micros && !flags->nodes && !flags->clock)
        return fail(error, "a turn needs a limit of nodes or of time");
    Evaluation *evaluation = &duellist->request.evaluation;
    evaluation->handwritten = strcmp(flags->network, "none") == 0;
    if (!evaluation->handwritten && strcmp(flags->network, "builtin") != 0) {
        evaluation->network = equipment->loaded = network_load(flags->network, error);
        if (!equipment->loaded)
            return false;
    }
    equipment->parameters = default_parameters();
    if (!tuning_parse(flags->tuning, &equipment->parameters, error))
        return false;
    duellist->searcher = searcher_create(1, HASH_MIB, error);
    return duellist->searcher != NULL;
}

void duellist_destroy(Duellist *duellist, Equipment *equipment) {
    searcher_destroy(duellist->searcher);
    network_destroy(equipment->loaded);
}
