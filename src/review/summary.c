#include "review/summary.h"

#include "base/integer.h"
#include "review/terms.h"

#include <stdlib.h>
#include <strings.h>

const char *player_name(const Record *record, Colour colour) {
    const char *name = record_get(record, colour == WHITE ? "PW" : "PB");
    return name && name[0] ? name : colour_title(colour);
}

bool plays_as(const Record *record, Colour colour, const char *name) {
    return strcasecmp(player_name(record, colour), name) == 0;
}

static void tally_add(Tally *tally, const ReviewedTurn *turn) {
    tally->turns++;
    tally->points += points_lost(turn);
}

Tally tally_of_side(const Review *review, Colour colour) {
    Tally tally = {0};
    for (int i = 0; i < review->count; i++)
        if (review->turns[i].position.mover == colour)
            tally_add(&tally, &review->turns[i]);
    return tally;
}

/* Of two that lost as much, the one with the shorter answer was easier to see. */
static int badness(const Collection *collection, TurnIndex at) {
    const ReviewedTurn *turn = &collection->reviews[at.game].turns[at.turn];
    return points_lost(turn) * (MAX_LINE_TURNS + 1) - turn->why.answer.count;
}

static void keep_if_worst(const Collection *collection, Summary *summary, TurnIndex at) {
    for (int i = 0; i < summary->worst_count; i++) {
        if (badness(collection, at) > badness(collection, summary->worst[i])) {
            TurnIndex displaced = summary->worst[i];
            summary->worst[i] = at;
            at = displaced;
        }
    }
    if (summary->worst_count < WORST_TURNS)
        summary->worst[summary->worst_count++] = at;
}

static void add_side(const Collection *collection, int game, Colour colour, Summary *summary) {
    const Review *review = &collection->reviews[game];
    Result result;
    summary->name = player_name(review->record, colour);
    summary->games++;
    summary->wins += record_result(review->record, &result) && result.winner == colour;
    for (int i = 0; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        if (turn->position.mover != colour)
            continue;
        tally_add(&summary->all, turn);
        tally_add(&summary->stages[turn->stage], turn);
        tally_add(&summary->kinds[turn->why.kind], turn);
        summary->marks[turn->mark]++;
        if (turn->mark != MARK_NONE)
            keep_if_worst(collection, summary, (TurnIndex){game, i});
    }
}

static void add_player(Collection *collection, const char *name) {
    Summary *summary = &collection->players[collection->player_count];
    *summary = (Summary){0};
    for (int game = 0; game < collection->count; game++)
        for (Colour colour = WHITE; colour < COLOURS; colour++)
            if (plays_as(collection->reviews[game].record, colour, name))
                add_side(collection, game, colour, summary);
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

int summary_kinds(const Summary *summary, Kind kinds[KINDS]) {
    int count = 0;
    for (Kind kind = KIND_NONE + 1; kind < KINDS; kind++) {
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
    Kind kinds[KINDS];
    if (summary_kinds(summary, kinds) == 0) {
        buffer_add(out, "No mistake was found.");
        return;
    }
    Stage worst = STAGE_PLACING;
    for (Stage stage = worst; stage < STAGES; stage++)
        if (summary->stages[stage].points > summary->stages[worst].points)
            worst = stage;
    buffer_printf(out, "Work on the %s, which cost most. The costliest mistake is \"%s\". %s",
                  STAGE_NAMES[worst], KIND_TERMS[kinds[0]].title, KIND_TERMS[kinds[0]].advice);
}
