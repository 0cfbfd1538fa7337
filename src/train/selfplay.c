#include "train/selfplay.h"

#include "rules/start.h"
#include "search/judge.h"

#include <math.h>

/* The search meets many positions that good play never reaches, so the network must see some. */
#define STRAY_CHANCE 0.12
#define STRAY_TEMPERATURE 2.0

/* How much of a position's target comes from what followed, rather than from its own search. */
#define HINDSIGHT 0.7

typedef struct {
    TrainingSample *samples;
    bool followed[MAX_GAME_SAMPLES]; /* the game went on with the sample's best action */
    int count;
} Notes;

static double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) / (double)(UINT64_C(1) << 53);
}

/* Draws by promise, but more evenly. */
static Action stray_action(const Position *position, const Network *network, Random *random) {
    Judge judge;
    judge_init(&judge, position, network);
    Action actions[MAX_ACTIONS];
    int promises[MAX_ACTIONS];
    int count = judge_actions(&judge, actions, promises);
    Action drawn = NO_ACTION;
    double total = 0;
    for (int i = 0; i < count; i++) {
        double weight = exp(promises[i] / (STRAY_TEMPERATURE * (1 << PROMISE_BITS)));
        total += weight;
        if (random_fraction(random) * total <= weight)
            drawn = actions[i];
    }
    return drawn;
}

static void play_turn(Position *position, const Line *line, const Network *network, Random *random,
                      Notes *notes) {
    Action planned[] = {line->turns[0].first, line->turns[0].second};
    for (int i = 0; i < 2 && planned[i] != NO_ACTION; i++) {
        bool stray = !score_is_proved(line->score) && random_fraction(random) < STRAY_CHANCE;
        Action action = stray ? stray_action(position, network, random) : planned[i];
        notes->followed[notes->count] = action == planned[i];
        notes->samples[notes->count++] = sample_of(position, planned[i], line->score);
        action_play(position, action);
        if (action != planned[i])
            return;
    }
}

/* Works back from the end. What came after a stray action says nothing of the position before. */
static void set_targets(Notes *notes, Colour winner) {
    double white_chance = winner == WHITE;
    for (int i = notes->count - 1; i >= 0; i--) {
        TrainingSample *sample = &notes->samples[i];
        double searched = score_winrate(sample->mover == WHITE ? sample->score : -sample->score);
        if (!notes->followed[i] || score_is_proved(sample->score))
            white_chance = searched;
        else if (sample->phase != PHASE_FIRST) /* once a turn: its two actions share a search */
            white_chance = HINDSIGHT * white_chance + (1 - HINDSIGHT) * searched;
        sample_seal(sample, sample->mover == WHITE ? white_chance : 1 - white_chance);
    }
}

/* Half of the placements are random, so that the boards differ. */
static void place_pieces(Position *position, Searcher *searcher, SearchRequest request,
                         Random *random) {
    SearchReport report;
    request.nodes /= 4;
    while (position->phase == PHASE_PLACE) {
        Action action = turn_random(position, random).first;
        if (random_below(random, 2)) {
            request.seed = random_next(random);
            searcher_think(searcher, position, &request, &report);
            action = report.lines[0].turns[0].first;
        }
        action_play(position, action);
    }
}

int selfplay_game(Searcher *searcher, const SearchRequest *request, Random *random,
                  TrainingSample samples[MAX_GAME_SAMPLES]) {
    int lot = random_below(random, 32);
    Start start = lot == 0 ? START_FIXED : lot < 4 ? START_TOURNAMENT : START_RANDOM;
    Position position;
    position_start(&position, start, random_next(random));
    searcher_forget(searcher);
    place_pieces(&position, searcher, *request, random);

    Notes notes = {.samples = samples};
    Colour winner = WHITE;
    while (!position_is_over(&position)) {
        SearchReport report;
        searcher_think(searcher, &position, request, &report);
        /* The search never evaluates a position that is won in this turn. */
        winner = position.mover;
        if (report.lines[0].score >= SCORE_WIN - 2)
            break;
        play_turn(&position, report.lines, request->network, random, &notes);
        winner = position_outcome(&position).winner;
    }
    set_targets(&notes, winner);
    return notes.count;
}
