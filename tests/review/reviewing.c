#include "review/reviewing.h"

#include "record/reader.h"
#include "review/sentences.h"
#include "search/levels.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

/* With so few stacks the solver always ends at once. */
enum { EASILY_SOLVED = 16 };

Searcher *searcher;
Record record;
Review review;

int reviewing_set_up(void **state) {
    (void)state;
    searcher = searcher_create(1, 1, NULL);
    return !searcher;
}

int reviewing_tear_down(void **state) {
    (void)state;
    searcher_destroy(searcher);
    record_destroy(&record);
    return 0;
}

void load(const char *name, uint64_t game) {
    assert_true(record_load(source_path(name).text, game, &record, NULL));
}

void play_game(Start start, uint64_t seed, int white_level, int black_level) {
    static Game game;
    static SearchReport report;
    Position position;
    position_start(&position, start, seed);
    game_init(&game, &position);
    Random random = {seed};
    while (!position_is_over(&game.position)) {
        int level = game.position.mover == WHITE ? white_level : black_level;
        Turn turn = turn_random(&game.position, &random);
        if (level != RANDOM_PLAYER) {
            searcher_forget(searcher);
            searcher_think(searcher, &game.position,
                           &(SearchRequest){.rating = level_rating(level), .seed = seed}, &report);
            turn = report.lines[0].turns[0];
        }
        assert_true(game_play(&game, turn, NULL));
    }
    assert_true(record_init(&record, &game, NULL));
}

void review_with(uint64_t nodes, StrengthChoice strength) {
    review_game(&(Reviewer){.searcher = searcher, .nodes = nodes, .strength = strength}, &record,
                &review);
    assert_coherent();
}

static Position after_turns(const Position *start, const Turn *turns, int count) {
    Position position = *start;
    for (int i = 0; i < count; i++) {
        Turn turn = turns[i];
        assert_true(turn_play(&position, &turn, NULL));
    }
    return position;
}

static void assert_chance_is_sound(const Position *position, Chance chance) {
    assert_between(chance.percent, chance.proof != VERDICT_LOSS,
                   99 + (chance.proof == VERDICT_WIN));
    if (review.strength.rating == BEST_PLAY && chance.proof != VERDICT_UNKNOWN)
        assert_int_equal(chance.percent % 100, 0);
    if (chance.proof != VERDICT_UNKNOWN && !position_is_over(position) &&
        set_size(position_occupied(position)) <= EASILY_SOLVED)
        assert_int_equal(searcher_solve(searcher, position, &(SearchRequest){0}).verdict,
                         chance.proof);
}

/* A line ends the game only where that result is proved. */
static void assert_line_fits(const Position *start, const Continuation *line, Colour mover,
                             Chance chance) {
    Position end = after_turns(start, line->turns, line->count);
    Outcome outcome = position_outcome(&end);
    if (outcome.ending != END_NONE)
        assert_int_equal(chance.proof, outcome.winner == mover ? VERDICT_WIN : VERDICT_LOSS);
}

static void assert_is_explained(const ReviewedTurn *turn, const Position *before,
                                const Position *after) {
    const Explanation *why = &turn->why;
    assert_lines_show_reason(before, turn->played, why);
    assert_true(why->better.count > 0);
    assert_memory_equal(&why->better.turns[0], &turn->best, sizeof(Turn));
    assert_line_fits(before, &why->better, before->mover, turn->before);
    assert_line_fits(after, &why->answer, before->mover, turn->after);
}

/* By trying every action. */
static bool can_avoid_loss_at_once(const Position *position, Colour colour) {
    if (position->mover != colour || position_is_over(position))
        return !loses_by_next_turn(colour, position);
    Action actions[MAX_ACTIONS];
    for (int i = legal_actions(position, actions); i-- > 0;) {
        Position after = *position;
        action_play(&after, actions[i]);
        if (can_avoid_loss_at_once(&after, colour))
            return true;
    }
    return false;
}

static void assert_loss_at_once_is_told(const ReviewedTurn *turn, const Position *before,
                                        const Position *after) {
    Colour mover = before->mover;
    if (!loses_by_next_turn(mover, after) || !can_avoid_loss_at_once(before, mover))
        return;
    Position best = after_turns(before, &turn->best, 1);
    assert_false(loses_by_next_turn(mover, &best));
    assert_int_not_equal(turn->mark, MARK_NONE);
    assert_true(strstr(turn->why.reason.text, "win at once") ||
                strstr(turn->why.reason.text, "covers its own last"));
}

void assert_coherent(void) {
    for (int i = review.first; i < review.count; i++) {
        const ReviewedTurn *turn = &review.turns[i];
        Position before = review_position(&review, i);
        Position after = review_position(&review, i + 1);
        Position best = after_turns(&before, &turn->best, 1);
        Chance next = i + 1 < review.count ? turn[1].before : review.last;
        assert_int_equal(turn->after.percent,
                         before.mover == after.mover ? next.percent : 100 - next.percent);
        assert_chance_is_sound(&before, turn->before);
        assert_true(turn->before.proof != VERDICT_LOSS || turn->after.proof == VERDICT_LOSS);
        assert_true(turn->after.proof != VERDICT_WIN || turn->before.proof == VERDICT_WIN);
        assert_between(turn->points, 0, position_equal(&best, &after) ? 0 : 100);
        assert_int_equal(turn->mark == MARK_NONE, turn->why.kind == KIND_NONE);
        assert_loss_at_once_is_told(turn, &before, &after);
        if (turn->mark == MARK_NONE)
            continue;
        assert_false(position_equal(&best, &after));
        assert_is_explained(turn, &before, &after);
        if (turn->mark <= MARK_BLUNDER)
            assert_int_equal(turn->mark, turn->points >= 15   ? MARK_BLUNDER
                                         : turn->points >= 10 ? MARK_MISTAKE
                                                              : MARK_INACCURACY);
    }
}

int marks_of(Colour colour) {
    int marks = 0;
    for (int i = review.first; i < review.count; i++)
        marks += review.turns[i].position.mover == colour && review.turns[i].mark != MARK_NONE;
    return marks;
}
