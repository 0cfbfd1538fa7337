/* Makes a report: one HTML file that holds its data, its styles, and its modules from src/js. */
#ifndef TZAAR_DRAW_PAGE_H
#define TZAAR_DRAW_PAGE_H

#include "base/buffer.h"
#include "base/embed.h"

typedef struct {
    const char *name; /* by which it is imported */
    const char *text;
} PageModule;

/* For a list of X(name, path), with paths from src/js. */
#define EMBED_MODULE(name, path) EMBED(module_##name, "js/" path);
#define MODULE_ROW(name, path) {"#js/" path, module_##name},

typedef struct {
    const char *style;
    const char *main;          /* the module that starts the page */
    const PageModule *modules; /* those that not every report has. The last is null */
} Page;

void page_write(const Page *page, const Buffer *json, Buffer *out);

#endif
