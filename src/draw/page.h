/* Makes one HTML file, which loads nothing else, of a page's parts and its data. page.css, dom.js,
 * steps.html and all of js/board/view are always in it, so that all our pages look alike. */
#ifndef TZAAR_DRAW_PAGE_H
#define TZAAR_DRAW_PAGE_H

#include "base/buffer.h"

typedef struct {
    const char *html; /* has the slots {{style}}, {{steps}}, {{data}}, {{script}}, in this order */
    const char *style;

    /* They become one module, without their lines that start with "import ". So each comes after
     * those that it imports, and no two have a name in common. The last is null. */
    const char *const *modules;
} Page;

void page_write(const Page *page, const Buffer *json, Buffer *out);

#endif
