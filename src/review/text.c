#include "review/report.h"

#include "rules/notation.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *one;
    const char *many;
} MARK_WORDS[MARKS] = {
    [MARK_INACCURACY] = {"inaccuracy", "inaccuracies"},
    [MARK_MISTAKE] = {"mistake", "mistakes"},
    [MARK_BLUNDER] = {"blunder", "blunders"},
    [MARK_MISSED_WIN] = {"missed win", "missed wins"},
    [MARK_THROWN_WIN] = {"win thrown away", "wins thrown away"},
};

static ShortText worth_text(Worth worth) {
    if (worth.proof != VERDICT_UNKNOWN)
        return worth.proof == VERDICT_WIN ? (ShortText){"win"} : (ShortText){"loss"};
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d%%", (int)lround(100 * worth.chance));
    return text;
}

static void write_heading(const Record *record, Buffer *out) {
    for (Colour colour = 0; colour < COLOURS; colour++) {
        const char *name = record_get(record, colour == WHITE ? "PW" : "PB");
        if (name && name[0])
            buffer_printf(out, "%s:  %s\n", colour_title(colour), name);
    }
    Result result;
    if (record_result(record, &result))
        buffer_printf(out, "Result: %s wins (%s)\n", colour_title(result.winner),
                      reason_name(result.reason));
    else
        buffer_add(out, "Result: unfinished\n");
}

static void write_turns(const Review *review, Buffer *out) {
    const Game *game = &review->record->game;
    buffer_add(out, "\nWinning chances are the mover's; win and loss are proved.\n\n"
                    "Turn  Side   Played       Before  After  Better\n");
    for (int i = 0; i < game->step_count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        buffer_printf(out, "%4d  %s  %-11s  %6s  %5s", i + 1,
                      colour_title(game->steps[i].before.mover), turn_text(turn->played).text,
                      worth_text(turn->before).text, worth_text(turn->after).text);
        if (turn->mark != MARK_NONE)
            buffer_printf(out, "  %-11s  %s", turn_text(turn->best).text,
                          MARK_WORDS[turn->mark].one);
        buffer_add_char(out, '\n');
    }
    buffer_add_char(out, '\n');
}

static void write_summary(const Review *review, Colour colour, Buffer *out) {
    const Game *game = &review->record->game;
    int counts[MARKS] = {0};
    for (int i = 0; i < game->step_count; i++)
        counts[review->turns[i].mark] += game->steps[i].before.mover == colour;
    buffer_printf(out, "%s:", colour_title(colour));
    int kinds = 0;
    for (Mark mark = MARK_INACCURACY; mark < MARKS; mark++)
        if (counts[mark])
            buffer_printf(out, "%s %d %s", kinds++ ? "," : "", counts[mark],
                          counts[mark] == 1 ? MARK_WORDS[mark].one : MARK_WORDS[mark].many);
    buffer_add(out, kinds ? "\n" : " no mistake found\n");
}

void review_write_text(const Review *review, Buffer *out) {
    const Game *game = &review->record->game;
    write_heading(review->record, out);
    if (game->step_count > 0) {
        write_turns(review, out);
        write_summary(review, WHITE, out);
        write_summary(review, BLACK, out);
    }
    if (!position_is_over(&game->position))
        buffer_printf(out, "\nLast position, %s to move: %s, best %s\n",
                      colour_title(game->position.mover), worth_text(review->last.worth).text,
                      turn_text(review->last.best).text);
}
