#include "train/selfplay.h"

#include "base/integer.h"
#include "search/sampling.h"
#include "search/threats.h"
#include "train/boards.h"

#include <math.h>

/* The search meets many positions that good play never reaches, so the network must see some. The
 * side that leads explores more, as a game teaches most while it is open. */
enum { EXPLORATION_PERCENT = 5, POINTS_PER_PERCENT = 8, EXPLORATION_PERCENT_MOST = 35 };
enum { EXPLORATION_TEMPERATURE = 150 };

/* Games are decided in their second half, so each has several. The network knows least about the
 * last turns, which are also the quickest to play, so each ending branches again. */
enum { CROWDED_STACKS = 36, ENDINGS = 3, LATE_ENDINGS = 2, BRANCH_TEMPERATURE = 100 };

/* A long search seldom comes to so few stacks before it has a proof. */
enum { FEW_STACKS = 11, FEW_KEPT_PERCENT = 33 };

/* Each turn empties a point, and gives at most three samples. */
enum { MAX_GAME_SAMPLES = 3 * POINTS };

/* TD(lambda): the share of an error that reaches back one turn. What a start is worth shows late.
 */
#define LAMBDA 0.8
#define LAMBDA_OF_A_START 0.95

typedef struct {
    TrainingSample samples[MAX_GAME_SAMPLES];
    bool greedy[MAX_GAME_SAMPLES]; /* the game went on with the sample's best action */
    int count;
} Trajectory;

static void play_turn(Position *position, const Line *line, const SearchRequest *request,
                      Random *random, Trajectory *trajectory) {
    Action planned[] = {line->turns[0].first, line->turns[0].second};
    int exploration_percent = int_clamp(EXPLORATION_PERCENT + line->score / POINTS_PER_PERCENT,
                                        EXPLORATION_PERCENT, EXPLORATION_PERCENT_MOST);
    for (int i = 0; i < 2 && planned[i] != NO_ACTION; i++) {
        bool explores = !score_is_loss(line->score) && line->score < SCORE_WIN - 2 &&
                        random_below(random, 100) < exploration_percent;
        Action action = explores ? sample_action(position, request, EXPLORATION_TEMPERATURE, random)
                                 : planned[i];
        trajectory->greedy[trajectory->count] = action == planned[i];
        trajectory->samples[trajectory->count++] = sample_of(position, planned[i], line->score);
        action_play(position, action);
        if (action != planned[i])
            return;
    }
}

/* White's, as the search saw it. */
static double white_chance(const TrainingSample *sample) {
    return score_logistic(sample->mover == WHITE ? sample->score : -sample->score);
}

/* The lambda-return: the search's own chance, plus the later TD errors, each discounted by lambda a
 * turn. The change that an exploring action made is no error of the search, and is left out. */
static double target_of(const Trajectory *trajectory, int index, Colour winner) {
    double lambda = trajectory->samples[index].phase == PHASE_OPENING ? LAMBDA_OF_A_START : LAMBDA;
    double next_chance = winner == WHITE;
    double td_errors = 0;
    for (int i = trajectory->count - 1; i >= index; i--) {
        const TrainingSample *sample = &trajectory->samples[i];
        double chance = white_chance(sample);
        if (score_is_proved(sample->score))
            td_errors = 0;
        else if (!trajectory->greedy[i])
            td_errors *= lambda;
        else if (sample->phase != PHASE_FIRST) /* once a turn: its two actions share a search */
            td_errors = lambda * (td_errors + next_chance - chance);
        next_chance = chance;
    }
    const TrainingSample *sample = &trajectory->samples[index];
    double target = fmin(fmax(white_chance(sample) + td_errors, 0), 1);
    return sample->mover == WHITE ? target : 1 - target;
}

/* The search never asks the network about such a position. It does ask about one that is won by
 * leaving the opponent no capture. */
static bool can_wipe_out_a_type(const Position *position) {
    Sight sight;
    sight_init(&sight, position);
    return find_threat(position, &sight, sight_prey(&sight)).captures > 0;
}

static void play_out(Searcher *searcher, const SearchRequest *request, Position position,
                     Random *random, Trajectory *trajectory) {
    trajectory->count = 0;
    Colour winner = WHITE;
    while (!position_is_over(&position)) {
        winner = position.mover;
        if (can_wipe_out_a_type(&position))
            break;
        SearchReport report;
        searcher_think(searcher, &position, request, &report);
        play_turn(&position, report.lines, request, random, trajectory);
        winner = position_outcome(&position).winner;
    }
    for (int i = 0; i < trajectory->count; i++)
        sample_seal(&trajectory->samples[i], target_of(trajectory, i, winner));
}

static void keep(const Trajectory *trajectory, Random *random, SampleSet *set) {
    for (int i = 0; i < trajectory->count; i++) {
        if (sample_stacks(&trajectory->samples[i]) > FEW_STACKS ||
            random_below(random, 100) < FEW_KEPT_PERCENT)
            sample_set_add(set, &trajectory->samples[i]);
    }
}

/* A late position that was still open, after an action that the game did not play. */
static bool draw_branch(const Trajectory *game, const SearchRequest *request, Random *random,
                        Position *position) {
    for (int attempt = 0; attempt < POINTS && game->count > 0; attempt++) {
        const TrainingSample *sample = &game->samples[random_below(random, game->count)];
        if (sample_stacks(sample) > CROWDED_STACKS || score_is_proved(sample->score))
            continue;
        *position = sample_position(sample);
        Action action = sample_action(position, request, BRANCH_TEMPERATURE, random);
        action_play(position, action);
        if (action != sample->best)
            return true;
    }
    return false;
}

/* Plays a position out, and then branches from that game. `endings` lists how many branches each
 * depth has, up to a 0. */
static void play_with_branches(Searcher *searcher, const SearchRequest *request, Position position,
                               const int *endings, Random *random, SampleSet *set) {
    Trajectory game;
    play_out(searcher, request, position, random, &game);
    keep(&game, random, set);
    for (int i = 0; i < *endings && draw_branch(&game, request, random, &position); i++)
        play_with_branches(searcher, request, position, endings + 1, random, set);
}

void selfplay_game(Searcher *searcher, const SearchRequest *request, Random *random,
                   SampleSet *set) {
    Position position;
    training_board(&position, searcher, *request, random);
    searcher_forget(searcher);
    play_with_branches(searcher, request, position, (const int[]){ENDINGS, LATE_ENDINGS, 0}, random,
                       set);
}
