#include "match/statistics/report.h"

#include "match/notice.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    const Standings *standings;
    FILE *out;
    int count;
    Rank ranks[MAX_RATED];
    int name_width;
    bool rough; /* some estimate was */
} Report;

static const char *name_of(const Report *report, int engine) {
    return report->standings->engines[engine].name;
}

static int characters(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

/* To one decimal, and never "-0.0". */
static double tenths(double value) {
    return round(value * 10) / 10 + 0.0;
}

static void print_label(const Report *report, int place) {
    const char *name = name_of(report, report->ranks[place].engine);
    fprintf(report->out, "%2d%s%s%*s", place + 1, place < 99 ? "  " : " ", name,
            report->name_width - characters(name), "");
}

static Estimate estimate_pairs(Report *report, const Sample *pairs) {
    Estimate estimate = sample_estimate(pairs, GAMES_PER_PAIR);
    report->rough |= estimate.rough;
    return estimate;
}

/* A pool's opponents differ, so only its ratings compare. */
static void print_rating(const Report *report, const Rating *rating) {
    if (rating->linked)
        fprintf(report->out, " %+7.1f %6.1f ", tenths(rating->elo), rating->margin);
    else
        fprintf(report->out, " %7s %6s ", "-", "-");
}

static void print_elo(Report *report, const Rank *rank) {
    FILE *out = report->out;
    if (report->count > 2)
        fprintf(out, " %+7.1f", tenths(rank->rating.elo));
    if (sample_size(&rank->pairs)) {
        Estimate estimate = estimate_pairs(report, &rank->pairs);
        fprintf(out, " %+7.1f %6.1f%c", tenths(estimate.elo), estimate.elo_margin,
                estimate.rough ? '*' : ' ');
    } else {
        fprintf(out, " %7s %6s ", "-", "-");
    }
}

static void print_row(Report *report, int place) {
    const Rank *rank = &report->ranks[place];
    FILE *out = report->out;
    print_label(report, place);
    if (report->standings->pooled)
        print_rating(report, &rank->rating);
    else
        print_elo(report, rank);
    uint64_t games = rank->wins + rank->losses;
    fprintf(out, " %6" PRIu64 " %6" PRIu64 " %6" PRIu64, games, rank->wins, rank->losses);
    if (games)
        fprintf(out, " %6.1f%%", 100 * (double)rank->wins / (double)games);
    else
        fprintf(out, " %7s", "-");
    const TimeUsed *used = &report->standings->engines[rank->engine].used;
    if (used->turns)
        fprintf(out, " %10.2f\n", (double)used->time / MILLISECOND / (double)used->turns);
    else
        fprintf(out, " %10s\n", "-");
}

static void print_table(Report *report) {
    bool pooled = report->standings->pooled;
    fprintf(report->out, "\n    %-*s%s %7s %6s  %6s %6s %6s %7s %10s\n", report->name_width,
            "Engine", report->count > 2 && !pooled ? "  Rating" : "", pooled ? "Rating" : "Elo",
            "+/-", "Games", "Won", "Lost", "Score", "ms/turn");
    for (int place = 0; place < report->count; place++)
        print_row(report, place);
}

static void print_cross_table(const Report *report) {
    const Standings *standings = report->standings;
    int most = standings->pooled ? standings->games : GAMES_PER_PAIR * standings->last_round;
    int width = 2 * snprintf(NULL, 0, "%d", most) + 3;
    fprintf(report->out, "\n    %-*s", report->name_width, "Won-lost");
    for (int column = 0; column < report->count; column++)
        fprintf(report->out, "%*d", width, column + 1);
    fputc('\n', report->out);
    for (int place = 0; place < report->count; place++) {
        print_label(report, place);
        for (int column = 0; column < report->count; column++) {
            int engine = report->ranks[place].engine;
            int other = report->ranks[column].engine;
            uint64_t won = standings_wins(standings, engine, other);
            uint64_t lost = standings_wins(standings, other, engine);
            char cell[48] = ".";
            if (won || lost)
                snprintf(cell, sizeof cell, "%" PRIu64 "-%" PRIu64, won, lost);
            fprintf(report->out, "%*s", width, cell);
        }
        fputc('\n', report->out);
    }
}

static void print_scale(Report *report) {
    const char *heading = "\nOn tzaar's scale of ratings:\n";
    for (int place = 0; place < report->count; place++) {
        const Rank *rank = &report->ranks[place];
        if (!rank->on_scale.linked)
            continue;
        fputs(heading, report->out);
        heading = "";
        print_label(report, place);
        fprintf(report->out, " %5ld", lround(rank->on_scale.elo));
        if (rank->fixed)
            fputs(", its own setting\n", report->out);
        else
            fprintf(report->out, " +/- %.0f%s\n", rank->on_scale.margin,
                    estimate_pairs(report, &rank->pairs).rough ? "*" : "");
    }
}

static void print_pairing(Report *report, int first, int second) {
    const Standings *standings = report->standings;
    const Sample *pairs = standings_pairs(standings, first, second);
    fprintf(report->out,
            "%s against %s: %" PRIu64 "-%" PRIu64 "; pairs won %" PRIu64 ", split %" PRIu64
            ", lost %" PRIu64 "\n",
            name_of(report, first), name_of(report, second),
            standings_wins(standings, first, second), standings_wins(standings, second, first),
            pairs->counts[CELLS - 1], pairs->counts[CELLS / 2], pairs->counts[0]);
    if (!sample_size(pairs))
        return;
    Estimate estimate = estimate_pairs(report, pairs);
    fprintf(report->out, "  Elo %+.1f +/- %.1f%s, nElo %+.1f +/- %.1f, LOS %.1f%%\n",
            tenths(estimate.elo), estimate.elo_margin, estimate.rough ? "*" : "",
            tenths(estimate.normalized_elo), estimate.normalized_margin, 100 * estimate.los);
}

static void print_test(const Report *report) {
    static const char *const decisions[] = {"undecided", "H0 accepted", "H1 accepted"};
    const Sprt *sprt = &report->standings->sprt;
    SprtState test = standings_sprt(report->standings);
    fprintf(report->out, "SPRT of %s %g (H0) against %g (H1): LLR %.2f (%.2f, %.2f), %s\n",
            sprt->normalized ? "nElo" : "Elo", sprt->elo0, sprt->elo1, test.llr, test.lower,
            test.upper, decisions[test.decision]);
}

static void print_forfeits(const Report *report) {
    bool any = false;
    for (int engine = 0; engine < report->count; engine++) {
        const uint64_t *losses = report->standings->engines[engine].losses;
        bool named = false;
        for (Reason reason = 0; reason < REASONS; reason++) {
            if (!is_forfeit(reason) || !losses[reason])
                continue;
            if (!named)
                fprintf(report->out, "Forfeits of %s", name_of(report, engine));
            fprintf(report->out, "%s %" PRIu64 " %s", named ? "," : ":", losses[reason],
                    reason_name(reason));
            any = named = true;
        }
        if (named)
            fputc('\n', report->out);
    }
    if (!any)
        fputs("Forfeits: none\n", report->out);
}

static void print_namesakes(const Report *report) {
    const char *heading = "Different engines played under one name, and are rated apart:\n";
    for (int engine = 0; engine < report->count; engine++) {
        const EngineStats *stats = &report->standings->engines[engine];
        if (!stats->has_namesake)
            continue;
        fputs(heading, report->out);
        heading = "";
        print_line(report->out, "  %s is%s", stats->name, stats->command.data);
    }
}

static void print_heading(const Report *report) {
    const Standings *standings = report->standings;
    fprintf(report->out, "Standings after %d game%s (", standings->games,
            standings->games == 1 ? "" : "s");
    if (!standings->pooled)
        fprintf(report->out, "seed %" PRIu64, standings->seed);
    else if (standings->anchor == NO_ANCHOR)
        fputs("pooled, with a mean rating of 0", report->out);
    else
        fprintf(report->out, "pooled, with %s at %g", name_of(report, standings->anchor),
                standings->anchor_rating);
    fprintf(report->out, "; White won %d)\n", standings->white_wins);
}

void report_print(const Standings *standings, FILE *out) {
    Report report = {standings, out, standings->engine_count, .name_width = 8};
    standings_rank(standings, report.ranks);
    for (int engine = 0; engine < report.count; engine++)
        if (characters(name_of(&report, engine)) > report.name_width)
            report.name_width = characters(name_of(&report, engine));

    print_heading(&report);
    print_table(&report);
    if (report.count > 2)
        print_cross_table(&report);
    print_scale(&report);
    fputc('\n', out);
    for (int first = 0, second = 0; standings_next_pairing(standings, &first, &second);)
        print_pairing(&report, first, second);
    if (standings->has_sprt)
        print_test(&report);
    print_forfeits(&report);
    if (standings->adjudicated)
        fprintf(out, "Adjudicated: %d of the games\n", standings->adjudicated);
    print_namesakes(&report);
    if (!report.ranks[report.count - 1].rating.linked)
        fputs("Warning: no chain of games links the engines without a rating to the others.\n",
              out);
    if (report.rough)
        fputs("* Rough: the pairs are too few or too much alike for a true error bar.\n", out);
    if (standings->repeated_games)
        fprintf(out,
                "Repeats: %d of the games, and %d of the pairs. A repeated pair counts once in "
                "every estimate.\nVary the starts with -start balanced, -plies N or more "
                "openings.\n",
                standings->repeated_games, standings->repeated_pairs);
    fflush(out); /* the JSON may follow on the same stream */
}
