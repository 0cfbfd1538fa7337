#include "draw/page.h"

#include "base/json.h"
#include "base/percent.h"

#include <string.h>

#define SHARED_MODULES(X)                                                                          \
    X(board, "element/board.js")                                                                   \
    X(cursor, "element/cursor.js")                                                                 \
    X(dom, "element/dom.js")                                                                       \
    X(drawing, "element/drawing.js")                                                               \
    X(piece, "element/piece.js")                                                                   \
    X(pointer, "element/pointer.js")                                                               \
    X(position, "element/position.js")                                                             \
    X(style, "element/style.js")                                                                   \
    X(chart, "viewer/chart.js")                                                                    \
    X(commands, "viewer/commands.js")                                                              \
    X(players, "viewer/players.js")                                                                \
    X(turns, "viewer/turns.js")                                                                    \
    X(viewer, "viewer/viewer.js")                                                                  \
    X(words, "viewer/words.js")                                                                    \
    X(report, "reports/report.js")

SHARED_MODULES(EMBED_MODULE)
EMBED(report_html, "js/reports/report.html");
EMBED(report_css, "js/reports/report.css");
EMBED(viewer_css, "js/viewer/viewer.css");
EMBED(theme_css, "js/viewer/theme.css");

/* Returns what follows the slot. */
static const char *copy_up_to(const char *html, const char *slot, Buffer *out) {
    const char *found = strstr(html, slot);
    buffer_append(out, html, (size_t)(found - html));
    return found + strlen(slot);
}

/* Users' text reaches the page only here. Without a "<" it cannot end the script element. */
static void add_json(const Buffer *json, Buffer *out) {
    for (const char *next = buffer_text(json); *next; next++) {
        if (*next == '<')
            buffer_add(out, "\\u003c");
        else
            buffer_add_char(out, *next);
    }
    out->failed |= json->failed;
}

static void map_modules(const PageModule *modules, JsonWriter *map) {
    for (; modules->name; modules++) {
        Buffer url = {0};
        buffer_add(&url, "data:text/javascript,");
        percent_encode(modules->text, PERCENT_LINE, &url);
        json_write_string(map, modules->name, buffer_text(&url));
        map->out->failed |= url.failed;
        buffer_destroy(&url);
    }
}

/* The browser finds each module by its name, in a URL that holds the module's text. */
static void add_import_map(const Page *page, Buffer *out) {
    static const PageModule shared[] = {SHARED_MODULES(MODULE_ROW){0}};
    Buffer json = {0};
    JsonWriter map = {.out = &json};
    json_open_object(&map, NULL);
    json_open_object(&map, "imports");
    map_modules(shared, &map);
    map_modules(page->modules, &map);
    map_modules((const PageModule[]){{"main", page->main}, {0}}, &map);
    json_close_object(&map);
    json_close_object(&map);
    add_json(&json, out);
    buffer_destroy(&json);
}

void page_write(const Page *page, const Buffer *json, Buffer *out) {
    const char *rest = copy_up_to(report_html, "{{style}}", out);
    buffer_printf(out, "%s%s%s%s", theme_css, viewer_css, report_css, page->style);
    rest = copy_up_to(rest, "{{data}}", out);
    add_json(json, out);
    rest = copy_up_to(rest, "{{modules}}", out);
    add_import_map(page, out);
    buffer_add(out, rest);
}
