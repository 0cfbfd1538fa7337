#include "gtp/info.h"

#include "rules/notation.h"

#include <inttypes.h>
#include <math.h>

void info_write_line(Buffer *text, const Line *line, int order, uint64_t nodes) {
    int score = line->score;
    buffer_printf(text, "info move %s order %d depth %d", turn_text(line->turns[0]).text, order,
                  line->depth);
    if (score_is_proved(score))
        buffer_printf(text, " %s %d", score > 0 ? "win" : "loss", score_distance(score));
    else
        buffer_printf(text, " score %d", score);
    long thousandths = lrintl(1000.0L * line->winrate); /* %f would follow the locale */
    buffer_printf(text, " winrate %ld.%03ld nodes %" PRIu64 " pv", thousandths / 1000,
                  thousandths % 1000, nodes);
    for (int i = 0; i < line->turn_count; i++)
        buffer_printf(text, " %s", turn_text(line->turns[i]).text);
    buffer_add_char(text, '\n');
}

void info_write_report(Buffer *text, const SearchReport *report) {
    for (int order = 0; order < report->line_count; order++)
        info_write_line(text, &report->lines[order], order, report->nodes);
}

void info_write_progress(Buffer *text, const Progress *progress) {
    if (progress->report.line_count)
        info_write_report(text, &progress->report);
    else
        buffer_printf(text, "progress %d %d\n", progress->done, progress->total);
}
