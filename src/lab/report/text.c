#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "lab/report/present.h"

enum { LABEL_COLUMNS = 15, BAR_COLUMNS = 20, STANDINGS_FROM = 3 };

typedef struct {
    FILE *out;
    const char *won, *drawn, *lost; /* a column of a bar */
} Page;

static void repeat(const Page *page, const char *glyph, long count)
{
    while (count-- > 0)
        fputs(glyph, page->out);
}

/* One that is too long, or of a width that bytes do not tell, gets a line to itself. */
static void print_label(const Page *page, const char *label)
{
    int bytes = 0;
    while (label[bytes] && (unsigned char)label[bytes] < 0x80)
        bytes++;
    if (label[bytes] || bytes > LABEL_COLUMNS) {
        fprintf(page->out, "  %s\n", label);
        label = "";
    }
    fprintf(page->out, "  %-*s", LABEL_COLUMNS, label);
}

static void print_estimate(const Page *page, Estimate estimate)
{
    char interval[32];
    text_format(interval, sizeof interval, "%.1f-%.1f", 100 * estimate.low, 100 * estimate.high);
    fprintf(page->out, " %6.1f%% %10s", 100 * estimate.share, interval);
}

static long bar_length(int64_t part, int64_t whole)
{
    return lround((double)part / (double)whole * BAR_COLUMNS);
}

static void print_heading(const Page *page, const char *label)
{
    print_label(page, label);
    fprintf(page->out, " %6s %6s %6s %7s %10s  %swon %sdrawn %slost\n", "won", "drawn", "lost",
            "points", "95% CI", page->won, page->drawn, page->lost);
}

static void print_record(const Page *page, const char *label, const Record *record)
{
    int64_t matches = record_matches(record);
    if (matches == 0)
        return;
    print_label(page, label);
    fprintf(page->out, " %6" PRId64 " %6" PRId64 " %6" PRId64, record->wins, record->draws,
            record->losses);
    print_estimate(page, record_points(record));
    long won = bar_length(record->wins, matches);
    long not_lost = bar_length(record->wins + record->draws, matches);
    fputs("  ", page->out);
    repeat(page, page->won, won);
    repeat(page, page->drawn, not_lost - won);
    repeat(page, page->lost, BAR_COLUMNS - not_lost);
    fputc('\n', page->out);
}

static void print_outcome(const Page *page, const char *label, int64_t count, int64_t matches,
                          const char *glyph)
{
    print_label(page, label);
    fprintf(page->out, " %6" PRId64 "%14s", count, "");
    print_estimate(page, statistics_wilson((double)count, matches));
    fputs(bar_length(count, matches) ? "  " : "", page->out);
    repeat(page, glyph, bar_length(count, matches));
    fputc('\n', page->out);
}

static const char *p_value(const Record *record, char *out, size_t size)
{
    double p = statistics_sign_test(record->wins, record->losses);
    if (p < 1e-300)
        return "< 1e-300";
    text_format(out, size, "= %.3g", p);
    return out;
}

static const char *messages_a_capture(const Record *record, WhichTeam team, char *out, size_t size)
{
    if (record->captures[team] == 0)
        return "no capture";
    text_format(out, size, "%.1f", (double)record->messages[team] / (double)record->captures[team]);
    return out;
}

static void print_tests(const Page *page, const Pairing *pairing)
{
    const Record *all = &pairing->all, *seeds = &pairing->seeds;
    char a[32], b[32];
    fprintf(page->out, "  Sign test: p %s", p_value(all, a, sizeof a));
    if (record_matches(seeds))
        fprintf(page->out, "; by pairs of one seed (%" PRId64 " to %" PRId64 "), p %s", seeds->wins,
                seeds->losses, p_value(seeds, b, sizeof b));
    double matches = (double)record_matches(all);
    fprintf(page->out, "\n  Mean score %.2f to %.2f, after %.1f s\n",
            (double)all->captures[TEAM_A] / matches, (double)all->captures[TEAM_B] / matches,
            (double)all->duration_ms / 1000 / matches);
    fprintf(page->out, "  Messages for each capture: %s (a), %s (b)\n",
            messages_a_capture(all, TEAM_A, a, sizeof a),
            messages_a_capture(all, TEAM_B, b, sizeof b));
}

static void print_pairing(const Page *page, const Pairing *pairing)
{
    const Record *all = &pairing->all;
    int64_t matches = record_matches(all);
    char *title = pairing_title(pairing, NULL);
    fprintf(page->out, "%s: %" PRId64 " match%s\n", title, matches, matches == 1 ? "" : "es");
    free(title);
    print_outcome(page, "wins", all->wins, matches, page->won);
    print_outcome(page, "draws", all->draws, matches, page->drawn);
    print_outcome(page, "losses", all->losses, matches, page->lost);
    print_heading(page, "");
    print_record(page, "in all", all);
    print_record(page, "as red", &pairing->as[SIDE_RED]);
    print_record(page, "as blue", &pairing->as[SIDE_BLUE]);
    for (size_t i = 0; i < pairing->map_count; i++)
        print_record(page, pairing->maps[i].name, &pairing->maps[i].all);
    print_tests(page, pairing);
    fputc('\n', page->out);
}

static void print_curve(const Page *page, const Curve *curve)
{
    char *title = pairing_title(curve->points[0].pairing, curve->key);
    fprintf(page->out, "%s: points by %s\n", title, curve->key);
    free(title);
    if (curve->ordered)
        present_plot(curve, page->out);
    print_heading(page, curve->key);
    for (size_t i = 0; i < curve->count; i++)
        print_record(page, curve->points[i].value, &curve->points[i].pairing->all);
    fputc('\n', page->out);
}

static void print_standings(const Page *page, const Report *report)
{
    fputs("Standings\n", page->out);
    print_heading(page, "");
    for (size_t i = 0; i < report->standing_count; i++)
        print_record(page, report->standings[i].team, &report->standings[i].record);
    fputc('\n', page->out);
}

void present_text(const Report *report, TextStyle style, FILE *out)
{
    Page page =
        style.unicode ? (Page){out, "\u2588", "\u2592", "\u00B7"} : (Page){out, "#", "=", "."};
    for (size_t i = 0; i < report->pairing_count; i++)
        if (style.full || !report->pairings[i].on_a_curve)
            print_pairing(&page, &report->pairings[i]);
    for (size_t i = 0; i < report->curve_count; i++)
        print_curve(&page, &report->curves[i]);
    if (report->standing_count >= STANDINGS_FROM)
        print_standings(&page, report);
    fputs("Counts are the first team's. A draw is half a point. Intervals are Wilson's.\n", out);
    if (report->curve_count && !style.full)
        fputs("--full gives each swept value's tests, maps and colours.\n", out);
    present_flaws(report, out);
}
