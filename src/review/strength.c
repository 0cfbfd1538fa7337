#include "review/strength.h"

#include "base/integer.h"
#include "base/number.h"
#include "eval/calibration.h"
#include "rules/notation.h"
#include "search/levels.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

/* A side is rated by the mean square root of the score that its turns lose, in positions that are
 * not proved. The root keeps one oversight from outweighing a whole game. */
enum { RATING_NODES = 600, WORST_LOSS = 400 };

/* The line from that mean to a rating, fitted on games between the levels. `scripts/bench review`
 * shows whether it still fits. */
enum { RATING_AT_NO_LOSS = 2750, RATING_PER_ROOT = 158 };

/* A side starts with so many turns' worth of USUAL_LEVEL, which steadies a short game's rating. */
enum { USUAL_LEVEL = 4, USUAL_TURNS = 1, RATING_STEP = 50 };

/* Best play's chance depends on how much was searched. A search by time counts as this much. */
enum { TIMED_NODES = 20000 };

bool strength_read_level(const char *text, StrengthChoice *choice, Error *error) {
    int level = 0;
    if (!parse_count(text, 1, MAX_LEVEL, &level, error))
        return false;
    *choice = (StrengthChoice){.given = true, .rating = level_rating(level)};
    return true;
}

bool strength_read_rating(const char *text, StrengthChoice *choice, Error *error) {
    *choice = (StrengthChoice){.given = true, .rating = BEST_PLAY};
    return strcasecmp(text, "best") == 0 || strcmp(text, "0") == 0 ||
           parse_count(text, MIN_RATING, MAX_RATING, &choice->rating, NULL) ||
           fail(error, "expected best, or a rating from %d to %d, not \"%s\"", MIN_RATING,
                MAX_RATING, text);
}

/* The number after a word of the name, as in "tzaar level 3" or "level=3"; or 0. */
static long number_after(const char *name, const char *word) {
    size_t length = strlen(word);
    for (const char *at = name; *at; at++) {
        if ((at > name && isalpha((unsigned char)at[-1])) || strncasecmp(at, word, length) != 0)
            continue;
        const char *digits = at + length + strspn(at + length, " =-_");
        if (isdigit((unsigned char)*digits))
            return strtol(digits, NULL, 10);
    }
    return 0;
}

static SideStrength strength_by_name(const char *name) {
    long level = name ? number_after(name, "level") : 0;
    long rating = name ? number_after(name, "rating") : 0;
    if (rating >= MIN_RATING && rating <= MAX_RATING)
        return (SideStrength){(int)rating, RATED_BY_NAME};
    if (level >= 1 && level <= MAX_LEVEL)
        return (SideStrength){level_rating((int)level), RATED_BY_NAME};
    return (SideStrength){0};
}

/* A match notes with each turn the rating that its engine played at. */
static int rating_in_match(const Record *record, Colour colour) {
    for (const Node *node = node_next(record->root); node; node = node_next(node)) {
        const char *info = node->colour == colour ? node_get(node, "SI") : NULL;
        long rating = info ? number_after(info, "rating") : 0;
        if (rating >= MIN_RATING && rating <= MAX_RATING)
            return (int)rating;
    }
    return 0;
}

static SideStrength known_strength(const Record *record, Colour colour, int played_at) {
    int rating = played_at ? played_at : rating_in_match(record, colour);
    return rating ? (SideStrength){rating, RATED_BY_ENGINE}
                  : strength_by_name(record_get(record, colour == WHITE ? "PW" : "PB"));
}

static int rounded_rating(double rating) {
    return int_clamp((int)lround(rating / (double)RATING_STEP) * RATING_STEP, MIN_RATING,
                     MAX_RATING);
}

static Assessment glance(const Assessor *assessor, const Position *position) {
    if (position_is_over(position))
        return assessor_assess(assessor, position);
    Assessment found;
    assessor_search(assessor, position, 1, &found);
    return found;
}

static void rate_by_turns(const Assessor *assessor, const Game *game, SideStrength *sides) {
    PlayedTurn played[MAX_TURNS];
    int count = game_turns(game, played);
    double ratings[COLOURS] = {0};
    int turns[COLOURS] = {0};
    Position position;
    game_start(game, &position);
    int i = 0;
    for (; i < count && position.phase == PHASE_PLACE; i++)
        position = position_after(&position, played[i].turn);
    for (Assessment known = glance(assessor, &position); i < count; i++) {
        Position after = position_after(&position, played[i].turn);
        Position after_best = position_after(&position, known.best);
        Assessment next = glance(assessor, &after);
        int loss = known.worth.score - worth_of_turn(&position, played[i].turn, next.worth).score;
        if (known.worth.proof == VERDICT_UNKNOWN) {
            loss = position_equal(&after, &after_best) ? 0 : int_clamp(loss, 0, WORST_LOSS);
            ratings[position.mover] +=
                (double)RATING_AT_NO_LOSS - (double)RATING_PER_ROOT * sqrt(loss);
            turns[position.mover]++;
        }
        position = after;
        known = next;
    }
    for (Colour colour = WHITE; colour < COLOURS; colour++) {
        double sum = ratings[colour] + USUAL_TURNS * level_rating(USUAL_LEVEL);
        if (sides[colour].source == RATED_NOT && turns[colour] > 0)
            sides[colour] =
                (SideStrength){rounded_rating(sum / (turns[colour] + USUAL_TURNS)), RATED_BY_TURNS};
    }
}

/* Beside a weaker side, full strength counts as the top of the scale. */
static int mean_rating(SideStrength one, SideStrength other) {
    if (one.source == RATED_NOT || other.source == RATED_NOT)
        return one.source != RATED_NOT     ? one.rating
               : other.source != RATED_NOT ? other.rating
                                           : level_rating(USUAL_LEVEL);
    if (one.rating == other.rating)
        return one.rating;
    int sum = (one.rating == BEST_PLAY ? MAX_RATING : one.rating) +
              (other.rating == BEST_PLAY ? MAX_RATING : other.rating);
    return rounded_rating(sum / 2.0);
}

Strength strength_of_game(const Assessor *assessor, const Record *record, StrengthChoice choice) {
    Strength strength = {.sides = {known_strength(record, WHITE, choice.played_at[WHITE]),
                                   known_strength(record, BLACK, choice.played_at[BLACK])},
                         .chosen = choice.given};
    Assessor brief = *assessor;
    brief.nodes = RATING_NODES;
    brief.stops_at_proof = true;
    if (strength.sides[WHITE].source == RATED_NOT || strength.sides[BLACK].source == RATED_NOT)
        rate_by_turns(&brief, &record->game, strength.sides);
    strength.rating =
        choice.given ? choice.rating : mean_rating(strength.sides[WHITE], strength.sides[BLACK]);
    return strength;
}

static int nearest_level(int rating) {
    int level = 1;
    while (level + 1 < MAX_LEVEL && 2 * rating > level_rating(level) + level_rating(level + 1))
        level++;
    return level;
}

static void describe_side(Colour colour, SideStrength side, Buffer *out) {
    if (side.source == RATED_BY_TURNS)
        buffer_printf(out, "%s played like about %d", colour_title(colour), side.rating);
    else if (side.rating == BEST_PLAY)
        buffer_printf(out, "%s is the engine at full strength", colour_title(colour));
    else
        buffer_printf(out, "%s is rated %d", colour_title(colour), side.rating);
}

void strength_describe(const Strength *strength, Buffer *out) {
    int level = nearest_level(strength->rating);
    if (strength->rating == BEST_PLAY)
        buffer_add(out, "Chances are those of best play by both sides");
    else
        buffer_printf(out, "Chances are between two players rated %d (%slevel %d)",
                      strength->rating, strength->rating == level_rating(level) ? "" : "about ",
                      level);
    const char *link = ": ";
    for (Colour colour = WHITE; colour < COLOURS && !strength->chosen; colour++) {
        if (strength->sides[colour].source == RATED_NOT)
            continue;
        buffer_add(out, link);
        describe_side(colour, strength->sides[colour], out);
        link = ", and ";
    }
    buffer_add_char(out, '.');
}

static double chance_to_move(const Assessor *assessor, int rating, const Position *position,
                             int score) {
    if (rating != BEST_PLAY)
        return practical_chance(assessor->evaluation, position, score, rating);
    uint64_t nodes = assessor->nodes ? assessor->nodes : TIMED_NODES;
    return best_play_chance(assessor->evaluation, position, score, nodes);
}

/* A score supposes the best turn, which a person has yet to find. So one score is worth less to the
 * side that moves than to the side that waits, and a graph of a flawless game would zigzag. The
 * mean of the two changes only when somebody errs. */
double chance_at(const Assessor *assessor, int rating, const Position *position, Worth worth) {
    if (worth.proof != VERDICT_UNKNOWN && (rating == BEST_PLAY || position_is_over(position)))
        return worth.proof == VERDICT_WIN ? 100 : 0;
    double moving = chance_to_move(assessor, rating, position, worth.score);
    if (moving <= 0 || moving >= 1)
        return 100 * moving;
    Position theirs = *position;
    theirs.mover = opponent(position->mover);
    double waiting = 1 - chance_to_move(assessor, rating, &theirs, -worth.score);
    return 100 * (moving + waiting) / 2;
}
