#include "review/report.h"

#include "base/embed.h"
#include "draw/svg.h"

#include <string.h>

EMBED(review_page_html, "review/page.html");
EMBED(review_page_css, "review/page.css");
EMBED(review_page_js, "review/page.js");

/* Copies the template up to the comment `slot`, and returns what follows that. */
static const char *copy_up_to(const char *template, const char *slot, Buffer *out) {
    const char *found = strstr(template, slot);
    buffer_append(out, template, (size_t)(found - template));
    return found + strlen(slot);
}

/* One group for each turn, and one for the last position. The script shows one at a time. */
static void add_boards(const Review *review, Buffer *out) {
    const Game *game = &review->record->game;
    svg_open_board(out);
    for (int i = 0; i < game->step_count; i++) {
        const ReviewedTurn *turn = &review->turns[i];
        Arrows arrows = {.played = turn->played};
        if (turn->mark != MARK_NONE)
            arrows.better = turn->best;
        Position position;
        position_restore(&position, &game->steps[i].before);
        svg_add_position(out, &position, arrows);
    }
    svg_add_position(out, &game->position, (Arrows){.better = review->last.best});
    svg_close_board(out);
}

/* Names reach the page only here. Without a "<" they cannot end the script element. */
static void add_data(const Review *review, Buffer *out) {
    Buffer json = {0};
    review_write_json(review, &json);
    for (const char *next = buffer_text(&json); *next; next++) {
        if (*next == '<')
            buffer_add(out, "\\u003c");
        else
            buffer_add_char(out, *next);
    }
    out->failed |= json.failed;
    buffer_destroy(&json);
}

void review_write_page(const Review *review, Buffer *out) {
    const char *rest = copy_up_to(review_page_html, "/* style */", out);
    buffer_add(out, review_page_css);
    rest = copy_up_to(rest, "<!-- boards -->", out);
    add_boards(review, out);
    rest = copy_up_to(rest, "/* data */", out);
    add_data(review, out);
    rest = copy_up_to(rest, "/* script */", out);
    buffer_add(out, review_page_js);
    buffer_add(out, rest);
}
