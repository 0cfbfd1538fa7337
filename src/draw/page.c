#include "draw/page.h"

#include "base/embed.h"

#include <string.h>

EMBED(page_css, "draw/page.css");
EMBED(page_dom_js, "draw/dom.js");
EMBED(page_steps_html, "draw/steps.html");
EMBED(view_theme_css, "js/board/view/theme.css");
EMBED(view_board_css, "js/board/view/board.css");
EMBED(view_board_js, "js/board/view/board.js");
EMBED(view_graph_js, "js/board/view/graph.js");
EMBED(view_words_js, "js/board/view/words.js");

/* Returns what follows the slot. */
static const char *copy_up_to(const char *html, const char *slot, Buffer *out) {
    const char *found = strstr(html, slot);
    buffer_append(out, html, (size_t)(found - html));
    return found + strlen(slot);
}

/* Users' text reaches the page only here. Without a "<" it cannot end the script element. */
static void add_data(const Buffer *json, Buffer *out) {
    for (const char *next = buffer_text(json); *next; next++) {
        if (*next == '<')
            buffer_add(out, "\\u003c");
        else
            buffer_add_char(out, *next);
    }
    out->failed |= json->failed;
}

static void add_modules(const char *const *modules, Buffer *out) {
    for (; *modules; modules++) {
        for (const char *line = *modules; *line;) {
            size_t length = strcspn(line, "\n");
            length += line[length] == '\n';
            if (strncmp(line, "import ", strlen("import ")) != 0)
                buffer_append(out, line, length);
            line += length;
        }
    }
}

void page_write(const Page *page, const Buffer *json, Buffer *out) {
    const char *rest = copy_up_to(page->html, "{{style}}", out);
    buffer_printf(out, "%s%s%s%s", view_theme_css, view_board_css, page_css, page->style);
    rest = copy_up_to(rest, "{{steps}}", out);
    buffer_add(out, page_steps_html);
    rest = copy_up_to(rest, "{{data}}", out);
    add_data(json, out);
    rest = copy_up_to(rest, "{{script}}", out);
    add_modules(
        (const char *const[]){view_board_js, view_graph_js, view_words_js, page_dom_js, NULL}, out);
    add_modules(page->modules, out);
    buffer_add(out, rest);
}
