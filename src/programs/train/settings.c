#include "programs/train/settings.h"

#include "base/number.h"
#include "train/spsa.h"

#include <string.h>

enum { HASH_MIB = 4, MOST_GAMES = 1000000000 };

#define RIVAL "--rival-"

static bool read_player_flag(PlayerFlags *player, const char *name, const char *value) {
    if (strcmp(name, "network") == 0)
        player->network = value;
    else if (strcmp(name, "tuning") == 0)
        player->tuning = value;
    else if (strcmp(name, "placing") == 0 && strcmp(value, "random") == 0)
        player->places_at_random = true;
    else
        return (strcmp(name, "nodes") == 0 && parse_unsigned(value, &player->nodes)) ||
               (strcmp(name, "micros") == 0 && parse_unsigned(value, &player->micros) &&
                player->micros <= MAX_SECONDS) ||
               (strcmp(name, "level") == 0 && parse_unsigned(value, &player->level) &&
                player->level <= MAX_LEVEL);
    return true;
}

static bool read_amount(const char *text, double *amount) {
    return parse_real(text, amount) && *amount >= 0 && *amount <= 1000;
}

static bool read_flag(TrainSettings *settings, const char *name, const char *value) {
    return read_player_flag(&settings->players[0], name, value) ||
           (strcmp(name, "games") == 0 && parse_unsigned(value, &settings->games) &&
            settings->games > 0 && settings->games <= MOST_GAMES) ||
           (strcmp(name, "seed") == 0 && parse_unsigned(value, &settings->seed)) ||
           (strcmp(name, "epochs") == 0 && read_amount(value, &settings->epochs)) ||
           (strcmp(name, "rate") == 0 && read_amount(value, &settings->rate)) ||
           (strcmp(name, "decay") == 0 && read_amount(value, &settings->decay)) ||
           (strcmp(name, "gain") == 0 && read_amount(value, &settings->gain));
}

static bool is_rivals(const char *flag) {
    return strncmp(flag, RIVAL, strlen(RIVAL)) == 0;
}

bool train_settings_parse(TrainSettings *settings, int argc, char **argv, Error *error) {
    *settings = (TrainSettings){.players = {{.network = "builtin", .tuning = "", .nodes = 3000}},
                                .games = 1000,
                                .seed = random_fresh_seed(),
                                .epochs = 3,
                                .rate = 0.003,
                                .decay = 0.02};
    int end = 1;
    for (; end < argc && strncmp(argv[end], "--", 2) == 0; end += 2) {
        if (end + 1 == argc)
            return fail(error, "%s needs a value", argv[end]);
        if (!is_rivals(argv[end]) && !read_flag(settings, argv[end] + 2, argv[end + 1]))
            return fail(error, "unknown flag or bad value: %s %s", argv[end], argv[end + 1]);
    }
    settings->players[1] = settings->players[0];
    for (int i = 1; i < end; i += 2)
        if (is_rivals(argv[i]) &&
            !read_player_flag(&settings->players[1], argv[i] + strlen(RIVAL), argv[i + 1]))
            return fail(error, "unknown flag or bad value: %s %s", argv[i], argv[i + 1]);
    settings->files = argv + end;
    settings->file_count = argc - end;
    return true;
}

bool duellist_init(Duellist *duellist, Equipment *equipment, const PlayerFlags *flags,
                   Error *error) {
    *equipment = (Equipment){0};
    *duellist = (Duellist){.request = {.nodes = flags->micros ? 0 : flags->nodes,
                                       .budget = budget_fixed((Micros)flags->micros),
                                       .level = (int)flags->level,
                                       .path = cpu_fastest_path(),
                                       .tuning = &equipment->tuning},
                           .places_at_random = flags->places_at_random};
    if (!flags->micros && !flags->nodes)
        return fail(error, "a turn needs a limit of nodes or of time");
    if (strcmp(flags->network, "builtin") == 0) {
        duellist->request.network = network_builtin();
    } else if (strcmp(flags->network, "none") != 0) {
        duellist->request.network = equipment->loaded = network_load(flags->network, error);
        if (!equipment->loaded)
            return false;
    }
    equipment->tuning = tuning_for(duellist->request.network);
    if (!tuning_parse(flags->tuning, &equipment->tuning, error))
        return false;
    duellist->searcher = searcher_create(1, HASH_MIB, error);
    return duellist->searcher != NULL;
}

void duellist_destroy(Duellist *duellist, Equipment *equipment) {
    searcher_destroy(duellist->searcher);
    network_destroy(equipment->loaded);
}
