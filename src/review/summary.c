#include "review/summary.h"

#include "base/integer.h"
#include "review/terms.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *player_name(const Record *record, Colour colour) {
    const char *name = record_get(record, colour == WHITE ? "PW" : "PB");
    return name && name[0] ? name : colour_title(colour);
}

bool plays_as(const Record *record, Colour colour, const char *name) {
    return strcasecmp(player_name(record, colour), name) == 0;
}

static void losses_add(Losses *losses, const ReviewedTurn *turn) {
    losses->turns++;
    losses->points += turn->points;
}

Losses side_losses(const Review *review, Colour colour) {
    Losses losses = {0};
    for (int i = review->first; i < review->count; i++)
        if (review->turns[i].position.mover == colour)
            losses_add(&losses, &review->turns[i]);
    return losses;
}

int side_accuracy(const Review *review, Colour colour) {
    int weights = 0;
    int sum = 0;
    for (int i = review->first; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        int weight = turn->position.mover == colour ? turn->weight : 0;
        weights += weight;
        sum += weight * turn->accuracy;
    }
    return weights ? (sum + weights / 2) / weights : NO_ACCURACY;
}

int summary_accuracy(const Summary *summary) {
    int games = summary->accuracy_games;
    return games ? (summary->accuracy_sum + games / 2) / games : NO_ACCURACY;
}

/* Of two turns that lost as much, a marked one is worse, and then the one with the shorter answer,
 * which was easier to see. */
static int badness(const ReviewedTurn *turn) {
    int seen = turn->mark == MARK_NONE ? 0 : MAX_LINE_TURNS + 1 - turn->why.answer.count;
    return turn->points * (MAX_LINE_TURNS + 2) + seen;
}

int side_costliest(const Review *review, Colour colour) {
    const Placing *placing = &review->placing[colour];
    int costliest = NO_TURN;
    for (int i = review->first; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        bool bettered = memcmp(&turn->best, &turn->played, sizeof(Turn)) != 0;
        if (turn->position.mover == colour && turn->stage != STAGE_PLACING && bettered &&
            (costliest == NO_TURN || badness(turn) > badness(&review->turns[costliest])))
            costliest = i;
    }
    return costliest == NO_TURN && placing->costliest_count ? placing->costliest[0] : costliest;
}

void side_describe(const Review *review, Colour colour, Buffer *out) {
    int accuracy = side_accuracy(review, colour);
    int costliest = side_costliest(review, colour);
    buffer_printf(out, "%s: ", colour_title(colour));
    if (accuracy != NO_ACCURACY)
        buffer_printf(out, "accuracy %d%%; ", accuracy);
    if (side_losses(review, colour).turns == 0) {
        buffer_add(out, "nothing to review.");
    } else if (costliest == NO_TURN) {
        buffer_add(out, "no turn cost anything.");
    } else {
        const ReviewedTurn *turn = &review->turns[costliest];
        buffer_printf(out, "costliest turn %d, %s (%d point%s), where %s was better.",
                      costliest + 1, turn_text(turn->played).text, turn->points,
                      plural(turn->points), turn_text(turn->best).text);
    }
}

static void add_example(Summary *summary, Example example) {
    size_t count = (size_t)summary->example_count;
    if ((count & (count - 1)) == 0) {
        Example *grown = realloc(summary->examples, (count ? 2 * count : 1) * sizeof *grown);
        summary->failed |= !grown;
        if (!grown)
            return;
        summary->examples = grown;
    }
    summary->examples[summary->example_count++] = example;
}

static void add_side(const Review *review, int game, Colour colour, Summary *summary) {
    const Placing *placing = &review->placing[colour];
    int accuracy = side_accuracy(review, colour);
    Result result;
    summary->name = player_name(review->record, colour);
    summary->games++;
    summary->wins += record_result(review->record, &result) && result.winner == colour;
    summary->accuracy_sum += accuracy == NO_ACCURACY ? 0 : accuracy;
    summary->accuracy_games += accuracy != NO_ACCURACY;
    for (int i = review->first; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        if (turn->position.mover != colour)
            continue;
        bool misplaced = turn->stage == STAGE_PLACING && placing->mark != MARK_NONE;
        losses_add(&summary->all, turn);
        losses_add(&summary->stages[turn->stage], turn);
        losses_add(&summary->kinds[misplaced ? KIND_PLACEMENT : turn->why.kind], turn);
        summary->marks[turn->mark]++;
        if (turn->mark != MARK_NONE)
            add_example(summary, (Example){turn, game, i, turn->why.kind});
    }
    for (int i = 0; i < placing->costliest_count && placing->mark != MARK_NONE; i++) {
        int turn = placing->costliest[i];
        add_example(summary, (Example){&review->turns[turn], game, turn, KIND_PLACEMENT});
    }
}

static int compare_examples(const void *first, const void *second) {
    const Example *one = first;
    const Example *other = second;
    int order = (one->kind == KIND_PLACEMENT) - (other->kind == KIND_PLACEMENT);
    order = order ? order : badness(other->reviewed) - badness(one->reviewed);
    return order ? order : (one->game - other->game) * MAX_TURNS + one->turn - other->turn;
}

static void sort_examples(Summary *summary) {
    if (summary->example_count > 0)
        qsort(summary->examples, (size_t)summary->example_count, sizeof(Example), compare_examples);
}

Summary summary_of_side(const Review *review, Colour colour) {
    Summary summary = {0};
    add_side(review, 0, colour, &summary);
    sort_examples(&summary);
    return summary;
}

void summary_destroy(Summary *summary) {
    free(summary->examples);
    *summary = (Summary){0};
}

static void add_player(Collection *collection, const char *name) {
    Summary *summary = &collection->players[collection->player_count];
    *summary = (Summary){0};
    for (int game = 0; game < collection->count; game++)
        for (Colour colour = WHITE; colour < COLOURS; colour++)
            if (plays_as(collection->reviews[game].record, colour, name))
                add_side(&collection->reviews[game], game, colour, summary);
    sort_examples(summary);
    collection->player_count += summary->games > 0;
}

static int compare_names(const void *one, const void *other) {
    return strcasecmp(*(const char *const *)one, *(const char *const *)other);
}

/* `names` is sorted, and has each player once for each game. */
static void add_busiest(Collection *collection, const char **names, int count) {
    int most = 1;
    for (int i = 0; i + most < count; i++)
        while (i + most < count && compare_names(&names[i], &names[i + most]) == 0)
            most++;
    for (int i = 0; i + most <= count && collection->player_count < MAX_SUMMARIES; i++)
        if (compare_names(&names[i], &names[i + most - 1]) == 0)
            add_player(collection, names[i]);
}

bool collection_summarise(Collection *collection, const char *name, Error *error) {
    if (name) {
        add_player(collection, name);
        return true;
    }
    int count = COLOURS * collection->count;
    const char **names = (const char **)calloc((size_t)int_max(count, 1), sizeof *names);
    if (!names)
        return fail(error, "out of memory");
    for (int i = 0; i < count; i++)
        names[i] = player_name(collection->reviews[i / COLOURS].record, (Colour)(i % COLOURS));
    qsort((void *)names, (size_t)count, sizeof *names, compare_names);
    add_busiest(collection, names, count);
    free((void *)names);
    return true;
}

void collection_destroy(Collection *collection) {
    for (int i = 0; i < collection->player_count; i++)
        summary_destroy(&collection->players[i]);
}

int summary_worst_count(const Summary *summary) {
    return int_min(summary->all.turns - summary->marks[MARK_NONE],
                   int_min(summary->example_count, WORST_TURNS));
}

int summary_kinds(const Summary *summary, Kind kinds[MISTAKE_KINDS]) {
    int count = 0;
    for (Kind kind = KIND_NONE + 1; kind < MISTAKE_KINDS; kind++) {
        if (summary->kinds[kind].turns == 0)
            continue;
        int place = count++;
        for (; place > 0 && summary->kinds[kinds[place - 1]].points < summary->kinds[kind].points;
             place--)
            kinds[place] = kinds[place - 1];
        kinds[place] = kind;
    }
    return count;
}

void summary_add_advice(const Summary *summary, Buffer *out) {
    Kind kinds[MISTAKE_KINDS];
    if (summary_kinds(summary, kinds) == 0) {
        if (summary->all.turns == 0)
            buffer_add(out, "There was nothing to review.");
        else if (summary->all.points < MISTAKE_POINTS)
            buffer_add(out, "No mistake was found.");
        else
            buffer_printf(out, "No turn was marked, but smaller losses add up to %d points.",
                          summary->all.points);
        return;
    }
    Stage worst = STAGE_PLACING;
    for (Stage stage = worst; stage < STAGES; stage++)
        if (summary->stages[worst].turns == 0 ||
            summary->stages[stage].points > summary->stages[worst].points)
            worst = stage;
    buffer_printf(out,
                  "Work on the %s, which cost most. The costliest kind of mistake was \"%s\". %s",
                  STAGE_NAMES[worst], KIND_TERMS[kinds[0]].title, KIND_TERMS[kinds[0]].advice);
}
