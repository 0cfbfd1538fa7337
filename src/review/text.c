#include "review/report.h"

#include "review/placing.h"
#include "review/terms.h"

#include <inttypes.h>
#include <string.h>

enum { TURNS_A_LINE = 5, TERMINAL_WIDTH = 80 };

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

/* A sentence is broken at the last space that fits the width of a terminal. */
static void write_wrapped(const char *indent, const char *text, Buffer *out) {
    size_t width = TERMINAL_WIDTH - strlen(indent);
    while (*text) {
        size_t length = strlen(text);
        if (length > width)
            for (length = width; length > 1 && text[length] != ' ';)
                length--;
        buffer_printf(out, "%s%.*s\n", indent, (int)length, text);
        text += length + (text[length] == ' ');
    }
}

/* Wraps what was put in `words`, and destroys that. */
static void write_paragraph(Buffer *words, Buffer *out) {
    write_wrapped("", buffer_text(words), out);
    out->failed |= words->failed;
    buffer_destroy(words);
}

static void write_placing(const Review *review, Colour colour, Buffer *out) {
    const Placing *placing = &review->placing[colour];
    if (placing->placements == 0)
        return;
    buffer_printf(out, "\n%s", placing_text(review, colour).text);
    if (placing->mark != MARK_NONE)
        buffer_printf(out, " Marked: %s.", MARK_TERMS[placing->mark].one);
    buffer_add_char(out, '\n');
    for (int i = 0; i < placing->costliest_count; i++) {
        const ReviewedTurn *turn = &review->turns[placing->costliest[i]];
        buffer_printf(out, "  Turn %d, %s, better %s\n", placing->costliest[i] + 1,
                      turn_text(turn->played).text, turn_text(turn->best).text);
        write_wrapped("    ", placement_reason(review, placing->costliest[i]).text, out);
    }
}

static void write_turns(const Review *review, Buffer *out) {
    buffer_add(out, "\nWinning chances are the mover's; win and loss are proved for best play.\n\n"
                    "Turn  Side   Played           Before       After  Better\n");
    for (int i = 0; i < review->count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        buffer_printf(out, "%4d  %s  %-11s  %10s  %10s", i + 1, colour_title(turn->position.mover),
                      turn_text(turn->played).text, chance_text(turn->before).text,
                      chance_text(turn->after).text);
        if (turn->mark != MARK_NONE)
            buffer_printf(out, "  %-11s  %s", turn_text(turn->best).text,
                          MARK_TERMS[turn->mark].one);
        else if (turn->points >= INACCURACY_POINTS && turn->stage != STAGE_PLACING)
            buffer_printf(out, "  %-11s  (not confirmed)", turn_text(turn->best).text);
        buffer_add_char(out, '\n');
    }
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
    buffer_printf(out, "%s %s, from %s to %s: %s\n", colour_title(turn->position.mover),
                  turn_text(turn->played).text, chance_text(turn->before).text,
                  chance_text(turn->after).text, KIND_TERMS[turn->why.kind].title);
    write_wrapped("  ", turn->why.reason.text, out);
    write_line("Answer:", &turn->why.answer, out);
    write_line("Better:", &turn->why.better, out);
}

static void write_marks(const char *indent, const Summary *summary, Buffer *out) {
    int kinds = 0;
    for (Mark mark = MARK_INACCURACY; mark < MARKS; mark++) {
        int count = summary->marks[mark];
        if (count)
            buffer_printf(out, "%s%d %s", kinds++ ? ", " : indent, count,
                          count == 1 ? MARK_TERMS[mark].one : MARK_TERMS[mark].many);
    }
    buffer_add(out, kinds ? "\n" : "");
}

static void write_advice(const char *indent, const Summary *summary, Buffer *out) {
    Buffer advice = {0};
    summary_add_advice(summary, &advice);
    write_wrapped(indent, buffer_text(&advice), out);
    out->failed |= advice.failed || summary->failed;
    buffer_destroy(&advice);
}

static void write_side(const Review *review, Colour colour, Buffer *out) {
    Buffer words = {0};
    side_describe(review, colour, &words);
    buffer_add_char(out, '\n');
    write_paragraph(&words, out);
    Summary summary = summary_of_side(review, colour);
    write_marks("  ", &summary, out);
    if (summary.all.turns > 0)
        write_advice("  ", &summary, out);
    summary_destroy(&summary);
}

static void write_findings(const Review *review, Buffer *out) {
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        write_placing(review, colour, out);
    for (int i = 0; i < review->count; i++) {
        if (review->turns[i].mark == MARK_NONE)
            continue;
        buffer_printf(out, "\nTurn %d, ", i + 1);
        write_mistake(&review->turns[i], out);
    }
    for (Colour colour = WHITE; colour < COLOURS; colour++)
        write_side(review, colour, out);
}

void review_write_text(const Review *review, Buffer *out) {
    write_heading(review, out);
    Buffer words = {0};
    strength_describe(&review->strength, &words);
    buffer_add_char(out, '\n');
    write_paragraph(&words, out);
    if (review->count > 0) {
        write_turns(review, out);
        write_findings(review, out);
    }
    Position last = review_position(review, review->count);
    if (!position_is_over(&last))
        buffer_printf(out, "\nLast position, %s to move: %s, best %s\n", colour_title(last.mover),
                      chance_text(review->last).text, turn_text(review->last_best).text);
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
                      review->count, side_losses(review, WHITE).points,
                      side_losses(review, BLACK).points, player_name(review->record, WHITE),
                      player_name(review->record, BLACK));
        write_result(review->record, out);
        buffer_add_char(out, '\n');
    }
}

static void write_losses(const char *title, Losses losses, Buffer *out) {
    if (losses.turns == 0)
        return;
    int tenths = (10 * losses.points + losses.turns / 2) / losses.turns;
    buffer_printf(out, "%-20s  %6d  %11d  %6d.%d\n", title, losses.turns, losses.points,
                  tenths / 10, tenths % 10);
}

static void write_all_losses(const Summary *summary, Buffer *out) {
    buffer_add(out, "\nStage                  Turns  Points lost  Per turn\n");
    for (Stage stage = STAGE_PLACING; stage < STAGES; stage++)
        write_losses(STAGE_NAMES[stage], summary->stages[stage], out);
    write_losses("whole game", summary->all, out);
    buffer_add(out, "\nKind of mistake        Turns  Points lost  Per turn\n");
    Kind kinds[MISTAKE_KINDS];
    int count = summary_kinds(summary, kinds);
    for (int i = 0; i < count; i++)
        write_losses(KIND_TERMS[kinds[i]].title, summary->kinds[kinds[i]], out);
    write_losses(KIND_TERMS[KIND_NONE].title, summary->kinds[KIND_NONE], out);
}

static void write_worst(const Collection *collection, const Summary *summary, Buffer *out) {
    buffer_add(out, summary_worst_count(summary) ? "\nWorst positions\n" : "");
    for (int i = 0; i < summary_worst_count(summary); i++) {
        const Example *at = &summary->examples[i];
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
    if (collection->reviews->strength.chosen)
        strength_describe(&collection->reviews->strength, out);
    else
        buffer_add(out, "Chances are between two players of each game's own strength.");
    buffer_add_char(out, '\n');
    if (collection->unreviewed)
        buffer_printf(out, "The review was interrupted, and leaves out %d more.\n",
                      collection->unreviewed);
    write_games(collection, out);
    for (int i = 0; i < collection->skipped_count; i++)
        buffer_printf(out, "%sSkipped %s\n", i ? "" : "\n", collection->skipped[i].text);
    for (int i = 0; i < collection->player_count; i++) {
        const Summary *summary = &collection->players[i];
        buffer_printf(out, "\n== %s: %d game%s, %d won ==\n", summary->name, summary->games,
                      plural(summary->games), summary->wins);
        if (summary_accuracy(summary) != NO_ACCURACY)
            buffer_printf(out, "Accuracy %d%%\n", summary_accuracy(summary));
        write_marks("", summary, out);
        if (summary->all.turns > 0)
            write_all_losses(summary, out);
        write_worst(collection, summary, out);
        buffer_add_char(out, '\n');
        write_advice("", summary, out);
    }
}
