#include "review/page.h"

#include "base/embed.h"
#include "draw/page.h"

EMBED(review_html, "review/page/review.html");
EMBED(review_css, "review/page/review.css");
EMBED(review_parts_js, "review/page/parts.js");
EMBED(review_game_js, "review/page/game.js");
EMBED(review_summary_js, "review/page/summary.js");
EMBED(review_main_js, "review/page/main.js");

void review_write_page(const Buffer *json, Buffer *out) {
    const char *const modules[] = {review_parts_js, review_game_js, review_summary_js,
                                   review_main_js, NULL};
    page_write(&(Page){review_html, review_css, modules}, json, out);
}
