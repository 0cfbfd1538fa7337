#include "train/selfplay.h"

#include "base/integer.h"
#include "search/sampling.h"
#include "train/boards.h"

#include <math.h>

/* The search meets many positions that good play never reaches, so the network must see some. The
 * side that leads strays more, as a game teaches most while it is open. */
enum { STRAY_PERCENT = 5, POINTS_PER_STRAY_PERCENT = 8, STRAY_PERCENT_MOST = 35 };
enum { STRAY_TEMPERATURE = 150 };

/* Thought pays in the second half of a game, so most of it is spent there. */
enum { CROWDED_STACKS = 42, CROWDED_SHARE = 3, ENDINGS = 3, BRANCH_TEMPERATURE = 100 };

/* Each turn empties a point, and gives at most three samples. */
enum { MAX_GAME_SAMPLES = 3 * POINTS };

/* The share of a surprise that reaches back one turn. What a start is worth shows only late. */
#define HINDSIGHT 0.8
#define HINDSIGHT_TO_THE_START 0.95

typedef struct {
    TrainingSample samples[MAX_GAME_SAMPLES];
    bool followed[MAX_GAME_SAMPLES]; /* the game went on with the sample's best action */
    int count;
} Notes;

static void play_turn(Position *position, const Line *line, const SearchRequest *request,
                      Random *random, Notes *notes) {
    Action planned[] = {line->turns[0].first, line->turns[0].second};
    int stray_percent = int_clamp(STRAY_PERCENT + line->score / POINTS_PER_STRAY_PERCENT,
                                  STRAY_PERCENT, STRAY_PERCENT_MOST);
    for (int i = 0; i < 2 && planned[i] != NO_ACTION; i++) {
        bool stray = !score_is_loss(line->score) && random_below(random, 100) < stray_percent;
        Action action =
            stray ? sample_action(position, request, STRAY_TEMPERATURE, random) : planned[i];
        notes->followed[notes->count] = action == planned[i];
        notes->samples[notes->count++] = sample_of(position, planned[i], line->score);
        action_play(position, action);
        if (action != planned[i])
            return;
    }
}

/* White's, as the search saw it. */
static double white_chance(const TrainingSample *sample) {
    return score_logistic(sample->mover == WHITE ? sample->score : -sample->score);
}

/* A target is the search's own chance, plus the surprises that later searches brought, the further
 * off the less. The change that a stray action made is no surprise, and is left out. */
static double target_of(const Notes *notes, int index, Colour winner) {
    double hindsight =
        notes->samples[index].phase == PHASE_OPENING ? HINDSIGHT_TO_THE_START : HINDSIGHT;
    double next_chance = winner == WHITE;
    double surprise = 0;
    for (int i = notes->count - 1; i >= index; i--) {
        const TrainingSample *sample = &notes->samples[i];
        double chance = white_chance(sample);
        if (score_is_proved(sample->score))
            surprise = 0;
        else if (!notes->followed[i])
            surprise *= hindsight;
        else if (sample->phase != PHASE_FIRST) /* once a turn: its two actions share a search */
            surprise = hindsight * (surprise + next_chance - chance);
        next_chance = chance;
    }
    const TrainingSample *sample = &notes->samples[index];
    double target = fmin(fmax(white_chance(sample) + surprise, 0), 1);
    return sample->mover == WHITE ? target : 1 - target;
}

static bool is_crowded(const Position *position) {
    return set_size(position_occupied(position)) > CROWDED_STACKS;
}

static void play_out(Searcher *searcher, const SearchRequest *request, Position position,
                     Random *random, Notes *notes) {
    SearchRequest brief = *request;
    brief.nodes = (request->nodes + CROWDED_SHARE - 1) / CROWDED_SHARE;
    notes->count = 0;
    Colour winner = WHITE;
    while (!position_is_over(&position)) {
        SearchReport report;
        searcher_think(searcher, &position, is_crowded(&position) ? &brief : request, &report);
        /* The search never evaluates a position that is won in this turn. */
        winner = position.mover;
        if (report.lines[0].score >= SCORE_WIN - 2)
            break;
        play_turn(&position, report.lines, request, random, notes);
        winner = position_outcome(&position).winner;
    }
    for (int i = 0; i < notes->count; i++)
        sample_seal(&notes->samples[i], target_of(notes, i, winner));
}

static void keep(const Notes *notes, SampleSet *set) {
    for (int i = 0; i < notes->count; i++)
        sample_set_add(set, &notes->samples[i]);
}

/* A late position that was still open, after an action that the game did not play. */
static bool draw_branch(const Notes *game, const SearchRequest *request, Random *random,
                        Position *position) {
    for (int attempt = 0; attempt < POINTS && game->count > 0; attempt++) {
        const TrainingSample *sample = &game->samples[random_below(random, game->count)];
        *position = sample_position(sample);
        if (is_crowded(position) || score_is_proved(sample->score))
            continue;
        Action action = sample_action(position, request, BRANCH_TEMPERATURE, random);
        action_play(position, action);
        if (action != sample->best)
            return true;
    }
    return false;
}

void selfplay_game(Searcher *searcher, const SearchRequest *request, Random *random,
                   SampleSet *set) {
    Position position;
    training_board(&position, searcher, *request, random);
    searcher_forget(searcher);
    Notes game;
    play_out(searcher, request, position, random, &game);
    keep(&game, set);
    for (int i = 0; i < ENDINGS && draw_branch(&game, request, random, &position); i++) {
        Notes ending;
        play_out(searcher, request, position, random, &ending);
        keep(&ending, set);
    }
}
