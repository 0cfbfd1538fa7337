#include "review/page.h"

#include "draw/page.h"

#define MODULES(X)                                                                                 \
    X(review, "viewer/review.js")                                                                  \
    X(review_game, "reports/review/game.js")                                                       \
    X(review_summary, "reports/review/summary.js")

MODULES(EMBED_MODULE)
EMBED(review_main_js, "js/reports/review/main.js");
EMBED(review_css, "js/reports/review/review.css");

void review_write_page(const Buffer *json, Buffer *out) {
    static const PageModule modules[] = {MODULES(MODULE_ROW){0}};
    page_write(&(Page){review_css, review_main_js, modules}, json, out);
}
