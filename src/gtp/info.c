#include "gtp/info.h"

#include "rules/notation.h"

#include <inttypes.h>
#include <math.h>

static void write_chance(Buffer *text, const char *key, double chance) {
    long thousandths = lrintl(1000.0L * chance); /* %f would follow the locale */
    buffer_printf(text, " %s %ld.%03ld", key, thousandths / 1000, thousandths % 1000);
}

void info_write_line(Buffer *text, const Line *line, int order, uint64_t nodes, int rating) {
    int score = line->score;
    buffer_printf(text, "info move %s order %d depth %d", turn_text(line->turns[0]).text, order,
                  line->depth);
    if (score_is_proved(score))
        buffer_printf(text, " %s %d", score > 0 ? "win" : "loss", score_distance(score));
    else
        buffer_printf(text, " score %d", score);
    write_chance(text, "winrate", line->winrate);
    write_chance(text, "practical", line->practical);
    if (rating)
        buffer_printf(text, " rating %d", rating);
    buffer_printf(text, " nodes %" PRIu64 " pv", nodes);
    for (int i = 0; i < line->turn_count; i++)
        buffer_printf(text, " %s", turn_text(line->turns[i]).text);
    buffer_add_char(text, '\n');
}

void info_write_report(Buffer *text, const SearchReport *report) {
    for (int order = 0; order < report->line_count; order++)
        info_write_line(text, &report->lines[order], order, report->nodes, 0);
}

void info_write_progress(Buffer *text, const Progress *progress) {
    if (progress->report.line_count)
        info_write_report(text, &progress->report);
    else
        buffer_printf(text, "progress %d %d\n", progress->done, progress->total);
}
