/* tzaar-train: the steps of training, which scripts/train strings together. */
#include "base/status.h"
#include "eval/weights.h"
#include "programs/train/settings.h"
#include "rating/statistics.h"
#include "record/save.h"
#include "train/chances.h"
#include "train/fit.h"
#include "train/ladder.h"
#include "train/pattern_fit.h"
#include "train/selfplay.h"
#include "train/spsa.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>

enum { STATUS_NOT_BETTER = 3 };

static const char usage[] =
    "usage: tzaar-train play [FLAGS] SAMPLES       append self-play games to a file\n"
    "       tzaar-train fit [FLAGS] NEW SAMPLES... train a network, starting from --network\n"
    "       tzaar-train patterns SAMPLES...        print a new "
    "src/search/placing/pattern_weights.c\n"
    "       tzaar-train duel [FLAGS]               match against a rival; exit 3 unless better\n"
    "       tzaar-train tune [FLAGS]               tune the search's constants (SPSA)\n"
    "       tzaar-train scale [FLAGS] NEW          measure the ratings of weak play, and save the\n"
    "                                              network with them\n"
    "       tzaar-train calibrate [FLAGS] [NEW]    compare winrate with results; or fit it, and "
    "save\n"
    "       tzaar-train practical [FLAGS] [NEW]    compare the practical chance with playouts at\n"
    "                                              --level or --rating; or fit it, and save\n"
    "\n"
    "  --network FILE   or builtin (the default), or none: the hand-written evaluation\n"
    "  --nodes N        per turn (3000)\n"
    "  --micros N       microseconds per turn, in place of nodes\n"
    "  --clock N        in a duel, microseconds per game, and a hundredth more each turn\n"
    "  --level N        play at a weaker level, in place of nodes\n"
    "  --rating N       or at a rating\n"
    "  --tuning LIST    NAME=VALUE,... from src/search/parameters.h\n"
    "  --placing random duel from the tournament start, and place without thought\n"
    "  --rival-FLAG X   one of the eight above, where the rival differs\n"
    "  --start START    of a duel: random (the default), balanced, mixed (half of each),\n"
    "                   fixed or tournament\n"
    "  --games N        (1000)\n"
    "  --stacks N       duel, tune or scale from even positions with N stacks, from 20 to 58\n"
    "  --gain ELO       end a duel early, by a sequential test of 0 against this\n"
    "  --seed N         (a fresh one)\n"
    "  --epochs X       passes over the samples (3)\n"
    "  --rate X         the highest learning rate (0.003)\n"
    "  --decay X        weight decay (0.02)\n"
    "  --threads N      for fitting, from 1 to 64 (1)\n";

typedef struct {
    TrainSettings settings;
    Duellist duellists[2];
    Equipment equipment[2];
    Error error;
} Run;

static int failed_on_file(Run *run, const char *path) {
    fail(&run->error, "%s: %s", path, strerror(errno));
    return STATUS_FAILED;
}

static int play(Run *run) {
    const char *path = run->settings.files[0];
    Destination samples = {.path = path, .content = CONTENT_SAMPLES, .only_its_like = true};
    if (!may_replace(&samples, &run->error))
        return STATUS_FAILED;
    FILE *file = fopen(path, "abe");
    if (!file)
        return failed_on_file(run, path);
    Random random = {random_mix(run->settings.seed)};
    uint64_t games = run->settings.games;
    bool written = true;
    SampleSet set = {0};
    for (uint64_t game = 1; game <= games && written; game++) {
        set.count = 0;
        selfplay_game(run->duellists->searcher, &run->duellists->request, &random, &set);
        written = !set.failed &&
                  fwrite(set.samples, sizeof *set.samples, set.count, file) == set.count &&
                  fflush(file) == 0;
        if (game * 5 % games < 5)
            printf("play: %" PRIu64 " of %" PRIu64 " games\n", game, games);
    }
    sample_set_destroy(&set);
    return fclose(file) == 0 && written ? STATUS_DONE : failed_on_file(run, path);
}

static bool load_samples(Run *run, int first_file, SampleSet *set) {
    for (int i = first_file; i < run->settings.file_count; i++)
        if (!sample_set_load(set, run->settings.files[i], &run->error))
            return false;
    return true;
}

static Destination new_network(const Run *run) {
    return (Destination){
        .path = run->settings.files[0], .content = CONTENT_NETWORK, .only_its_like = true};
}

/* Asked before a long fit, so that its work is not lost. */
static bool can_save_network(Run *run) {
    Destination destination = new_network(run);
    return save_check(&destination, &run->error);
}

static bool save_network(Run *run, const Network *network) {
    Buffer bytes = {0};
    network_encode(network, &bytes);
    Destination destination = new_network(run);
    bool saved = save_text(&destination, &bytes, &run->error);
    buffer_destroy(&bytes);
    return saved;
}

static bool fit_and_save(Run *run, SampleSet *set) {
    const TrainSettings *given = &run->settings;
    printf("fit: %zu samples; %zu damaged bytes skipped\n", set->count, set->damaged_bytes);
    Evaluation start = evaluation_resolve(run->duellists->request.evaluation);
    FitSettings settings = {start.handwritten ? NULL : start.network,
                            given->epochs,
                            given->rate,
                            given->decay,
                            given->seed,
                            stdout,
                            given->threads};
    FitResult results[SUBNETWORKS];
    Network *network = fit_network(set, &settings, results, &run->error);
    if (!network)
        return false;
    for (int i = 0; i < SUBNETWORKS; i++) {
        Loss before = results[i].before;
        Loss after = results[i].after;
        printf("fit: subnetwork %d, %.0f held out: value %.5f -> %.5f, policy %.4f -> %.4f, "
               "best action first %.1f%%\n",
               i + 1, after.samples, before.value, after.value, before.policy, after.policy,
               100 * after.hits);
    }
    bool saved = save_network(run, network);
    network_destroy(network);
    return saved;
}

static int fit(Run *run) {
    SampleSet set = {0};
    bool saved = can_save_network(run) && load_samples(run, 1, &set) && fit_and_save(run, &set);
    sample_set_destroy(&set);
    return saved ? STATUS_DONE : STATUS_FAILED;
}

static int patterns(Run *run) {
    SampleSet set = {0};
    int16_t weights[PATTERNS];
    bool fitted = load_samples(run, 0, &set) && patterns_fit(&set, weights, &run->error);
    if (fitted)
        patterns_print(weights, stdout);
    sample_set_destroy(&set);
    return fitted ? STATUS_DONE : STATUS_FAILED;
}

static int duel(Run *run) {
    Random random = {random_mix(run->settings.seed)};
    Sprt test = {0, run->settings.gain, 0.05, 0.05, .normalized = false};
    SprtState state = {0};
    Sample pairs = {0};
    /* A rating counts its own work, which the default --nodes would cut short. */
    for (Duellist *side = run->duellists; side < run->duellists + 2; side++)
        side->request.nodes = side->request.rating ? 0 : side->request.nodes;
    while (2 * sample_size(&pairs) < run->settings.games && state.decision == SPRT_UNDECIDED) {
        pairs.counts[2 * duel_pair(run->duellists, run->settings.stacks, random_next(&random))]++;
        if (test.elo1 > 0)
            state = sprt_state(&test, &pairs);
    }
    Estimate estimate = sample_estimate(&pairs, GAMES_PER_PAIR);
    printf("duel: %+.0f +- %.0f Elo in %" PRIu64 " games", estimate.elo, estimate.elo_margin,
           2 * sample_size(&pairs));
    if (test.elo1 > 0)
        printf(", LLR %.2f", state.llr);
    for (const Duellist *side = run->duellists; side < run->duellists + 2; side++)
        printf("; %.2f ms and %" PRIu64 " nodes a turn",
               (double)side->thought / (double)side->turns / MILLISECOND,
               side->nodes / side->turns);
    printf("\n");
    return estimate.elo > 0 && state.decision != SPRT_H0 ? STATUS_DONE : STATUS_NOT_BETTER;
}

static int tune(Run *run) {
    Random random = {random_mix(run->settings.seed)};
    spsa_tune(run->duellists, &run->equipment->parameters, run->settings.stacks,
              (int)(run->settings.games + 1) / 2, &random, stdout);
    return STATUS_DONE;
}

/* The network that a step may change and save; or null, with the cause. */
static Network *network_to_calibrate(Run *run) {
    static Network builtin;
    if (run->duellists->request.evaluation.handwritten) {
        fail(&run->error, "only a network can be calibrated, not the hand-written evaluation");
        return NULL;
    }
    if (!can_save_network(run))
        return NULL;
    builtin = *network_builtin();
    return run->equipment->loaded ? run->equipment->loaded : &builtin;
}

static ChanceTrial chance_trial(const Run *run) {
    return (ChanceTrial){
        run->duellists, run->settings.games, {random_mix(run->settings.seed)}, stdout};
}

static int scale(Run *run) {
    Network *network = network_to_calibrate(run);
    if (!network)
        return STATUS_FAILED;
    Random random = {random_mix(run->settings.seed)};
    ladder_measure(run->duellists, network, run->settings.stacks, run->settings.games, &random,
                   stdout);
    return save_network(run, network) ? STATUS_DONE : STATUS_FAILED;
}

static int calibrate(Run *run) {
    ChanceTrial trial = chance_trial(run);
    if (run->settings.file_count == 0) {
        best_play_check(&trial);
        return STATUS_DONE;
    }
    if (!run->duellists->request.nodes) {
        fail(&run->error, "winrate is fitted by --nodes, not by time");
        return STATUS_USAGE;
    }
    Network *network = network_to_calibrate(run);
    bool saved = network && best_play_fit(&trial, network->calibration.best_play, &run->error) &&
                 save_network(run, network);
    return saved ? STATUS_DONE : STATUS_FAILED;
}

static int practical(Run *run) {
    ChanceTrial trial = chance_trial(run);
    const SearchRequest *request = &run->duellists->request;
    if (!request->nodes || (run->settings.file_count == 0) != (request->rating != 0)) {
        fail(&run->error, "practical goes by --nodes, and needs one of a rating to check and a "
                          "file to save");
        return STATUS_USAGE;
    }
    if (request->rating) {
        practical_check(&trial);
        return STATUS_DONE;
    }
    Network *network = network_to_calibrate(run);
    bool saved = network && practical_fit(&trial, network->calibration.practical, &run->error) &&
                 save_network(run, network);
    return saved ? STATUS_DONE : STATUS_FAILED;
}

static const struct {
    const char *name;
    int (*run)(Run *run);
    int fewest_files;
    int most_files;
} steps[] = {
    {"play", play, 1, 1},
    {"fit", fit, 2, INT32_MAX},
    {"patterns", patterns, 1, INT32_MAX},
    {"duel", duel, 0, 0},
    {"tune", tune, 0, 0},
    {"scale", scale, 1, 1},
    {"calibrate", calibrate, 0, 1},
    {"practical", practical, 0, 1},
};

static int run_step(Run *run, int argc, char **argv) {
    size_t step = 0;
    while (step < sizeof steps / sizeof *steps && strcmp(argv[0], steps[step].name) != 0)
        step++;
    if (step == sizeof steps / sizeof *steps) {
        fail(&run->error, "unknown step \"%s\"", argv[0]);
        return STATUS_USAGE;
    }
    if (!train_settings_parse(&run->settings, argc, argv, &run->error))
        return STATUS_USAGE;
    int files = run->settings.file_count;
    if (files < steps[step].fewest_files || files > steps[step].most_files) {
        fail(&run->error, "%s does not take %d files", argv[0], files);
        return STATUS_USAGE;
    }
    for (int i = 0; i < 2; i++)
        if (!duellist_init(&run->duellists[i], &run->equipment[i], &run->settings.players[i],
                           &run->error))
            return STATUS_FAILED;
    return steps[step].run(run);
}

int main(int argc, char **argv) {
    if (argc < 2 || strcmp(argv[1], "--help") == 0) {
        fputs(usage, argc < 2 ? stderr : stdout);
        return argc < 2 ? STATUS_USAGE : STATUS_DONE;
    }
    signal(SIGXFSZ, SIG_IGN); /* a file that can grow no further is an error, not the end */
    setvbuf(stdout, NULL, _IOLBF, 0);
    Run run = {0};
    int status = run_step(&run, argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail(&run.error, "cannot write to standard output");
        status = STATUS_FAILED;
    }
    if (status == STATUS_FAILED || status == STATUS_USAGE)
        fprintf(stderr, "tzaar-train: %s%s\n", run.error.text,
                status == STATUS_USAGE ? " (see --help)" : "");
    for (int i = 0; i < 2; i++)
        duellist_destroy(&run.duellists[i], &run.equipment[i]);
    return status;
}
