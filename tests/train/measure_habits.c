/* The figures of protocol/guides/the-game.md: what the engine does, and what a habit is worth to a
 * player who keeps to it, against an equal one who does not. Usage: measure_habits GAMES */
#include "base/integer.h"
#include "eval/evaluate_kernel.h"
#include "eval/weights.h"
#include "rating/statistics.h"
#include "rules/notation.h"
#include "rules/start.h"
#include "search/searcher.h"

#include <limits.h>
#include <math.h>

enum { EARLY_STACKS = 40, CANDIDATES = 8, PLAYER_NODES = 60, ENGINE_NODES = 1000, RINGS = 4 };

typedef enum {
    NO_HABIT,
    NEVER_STACKS,
    ALWAYS_STACKS,
    ALWAYS_PASSES,
    STACKS_ONLY_TZAARS,
    STACKS_NO_TZAARS,
    BUILDS_ONE_TOWER,
    BUILDS_ONLY_PAIRS,
    HUNTS_TZAARS,
    HUNTS_TOTTS,
    PLACES_AS_THE_ENGINE, /* the first habit of placing */
    TZAARS_IN_THE_MIDDLE,
    TZAARS_ON_THE_EDGE,
    TOTTS_IN_THE_CORNERS,
    BESIDE_OWN_PIECES,
    AWAY_FROM_OWN_PIECES,
    BESIDE_ENEMY_TZAARS,
    HABITS
} Habit;

static const char *const habit_names[HABITS] = {
    [NEVER_STACKS] = "always captures twice",
    [ALWAYS_STACKS] = "always stacks",
    [ALWAYS_PASSES] = "always passes",
    [STACKS_ONLY_TZAARS] = "stacks only with a Tzaar on top",
    [STACKS_NO_TZAARS] = "never stacks with a Tzaar on top",
    [BUILDS_ONE_TOWER] = "stacks only to beat its tallest stack",
    [BUILDS_ONLY_PAIRS] = "builds nothing taller than two",
    [HUNTS_TZAARS] = "first captures a Tzaar, if it can",
    [HUNTS_TOTTS] = "first captures a Tott, if it can",
    [PLACES_AS_THE_ENGINE] = "places as the engine does",
    [TZAARS_IN_THE_MIDDLE] = "places Tzaars first, in the middle",
    [TZAARS_ON_THE_EDGE] = "places Tzaars first, on the edge",
    [TOTTS_IN_THE_CORNERS] = "places Totts in the corners first",
    [BESIDE_OWN_PIECES] = "places beside its own pieces",
    [AWAY_FROM_OWN_PIECES] = "places away from its own pieces",
    [BESIDE_ENEMY_TZAARS] = "places beside the enemy's Tzaars",
};

static int ring_of(Point point) {
    int x = point_x(point) - MIDDLE;
    int y = point_y(point) - MIDDLE;
    return int_max(int_max(abs(x), abs(y)), abs(x - y));
}

static int neighbours_in(PointSet set, Point point) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count += set_has(set, point_step(point, direction));
    return count;
}

static bool is_corner(Point point) {
    return neighbours_in(ALL_POINTS, point) == 3;
}

static int tallest(const Position *position, Colour colour) {
    int height = 0;
    FOR_EACH_POINT (point, position->by_colour[colour])
        height = int_max(height, stack_height(position->stacks[point]));
    return height;
}

static int placing_preference(Habit habit, const Position *position, Action action) {
    Point point = action_to(action);
    PieceType type = action_placed_type(action);
    int friends = neighbours_in(position->by_colour[position->mover], point);
    switch (habit) {
    case TZAARS_IN_THE_MIDDLE:
        return type == TZAAR ? RINGS + 1 - ring_of(point) : 0;
    case TZAARS_ON_THE_EDGE:
        return type == TZAAR ? ring_of(point) : 0;
    case TOTTS_IN_THE_CORNERS:
        return type == TOTT && is_corner(point);
    case BESIDE_OWN_PIECES:
        return friends;
    case AWAY_FROM_OWN_PIECES:
        return -friends;
    case BESIDE_ENEMY_TZAARS:
        return neighbours_in(position_showing(position, opponent(position->mover), TZAAR), point);
    default:
        return 0;
    }
}

/* A player with a habit chooses among the actions for which this is highest. */
static int preference(Habit habit, const Position *position, Action action) {
    if (position->phase == PHASE_PLACE)
        return placing_preference(habit, position, action);
    if (action == PASS)
        return habit == ALWAYS_PASSES;
    Stack moved = position->stacks[action_from(action)];
    Stack target = position->stacks[action_to(action)];
    bool stacks = stack_colour(target) == position->mover;
    int height = stack_height(moved) + stack_height(target);
    switch (habit) {
    case NEVER_STACKS:
        return stacks ? 0 : 1;
    case ALWAYS_STACKS:
        return stacks;
    case STACKS_ONLY_TZAARS:
        return -(stacks && stack_type(moved) != TZAAR);
    case STACKS_NO_TZAARS:
        return -(stacks && stack_type(moved) == TZAAR);
    case BUILDS_ONE_TOWER:
        return -(stacks && height <= tallest(position, position->mover));
    case BUILDS_ONLY_PAIRS:
        return -(stacks && height > 2);
    case HUNTS_TZAARS:
        return position->phase != PHASE_SECOND && stack_type(target) == TZAAR;
    case HUNTS_TOTTS:
        return position->phase != PHASE_SECOND && stack_type(target) == TOTT;
    default:
        return 0;
    }
}

/* Of the preferred actions, one by the policy (the Gumbel-max trick), or evenly while placing. */
static Action draw_action(const Position *position, Habit habit, Random *random) {
    Action actions[MAX_ACTIONS];
    int logits[MAX_ACTIONS] = {0};
    int count = position->phase == PHASE_PLACE
                    ? legal_actions(position, actions)
                    : ON_PATH(CPU_AUTO, list_policy)(position, (Evaluation){0}, actions, logits);
    Action drawn = NO_ACTION;
    double highest = -INFINITY;
    for (int i = 0; i < count; i++) {
        double gumbel = -log(-log((random_below(random, INT_MAX) + 0.5) / INT_MAX));
        double key =
            1000 * preference(habit, position, actions[i]) + ldexp(logits[i], -LOGIT_BITS) + gumbel;
        if (key > highest) {
            highest = key;
            drawn = actions[i];
        }
    }
    return drawn;
}

static Turn best_turn(Searcher *searcher, const Position *position, const SearchRequest *request) {
    static SearchReport report;
    searcher_forget(searcher);
    searcher_think(searcher, position, request, &report);
    return report.lines[0].turns[0];
}

/* Habits of play hold only early in the game. */
static Turn choose(Searcher *searcher, const Position *position, Habit habit, Random *random) {
    SearchRequest request = {.nodes = PLAYER_NODES, .seed = random_next(random)};
    if (position->phase == PHASE_PLACE) {
        request.nodes = ENGINE_NODES;
        return habit == PLACES_AS_THE_ENGINE
                   ? best_turn(searcher, position, &request)
                   : (Turn){draw_action(position, habit, random), NO_ACTION};
    }
    bool early = set_size(position_occupied(position)) > EARLY_STACKS;
    while (early && request.only_count < CANDIDATES) {
        Turn *turn = &request.only[request.only_count++];
        Position after = *position;
        turn->first = draw_action(&after, habit, random);
        action_play(&after, turn->first);
        if (after.mover == position->mover)
            turn->second = draw_action(&after, habit, random);
    }
    return best_turn(searcher, position, &request);
}

static void print_share(const char *name, double part, double whole) {
    double share = part / whole;
    printf("  %-40s %5.1f%% +- %.1f\n", name, 100 * share,
           100 * Z_95 * sqrt(share * (1 - share) / whole));
}

static void try_habit(Searcher *searcher, int games, Habit habit) {
    Random random = {1};
    int wins = 0;
    for (int game = 0; game < games; game++) {
        Colour keeper = (Colour)(game % 2);
        Position position;
        position_start(&position, habit < PLACES_AS_THE_ENGINE ? START_RANDOM : START_TOURNAMENT,
                       (uint64_t)game / 2);
        while (!position_is_over(&position)) {
            Habit kept = position.mover == keeper ? habit : NO_HABIT;
            Turn turn = choose(searcher, &position, kept, &random);
            turn_play(&position, &turn, NULL);
        }
        wins += position_outcome(&position).winner == keeper;
    }
    print_share(habit_names[habit], wins, games);
}

static void watch_placing(Searcher *searcher, int games) {
    double rings[TYPES][RINGS] = {{0}};
    double corners[TYPES] = {0};
    double turns[TYPES] = {0};
    for (int game = 0; game < games; game++) {
        Position position;
        position_start(&position, START_TOURNAMENT, 0);
        SearchRequest request = {.nodes = ENGINE_NODES, .seed = (uint64_t)game};
        for (int placed = 0; placed < POINTS; placed++) {
            Action action = best_turn(searcher, &position, &request).first;
            PieceType type = action_placed_type(action);
            rings[type][ring_of(action_to(action)) - 1]++;
            corners[type] += is_corner(action_to(action));
            turns[type] += floor(placed / 2.0) + 1;
            action_play(&position, action);
        }
    }
    puts("The engine's boards: shares of rings 1 to 4 and of the corners, and the mean turn");
    for (PieceType type = TZAAR; type < TYPES; type++) {
        printf("  %-7s", type_name(type));
        for (int ring = 0; ring < RINGS; ring++)
            printf(" %4.0f%%", 100 * rings[type][ring] / (DIRECTIONS * (ring + 1) * games));
        printf(" %4.0f%% %5.1f\n", 100 * corners[type] / (DIRECTIONS * games),
               turns[type] / (COLOURS * pieces_owned(type) * games));
    }
}

enum { STAGES_WATCHED = 4, STACKS_PER_STAGE = 10 };

typedef struct {
    double turns[STAGES_WATCHED], stackings[STAGES_WATCHED], passes[STAGES_WATCHED];
    double tops[TYPES], endings[END_NONE];
} Watched;

static void watch_game(Searcher *searcher, uint64_t seed, Watched *watched) {
    Position position;
    position_start(&position, START_BALANCED, seed);
    while (!position_is_over(&position)) {
        int left = set_size(position_occupied(&position));
        int stage = int_min((POINTS - left) / STACKS_PER_STAGE, STAGES_WATCHED - 1);
        Turn turn = best_turn(searcher, &position, &(SearchRequest){.nodes = ENGINE_NODES});
        action_play(&position, turn.first);
        if (turn.second == NO_ACTION)
            continue;
        watched->turns[stage]++;
        if (turn.second == PASS) {
            watched->passes[stage]++;
        } else if (set_has(position.by_colour[position.mover], action_to(turn.second))) {
            watched->stackings[stage]++;
            watched->tops[stack_type(position.stacks[action_from(turn.second)])]++;
        }
        action_play(&position, turn.second);
    }
    watched->endings[position_outcome(&position).ending]++;
}

static void watch_play(Searcher *searcher, int games) {
    Watched watched = {0};
    for (int game = 0; game < games; game++)
        watch_game(searcher, (uint64_t)game, &watched);
    for (int stage = 0; stage < STAGES_WATCHED; stage++) {
        printf("The engine's second actions, from %d stacks down\n",
               POINTS - stage * STACKS_PER_STAGE);
        print_share("stack", watched.stackings[stage], watched.turns[stage]);
        print_share("pass", watched.passes[stage], watched.turns[stage]);
    }
    puts("The tops of the stacks that it makes");
    for (PieceType type = TZAAR; type < TYPES; type++)
        print_share(type_name(type), watched.tops[type],
                    watched.tops[TZAAR] + watched.tops[TZARRA] + watched.tops[TOTT]);
    puts("How the games end");
    for (Ending ending = 0; ending < END_NONE; ending++)
        print_share(ending_name(ending), watched.endings[ending], games);
}

int main(int argc, char **argv) {
    int games = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    Searcher *searcher = games >= 10 ? searcher_create(1, 1, NULL) : NULL;
    if (!searcher) {
        fputs("usage: measure_habits GAMES, of at least 10\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    watch_placing(searcher, games / 10);
    watch_play(searcher, games / 2);
    puts("Games won, against one without the habit, by a player who");
    for (Habit habit = NO_HABIT + 1; habit < HABITS; habit++)
        try_habit(searcher, games, habit);
    searcher_destroy(searcher);
    return 0;
}
