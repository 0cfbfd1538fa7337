#include "review/placing.h"

#include "base/integer.h"
#include "review/marks.h"
#include "rules/notation.h"
#include "search/placing/forecast.h"

#include <math.h>

/* So many of the placements that gain most at once are compared with the played one. */
enum { CANDIDATES = 4 };

static Placement take_best(Forecast *forecast) {
    Placement *best = forecast->placements;
    for (Placement *other = best; other < forecast->placements + forecast->count; other++)
        if (other->gain > best->gain)
            best = other;
    Placement taken = *best;
    *best = forecast->placements[--forecast->count];
    return taken;
}

/* What a placement gains in the forecast, less the most that the reply then can. */
static int net_gain(Forecaster *forecaster, const Position *position, Placement placement) {
    Position after = position_after(position, (Turn){placement.action, NO_ACTION});
    if (after.phase != PHASE_PLACE)
        return placement.gain;
    Forecast replies;
    forecast_make(&replies, forecaster, &after);
    return placement.gain - take_best(&replies).gain;
}

/* Sets the turn's best placement, and returns how much more that gains, in score. */
static double find_better(Forecaster *forecaster, const Position *position, ReviewedTurn *turn) {
    Forecast forecast;
    forecast_make(&forecast, forecaster, position);
    const Placement *played = forecast.placements;
    while (played->action != turn->played.first)
        played++;
    int played_gain = net_gain(forecaster, position, *played);
    int best_gain = played_gain;
    turn->best = turn->played;
    for (int i = 0; i < CANDIDATES && forecast.count > 0; i++) {
        Placement candidate = take_best(&forecast);
        int gain = net_gain(forecaster, position, candidate);
        if (gain > best_gain) {
            best_gain = gain;
            turn->best.first = candidate.action;
        }
    }
    return (best_gain - played_gain) / (double)FORECAST_PER_SCORE;
}

/* The search of the full board may think far more or less of it than the forecast did. No one
 * placement is to blame for that, so each takes a share of the difference. `forecasts` are White's.
 */
static void fill_in_chances(const Assessor *assessor, Review *review, int count, Worth worth,
                            const int *forecasts) {
    Position next = review_position(review, count);
    Chance after = chance_shown(assessor, review->strength.rating, &next, worth);
    int unforeseen = (next.mover == WHITE ? 1 : -1) * worth.score - forecasts[count - 1];
    int placed = set_size(position_occupied(&next));
    for (int i = count - 1; i >= 0; i--) {
        Position position = review_position(review, i);
        int score = forecasts[i] + unforeseen * (placed - count + i) / placed;
        score = int_clamp(score, -SCORE_ESTIMATE_MAX, SCORE_ESTIMATE_MAX);
        Worth forecast = {position.mover == WHITE ? score : -score, VERDICT_UNKNOWN};
        review->turns[i].after = chance_reversed(after);
        after = chance_shown(assessor, review->strength.rating, &position, forecast);
        review->turns[i].before = after;
    }
}

static void keep_if_costly(Placing *placing, const double *losses, int turn) {
    for (int i = 0; i < placing->costliest_count; i++) {
        if (losses[turn] > losses[placing->costliest[i]]) {
            int displaced = placing->costliest[i];
            placing->costliest[i] = turn;
            turn = displaced;
        }
    }
    if (placing->costliest_count < COSTLIEST_PLACEMENTS)
        placing->costliest[placing->costliest_count++] = turn;
}

/* A side's placing costs what its chance would rise by, had it lost nothing. Each placement is
 * charged the whole points that it adds to that. */
static void charge(const Assessor *assessor, Review *review, int count, Worth worth,
                   const double *losses) {
    Position end = review_position(review, count);
    int rating = review->strength.rating;
    worth = (Worth){int_clamp(worth.score, -SCORE_ESTIMATE_MAX / 2, SCORE_ESTIMATE_MAX / 2), 0};
    double lost[COLOURS] = {0};
    for (int i = 0; i < count; i++) {
        Colour colour = review->turns[i].position.mover;
        Placing *placing = &review->placing[colour];
        lost[colour] += losses[i];
        Worth flawless = worth;
        flawless.score += (colour == end.mover ? 1 : -1) * (int)lround(lost[colour]);
        int points = (int)lround(fabs(chance_at(assessor, rating, &end, flawless) -
                                      chance_at(assessor, rating, &end, worth)));
        review->turns[i].points = int_max(points - placing->points, 0);
        placing->points += review->turns[i].points;
        placing->mark = mark_for_points(placing->points);
        placing->placements++;
        if (losses[i] > 0)
            keep_if_costly(placing, losses, i);
    }
}

void review_placing(const Assessor *assessor, Review *review, int count, Worth worth) {
    Forecaster forecaster;
    forecaster_init(&forecaster);
    double losses[POINTS] = {0};
    int forecasts[POINTS] = {0};
    for (int i = 0; i < count; i++) {
        Position position = review_position(review, i);
        int forecast = forecast_worth(&forecaster, &position) / FORECAST_PER_SCORE;
        forecasts[i] = position.mover == WHITE ? forecast : -forecast;
        losses[i] = find_better(&forecaster, &position, &review->turns[i]);
    }
    fill_in_chances(assessor, review, count, worth, forecasts);
    charge(assessor, review, count, worth, losses);
}

Sentence placing_text(const Review *review, Colour colour) {
    int points = review->placing[colour].points;
    if (points == 0)
        return sentence_of("%s's placing cost less than a point.", colour_title(colour));
    return sentence_of("%s's placing cost %d point%s in all.", colour_title(colour), points,
                       plural(points));
}

static const char *place_of(Point point) {
    static const char *const RINGS[] = {NULL, "beside the hole", "two steps from the hole",
                                        "next to the edge", "on the edge"};
    int x = point_x(point) - MIDDLE;
    int y = point_y(point) - MIDDLE;
    int ring = int_max(int_max(abs(x), abs(y)), abs(x - y));
    return ring == MIDDLE && x * y * (x - y) == 0 ? "in a corner" : RINGS[ring];
}

static int neighbours(const Position *position, Point point, Colour colour) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count += set_has(position->by_colour[colour], point_step(point, direction));
    return count;
}

/* Where the two placements differ in nothing else, it counts their neighbours. */
static Sentence describe(const Position *position, Action action, Action other) {
    Point point = action_to(action);
    PieceType type = action_placed_type(action);
    if (type != action_placed_type(other) || place_of(point) != place_of(action_to(other)))
        return sentence_of("a %s %s, at %s", type_name(type), place_of(point),
                           point_text(point).text);
    return sentence_of("a %s beside %d white and %d black pieces, at %s", type_name(type),
                       neighbours(position, point, WHITE), neighbours(position, point, BLACK),
                       point_text(point).text);
}

Sentence placement_reason(const Review *review, int index) {
    Position before = review_position(review, index);
    Action played = review->turns[index].played.first;
    Action best = review->turns[index].best.first;
    return sentence_of("This puts %s; better was %s.", describe(&before, played, best).text,
                       describe(&before, best, played).text);
}
