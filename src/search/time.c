#include "search/time.h"

#include "base/integer.h"

enum {
    /* Games are usually proved by the time this few stacks are left. */
    DECIDED_STACKS = 22,
    STACKS_PER_ROUND = 4, /* a turn of each side */
    /* With more than this many, thought changes little, and a turn gets half a share. */
    CROWDED_STACKS = 48,
    /* Turns after the proof take almost no thought, but still their overhead. */
    CLOSING_TURNS = 5,
    /* A placement gets this fraction of a turn's share. */
    PLACEMENTS_PER_TURN = 16,
};

static Micros smaller(Micros one, Micros other) {
    return one < other ? one : other;
}

static Micros at_least_a_moment(Micros time) {
    return time > 1 ? time : 1;
}

static Budget in_overtime(Micros left, int stones, Micros overhead) {
    Micros share = left / stones - overhead;
    return budget_fixed(at_least_a_moment(stones == 1 ? share : share - share / 8));
}

static Budget in_main_time(const ClockState *clock, Micros overhead, const Position *position) {
    int stacks = set_size(position_occupied(position));
    int placements = position->phase == PHASE_PLACE ? (POINTS - stacks + 1) / 2 : 0;
    int stacks_in_play = placements ? POINTS : stacks;
    int open_turns = int_max(stacks_in_play - DECIDED_STACKS, 0) / STACKS_PER_ROUND + 3;
    int crowded_turns =
        int_max(stacks_in_play - CROWDED_STACKS + STACKS_PER_ROUND - 1, 0) / STACKS_PER_ROUND;

    Micros drain = overhead > clock->increment ? overhead - clock->increment : 0;
    Micros spare = clock->left - overhead - drain * (open_turns + CLOSING_TURNS + placements);
    Micros share =
        at_least_a_moment(spare) * (crowded_turns ? 1 : 2) / (2 * open_turns - crowded_turns);
    Micros aim = (placements ? share / PLACEMENTS_PER_TURN : share) + clock->increment * 3 / 4;
    /* The increment comes only after the turn, so it cannot be spent before. */
    Micros most = smaller(3 * aim, (clock->left - overhead) / 2);
    return (Budget){at_least_a_moment(smaller(aim, most)), at_least_a_moment(most)};
}

Budget budget_for_turn(const ClockState *clock, Micros overhead, const Position *position) {
    if (clock->stones > 0)
        return in_overtime(clock->left, clock->stones, overhead);
    Budget main = in_main_time(clock, overhead, position);
    if (clock->period <= 0 || clock->period_stones <= 0)
        return main;
    /* Running into overtime is no loss, so its pace is the least that a turn gets. */
    Budget overtime = in_overtime(clock->period, clock->period_stones, overhead);
    return overtime.aim > main.aim ? overtime : main;
}
