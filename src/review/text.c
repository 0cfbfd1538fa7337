#include "review/report.h"

#include "review/terms.h"

#include <inttypes.h>

/* So many fit the width of a terminal. */
enum { TURNS_A_LINE = 5 };

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void write_result(const Record *record, Buffer *out) {
    Result result;
    const char *noted = record_get(record, "RE");
    if (record_result(record, &result))
        buffer_printf(out, "%s wins (%s)", colour_title(result.winner), reason_name(result.reason));
    else
        buffer_add(out, noted && noted[0] ? noted : "unfinished");
}

static void write_heading(const Review *review, Buffer *out) {
    if (review->origin.games > 1)
        buffer_printf(out, "File:   %s, game %" PRIu64 " of %" PRIu64 "\n", review->origin.file,
                      review->origin.game, review->origin.games);
    for (Colour colour = 0; colour < COLOURS; colour++) {
        const char *name = record_get(review->record, colour == WHITE ? "PW" : "PB");
        if (name && name[0])
            buffer_printf(out, "%s:  %s\n", colour_title(colour), name);
    }
    buffer_add(out, "Result: ");
    write_result(review->record, out);
    buffer_add_char(out, '\n');
}

static void write_turns(const Review *review, Buffer *out) {
    buffer_add(out, "\nWinning chances are the mover's; win and loss are proved.\n\n"
                    "Turn  Side   Played       Before  After  Better\n");
    for (int i = 0; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        buffer_printf(out, "%4d  %s  %-11s  %6s  %5s", i + 1, colour_title(turn->position.mover),
                      turn_text(turn->played).text, worth_text(turn->before).text,
                      worth_text(turn->after).text);
        if (turn->mark != MARK_NONE)
            buffer_printf(out, "  %-11s  %s", turn_text(turn->best).text,
                          MARK_TERMS[turn->mark].one);
        buffer_add_char(out, '\n');
    }
    buffer_add_char(out, '\n');
}

static void write_line(const char *label, const Continuation *line, Buffer *out) {
    for (int i = 0; i < line->count; i++) {
        if (i % TURNS_A_LINE == 0)
            buffer_printf(out, "%s  %7s", i ? "\n" : "", i ? "" : label);
        buffer_printf(out, " %s", turn_text(line->turns[i]).text);
    }
    buffer_add(out, line->count ? "\n" : "");
}

/* Follows words that say which turn it is. */
static void write_mistake(const ReviewedTurn *turn, Buffer *out) {
    buffer_printf(out, "%s %s, from %s to %s: %s\n  %s\n", colour_title(turn->position.mover),
                  turn_text(turn->played).text, worth_text(turn->before).text,
                  worth_text(turn->after).text, KIND_TERMS[turn->why.kind].title, turn->why.reason);
    write_line("Answer:", &turn->why.answer, out);
    write_line("Better:", &turn->why.better, out);
}

static void write_marks(const int counts[MARKS], Buffer *out) {
    int kinds = 0;
    for (Mark mark = MARK_INACCURACY; mark < MARKS; mark++)
        if (counts[mark])
            buffer_printf(out, "%s%d %s", kinds++ ? ", " : "", counts[mark],
                          counts[mark] == 1 ? MARK_TERMS[mark].one : MARK_TERMS[mark].many);
    buffer_add(out, kinds ? "\n" : "no mistake found\n");
}

static void write_mistakes(const Review *review, Buffer *out) {
    int counts[COLOURS][MARKS] = {0};
    for (int i = 0; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        counts[turn->position.mover][turn->mark]++;
        if (turn->mark == MARK_NONE)
            continue;
        buffer_printf(out, "Turn %d, ", i + 1);
        write_mistake(turn, out);
        buffer_add_char(out, '\n');
    }
    for (Colour colour = 0; colour < COLOURS; colour++) {
        buffer_printf(out, "%s: ", colour_title(colour));
        write_marks(counts[colour], out);
    }
}

void review_write_text(const Review *review, Buffer *out) {
    write_heading(review, out);
    if (review->count > 0) {
        write_turns(review, out);
        write_mistakes(review, out);
    }
    Position last = review_position(review, review->count);
    if (!position_is_over(&last))
        buffer_printf(out, "\nLast position, %s to move: %s, best %s\n", colour_title(last.mover),
                      worth_text(review->last.worth).text, turn_text(review->last.best).text);
}

/* Names come last in a row, since their width is unknown. */
static void write_games(const Collection *collection, Buffer *out) {
    const char *file = NULL;
    for (int i = 0; i < collection->count; i++) {
        const Review *review = &collection->reviews[i];
        if (review->origin.file != file)
            buffer_printf(out, "\n%s\nGame  Turns  White lost  Black lost  Players and result\n",
                          review->origin.file);
        file = review->origin.file;
        buffer_printf(out, "%4" PRIu64 "  %5d  %10d  %10d  %s - %s: ", review->origin.game,
                      review->count, tally_of_side(review, WHITE).points,
                      tally_of_side(review, BLACK).points, player_name(review->record, WHITE),
                      player_name(review->record, BLACK));
        write_result(review->record, out);
        buffer_add_char(out, '\n');
    }
}

static void write_tally(const char *title, Tally tally, Buffer *out) {
    if (tally.turns == 0)
        return;
    int tenths = (10 * tally.points + tally.turns / 2) / tally.turns;
    buffer_printf(out, "%-20s  %6d  %11d  %6d.%d\n", title, tally.turns, tally.points, tenths / 10,
                  tenths % 10);
}

static void write_tallies(const Summary *summary, Buffer *out) {
    buffer_add(out, "\nStage                  Turns  Points lost  Per turn\n");
    for (Stage stage = STAGE_PLACING; stage < STAGES; stage++)
        write_tally(STAGE_NAMES[stage], summary->stages[stage], out);
    write_tally("whole game", summary->all, out);
    buffer_add(out, "\nKind of mistake        Turns  Points lost  Per turn\n");
    Kind kinds[KINDS];
    int count = summary_kinds(summary, kinds);
    for (int i = 0; i < count; i++)
        write_tally(KIND_TERMS[kinds[i]].title, summary->kinds[kinds[i]], out);
    write_tally(KIND_TERMS[KIND_NONE].title, summary->kinds[KIND_NONE], out);
}

static void write_worst(const Collection *collection, const Summary *summary, Buffer *out) {
    buffer_add(out, summary->worst_count ? "\nWorst positions\n" : "");
    for (const TurnIndex *at = summary->worst; at < summary->worst + summary->worst_count; at++) {
        const Review *review = &collection->reviews[at->game];
        Position position = review_position(review, at->turn);
        buffer_printf(out, "\n%s, game %" PRIu64 ", turn %d\n  %s\n  ", review->origin.file,
                      review->origin.game, at->turn + 1, position_text(&position).text);
        write_mistake(&review->turns[at->turn], out);
    }
}

void collection_write_text(const Collection *collection, Buffer *out) {
    buffer_printf(out, "%d game%s. Losses are in percentage points of winning chance.\n",
                  collection->count, plural(collection->count));
    write_games(collection, out);
    for (int i = 0; i < collection->skipped_count; i++)
        buffer_printf(out, "%sSkipped %s\n", i ? "" : "\n", collection->skipped[i].text);
    for (int i = 0; i < collection->player_count; i++) {
        const Summary *summary = &collection->players[i];
        buffer_printf(out, "\n== %s: %d game%s, %d won ==\n", summary->name, summary->games,
                      plural(summary->games), summary->wins);
        write_marks(summary->marks, out);
        write_tallies(summary, out);
        write_worst(collection, summary, out);
        buffer_add_char(out, '\n');
        summary_add_advice(summary, out);
        buffer_add_char(out, '\n');
    }
}
