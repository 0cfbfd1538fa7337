#include "train/chances.h"

#include "base/integer.h"
#include "rating/statistics.h"
#include "train/chance_fit.h"

#include <inttypes.h>
#include <math.h>

enum {
    TENFOLDS = 3,
    MORE_GAMES_AT_A_TENTH = 4,
    TURNS_PER_OBSERVATION = 3, /* the positions of one game share its result, and say little more */
    MOST_FITTED_PLAYOUTS = 8,
    CHECKED_PLAYOUTS = 200,
    TENTHS = 10,
};

/* Two equal players. */
typedef struct {
    Duellist sides[COLOURS];
    Random *random;
    GameLog log;
} SelfPlay;

static void begin_self_play(SelfPlay *play, ChanceTrial *trial, uint64_t nodes, int rating) {
    SearchRequest request = trial->duellists->request;
    request.nodes = nodes;
    request.rating = rating;
    request.stops_at_proof = rating == 0;
    for (int i = 0; i < COLOURS; i++)
        play->sides[i] = (Duellist){
            .searcher = trial->duellists[i].searcher, .request = request, .forgets = true};
    play->random = &trial->random;
}

static Colour play_out(SelfPlay *play, const Position *start, GameLog *log) {
    return duel_game((Duellist *[]){&play->sides[WHITE], &play->sides[BLACK]}, start,
                     random_next(play->random), log);
}

static Colour play_logged_game(SelfPlay *play) {
    Position start;
    duel_start(&start, START_MIXED, random_next(play->random));
    return play_out(play, &start, &play->log);
}

static int wins_in_playouts(SelfPlay *play, const Position *position, int playouts) {
    int wins = 0;
    while (playouts-- > 0)
        wins += play_out(play, position, NULL) == position->mover;
    return wins;
}

static int score_of(const ChanceTrial *trial, const Position *position) {
    SearchRequest request = trial->duellists->request;
    request.rating = 0;
    SearchReport report;
    searcher_forget(trial->duellists->searcher);
    searcher_think(trial->duellists->searcher, position, &request, &report);
    return report.lines[0].score;
}

static bool fit_and_destroy(Buffer *observations, const ChanceTrial *trial, int16_t *weights,
                            Error *error) {
    bool whole = !observations->failed;
    size_t count = observations->length / sizeof(Observation);
    fprintf(trial->progress, "fitting %zu positions\n", count);
    chance_fit((const Observation *)(const void *)observations->data, count, weights);
    buffer_destroy(observations);
    return whole || fail(error, "out of memory");
}

bool best_play_fit(ChanceTrial *trial, int16_t weights[CHANCE_WEIGHTS], Error *error) {
    Buffer observations = {0};
    uint64_t nodes = trial->duellists->request.nodes;
    uint64_t games = trial->games;
    for (int tenfold = 0; tenfold < TENFOLDS && nodes > 0; tenfold++) {
        fprintf(trial->progress, "winrate: %" PRIu64 " games at %" PRIu64 " nodes\n", games, nodes);
        SelfPlay play;
        begin_self_play(&play, trial, nodes, 0);
        for (uint64_t game = 0; game < games; game++) {
            Colour winner = play_logged_game(&play);
            for (const LoggedTurn *turn = play.log.turns; turn < play.log.end; turn++) {
                Observation seen = {.games = 1.0 / (double)TURNS_PER_OBSERVATION};
                seen.wins = turn->position.mover == winner ? seen.games : 0;
                if (best_play_terms(&turn->position, turn->score, nodes, seen.terms))
                    buffer_append(&observations, (const char *)&seen, sizeof seen);
            }
        }
        nodes /= 10;
        games *= MORE_GAMES_AT_A_TENTH;
    }
    return fit_and_destroy(&observations, trial, weights, error);
}

static void observe_practical_game(ChanceTrial *trial, Buffer *observations) {
    enum { SPAN = MAX_RATING - MIN_RATING };
    /* The lower of two draws: high ratings cost most, and the lines carry on to them. */
    int one = random_below(&trial->random, SPAN);
    int rating = MIN_RATING + int_min(one, random_below(&trial->random, SPAN));
    SelfPlay play;
    begin_self_play(&play, trial, 0, rating);
    Colour winner = play_logged_game(&play);
    uint64_t game_nodes = play.sides[WHITE].nodes + play.sides[BLACK].nodes;
    double affordable = (double)trial->duellists->request.nodes / (double)(game_nodes + 1);
    int playouts = (int)((double)MOST_FITTED_PLAYOUTS * fmin(affordable, 1));
    for (const LoggedTurn *turn = play.log.turns; turn < play.log.end; turn++) {
        const Position *position = &turn->position;
        Observation seen = {.games = 1 + playouts, .wins = position->mover == winner};
        if (random_below(&trial->random, TURNS_PER_OBSERVATION) > 0 ||
            !practical_terms(position, score_of(trial, position), rating, seen.terms))
            continue;
        seen.wins += wins_in_playouts(&play, position, playouts);
        buffer_append(observations, (const char *)&seen, sizeof seen);
    }
}

bool practical_fit(ChanceTrial *trial, int16_t weights[CHANCE_WEIGHTS], Error *error) {
    Buffer observations = {0};
    fprintf(trial->progress, "practical: %" PRIu64 " games\n", trial->games);
    for (uint64_t game = 0; game < trial->games; game++)
        observe_practical_game(trial, &observations);
    return fit_and_destroy(&observations, trial, weights, error);
}

/* The positions of one game are not independent, so the error bars go by whole games. */
typedef struct {
    double positions, called, won;
    double squared_residuals; /* of each game: its wins less the chances called, squared */
} Tenth;

static void tally_game(const GameLog *log, Colour winner, Tenth tenths[TENTHS]) {
    double residuals[TENTHS] = {0};
    for (const LoggedTurn *turn = log->turns; turn < log->end; turn++) {
        if (score_is_proved(turn->score))
            continue;
        int index = (int)(turn->winrate * (double)TENTHS);
        bool won = turn->position.mover == winner;
        tenths[index].positions++;
        tenths[index].called += turn->winrate;
        tenths[index].won += won;
        residuals[index] += won - turn->winrate;
    }
    for (int i = 0; i < TENTHS; i++)
        tenths[i].squared_residuals += residuals[i] * residuals[i];
}

void best_play_check(ChanceTrial *trial) {
    Tenth tenths[TENTHS] = {{0}};
    SelfPlay play;
    begin_self_play(&play, trial, trial->duellists->request.nodes, 0);
    for (uint64_t game = 0; game < trial->games; game++)
        tally_game(&play.log, play_logged_game(&play), tenths);
    fprintf(trial->progress, "positions  called     won\n");
    for (const Tenth *tenth = tenths; tenth < tenths + TENTHS; tenth++)
        if (tenth->positions > 0)
            fprintf(trial->progress, "%9.0f  %5.1f%%  %5.1f%% +- %.1f\n", tenth->positions,
                    100 * tenth->called / tenth->positions, 100 * tenth->won / tenth->positions,
                    100 * Z_95 * sqrt(tenth->squared_residuals) / tenth->positions);
}

void practical_check(ChanceTrial *trial) {
    const SearchRequest *request = &trial->duellists->request;
    SelfPlay play;
    begin_self_play(&play, trial, 0, request->rating);
    double sum = 0;
    double sum_of_squares = 0;
    for (uint64_t game = 0; game < trial->games;) {
        play_logged_game(&play);
        int turn = random_below(play.random, (int)(play.log.end - play.log.turns));
        const Position *position = &play.log.turns[turn].position;
        double chance = practical_chance(request->evaluation, position, score_of(trial, position),
                                         request->rating);
        if (chance == 0 || chance == 1)
            continue; /* it is never wrong, and would flatter the mean */
        double share =
            wins_in_playouts(&play, position, CHECKED_PLAYOUTS) / (double)CHECKED_PLAYOUTS;
        sum += fabs(chance - share);
        sum_of_squares += (chance - share) * (chance - share);
        game++;
    }
    double count = (double)trial->games;
    double variance = fmax(sum_of_squares / count - sum * sum / (count * count), 0);
    fprintf(trial->progress, "practical: at %d, off by %.1f +- %.1f points in %.0f positions\n",
            request->rating, 100 * sum / count, 100 * Z_95 * sqrt(variance / count), count);
}
