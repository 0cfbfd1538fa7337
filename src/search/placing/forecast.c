#include "search/placing/forecast.h"

#include "base/integer.h"

#include <string.h>

typedef struct {
    uint8_t occupants[LANES];
    int in_hand[KINDS];
    int free_points;
} Deal;

void forecaster_init(Forecaster *forecaster) {
    memset(forecaster, 0, sizeof *forecaster);
    for (Point point = 0; point < POINTS; point++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            forecaster->neighbours[point][direction] = (uint8_t)point_step(point, direction);
    for (int angle = 0; angle < ANGLES; angle++)
        for (int piece = 0; piece < KINDS; piece++)
            for (int one = 0; one <= WALL; one++)
                for (int other = 0; other <= WALL; other++)
                    forecaster->pairs[angle][piece][one][other] =
                        sign_of(piece) * FORECAST_PER_WEIGHT *
                        pattern_weights[pair_pattern(piece, angle, one, other)];
}

static Deal deal_of(const Position *position) {
    Deal deal = {.occupants[NO_POINT] = WALL,
                 .free_points = POINTS - set_size(position_occupied(position))};
    for (int kind = 0; kind < KINDS; kind++)
        deal.in_hand[kind] =
            position_in_hand(position, (Colour)(kind / TYPES), (PieceType)(kind % TYPES));
    for (Point point = 0; point < POINTS; point++) {
        Stack stack = position->stacks[point];
        deal.occupants[point] = (uint8_t)(stack == EMPTY ? UNDECIDED : kind_of(stack));
    }
    return deal;
}

/* `values` has one for each kind. */
static int mean_of_draw(const Deal *deal, const int *values) {
    int sum = 0;
    for (int kind = 0; kind < KINDS; kind++)
        sum += deal->in_hand[kind] * values[kind];
    return sum / deal->free_points;
}

static void fill_in_undecided(int pairs[OCCUPANTS][OCCUPANTS][OCCUPANTS], const Deal *deal) {
    for (int piece = 0; piece < KINDS; piece++)
        for (int one = 0; one < OCCUPANTS; one++)
            pairs[piece][UNDECIDED][one] = pairs[piece][one][UNDECIDED] =
                mean_of_draw(deal, pairs[piece][one]);
    for (int one = 0; one < OCCUPANTS; one++) {
        for (int other = 0; other < OCCUPANTS; other++) {
            int by_piece[KINDS];
            for (int piece = 0; piece < KINDS; piece++)
                by_piece[piece] = pairs[piece][one][other];
            pairs[UNDECIDED][one][other] = mean_of_draw(deal, by_piece);
        }
    }
}

/* For each kind, its own patterns if it stood on the point. */
static void weigh_own_patterns(int worths[KINDS], const Forecaster *forecaster, const Deal *deal,
                               Point point) {
    const uint8_t *around = forecaster->neighbours[point];
    for (int kind = 0; kind < KINDS; kind++)
        worths[kind] =
            sign_of(kind) * FORECAST_PER_WEIGHT * pattern_weights[point_pattern(kind, point)];
    FOR_UNROLLED (one, DIRECTIONS)
        for (int other = 0; other < one; other++)
            for (int kind = 0; kind < KINDS; kind++)
                worths[kind] +=
                    forecaster->pairs[angle_between(one, other)][kind][deal->occupants[around[one]]]
                                     [deal->occupants[around[other]]];
}

/* For each kind, adds the neighbours' patterns that it would be part of. */
static void add_neighbours_patterns(int worths[KINDS], const Forecaster *forecaster,
                                    const Deal *deal, Point point) {
    FOR_UNROLLED (direction, DIRECTIONS) {
        Point centre = forecaster->neighbours[point][direction];
        for (int other = 0; other < DIRECTIONS && centre != NO_POINT; other++) {
            if (other == opposite(direction))
                continue;
            const int *by_kind =
                forecaster
                    ->pairs[angle_between(opposite(direction), other)][deal->occupants[centre]]
                           [deal->occupants[forecaster->neighbours[centre][other]]];
            for (int kind = 0; kind < KINDS; kind++)
                worths[kind] += by_kind[kind];
        }
    }
}

/* A placement gains what its piece is worth there, above what the point would draw, and above what
 * the piece would be worth elsewhere. `surpluses` are the first of those differences. */
static void list_placements(Forecast *forecast, const Position *position, const Deal *deal,
                            int surpluses[POINTS][KINDS]) {
    PointSet free = ALL_POINTS & ~position_occupied(position);
    forecast->count = 0;
    for (PieceType type = TZAAR; type < TYPES; type++) {
        int kind = kind_of(stack_of(position->mover, type, 1));
        if (deal->in_hand[kind] == 0)
            continue;
        int total = 0;
        FOR_EACH_POINT (point, free)
            total += surpluses[point][kind];
        FOR_EACH_POINT (point, free) {
            int here = surpluses[point][kind];
            int elsewhere = (total - here) / int_max(deal->free_points - 1, 1);
            forecast->placements[forecast->count++] =
                (Placement){sign_of(kind) * (here - elsewhere), action_place(type, point)};
        }
    }
}

/* Brings the forecaster's tables up to date with the pieces in hand. */
static Deal begin_forecast(Forecaster *forecaster, const Position *position) {
    Deal deal = deal_of(position);
    for (int angle = 0; angle < ANGLES; angle++)
        fill_in_undecided(forecaster->pairs[angle], &deal);
    return deal;
}

int forecast_worth(Forecaster *forecaster, const Position *position) {
    Deal deal = begin_forecast(forecaster, position);
    int worth = FORECAST_PER_WEIGHT * pattern_weights[FIRST_MOVE_PATTERN];
    for (Point point = 0; point < POINTS; point++) {
        int worths[KINDS];
        weigh_own_patterns(worths, forecaster, &deal, point);
        int occupant = deal.occupants[point];
        worth += occupant == UNDECIDED ? mean_of_draw(&deal, worths) : worths[occupant];
    }
    return position->mover == WHITE ? worth : -worth;
}

void forecast_make(Forecast *forecast, Forecaster *forecaster, const Position *position) {
    Deal deal = begin_forecast(forecaster, position);
    int surpluses[POINTS][KINDS];
    FOR_EACH_POINT (point, ALL_POINTS & ~position_occupied(position)) {
        int *worths = surpluses[point];
        weigh_own_patterns(worths, forecaster, &deal, point);
        add_neighbours_patterns(worths, forecaster, &deal, point);
        int drawn = mean_of_draw(&deal, worths);
        for (int kind = 0; kind < KINDS; kind++)
            worths[kind] -= drawn;
    }
    list_placements(forecast, position, &deal, surpluses);
}
