/* Figures: stacked bars of each pairing's outcomes, and each sweep's curve. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/outfile.h"
#include "base/paths.h"
#include "base/text.h"
#include "lab/report/present.h"

enum {
    WIDTH = 720,
    MARGIN = 20,
    LEFT = 150, /* of the bars and the plot */
    SPAN = 400,
    LINE = 22,
    BAR = 16,
    PLOT_HEIGHT = 200,
    LABEL_BYTES = 18, /* more than these are squeezed to fit */
    TITLE_BYTES = 85,
    VALUE_GAP = 30,
};

/* From Okabe and Ito's palette, which colour-blind readers can tell apart. */
#define WON "#0072b2"
#define DRAWN "#cccccc"
#define LOST "#e69f00"

typedef struct {
    Buffer body;
    int y; /* where the next thing goes */
} Figure;

static void add_escaped(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (text_starts(text, "\xEF\xBF\xBE") || text_starts(text, "\xEF\xBF\xBF"))
            text += 2; /* XML has no U+FFFE or U+FFFF */
        else if (strchr("<>&", *text))
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_add(out, text, 1);
    }
}

static void add_text(Figure *figure, double x, int y, const char *attributes, const char *text)
{
    buffer_printf(&figure->body, "<text x=\"%.1f\" y=\"%d\" %s>", x, y, attributes);
    add_escaped(&figure->body, text);
    buffer_add_text(&figure->body, "</text>\n");
}

static void add_box(Figure *figure, double x, double width, const char *colour)
{
    buffer_printf(&figure->body,
                  "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n", x,
                  figure->y, width, BAR, colour);
}

static void add_line(Figure *figure, double x1, double y1, double x2, double y2, const char *colour)
{
    buffer_printf(&figure->body,
                  "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" stroke=\"%s\" "
                  "stroke-width=\"1.5\"/>\n",
                  x1, y1, x2, y2, colour);
}

static void add_dot(Figure *figure, double x, double y)
{
    buffer_printf(&figure->body, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\"/>\n", x, y);
}

static void add_title(Figure *figure, const Pairing *pairing, const char *except)
{
    char *title = pairing_title(pairing, except);
    figure->y += LINE;
    add_text(figure, MARGIN, figure->y,
             strlen(title) > TITLE_BYTES
                 ? "font-weight=\"bold\" textLength=\"680\" lengthAdjust=\"spacingAndGlyphs\""
                 : "font-weight=\"bold\"",
             title);
    figure->y += LINE / 2;
    free(title);
}

static void add_bar(Figure *figure, const char *label, const Record *record)
{
    int64_t matches = record_matches(record);
    if (matches == 0)
        return;
    double each = SPAN / (double)matches, middle = figure->y + BAR / 2.0;
    add_text(figure, LEFT - 8, figure->y + BAR - 4,
             strlen(label) > LABEL_BYTES
                 ? "text-anchor=\"end\" textLength=\"130\" lengthAdjust=\"spacingAndGlyphs\""
                 : "text-anchor=\"end\"",
             label);
    add_box(figure, LEFT, SPAN, LOST);
    add_box(figure, LEFT, each * (double)(record->wins + record->draws), DRAWN);
    add_box(figure, LEFT, each * (double)record->wins, WON);
    Estimate points = record_points(record);
    add_line(figure, LEFT + SPAN * points.low, middle, LEFT + SPAN * points.high, middle, "black");
    add_dot(figure, LEFT + SPAN * points.share, middle);
    char figures[64];
    text_format(figures, sizeof figures, "%.1f%% of %" PRId64, 100 * points.share, matches);
    add_text(figure, LEFT + SPAN + 8, figure->y + BAR - 4, "", figures);
    figure->y += LINE;
}

static void add_legend(Figure *figure)
{
    static const char *const keys[][2] = {{"won", WON}, {"drawn", DRAWN}, {"lost", LOST}};
    enum { STEP = 80 };
    int x = LEFT;
    for (int i = 0; i < ARRAY_LEN(keys); i++, x += STEP) {
        add_box(figure, x, BAR, keys[i][1]);
        add_text(figure, x + LINE, figure->y + BAR - 4, "", keys[i][0]);
    }
    add_line(figure, x, figure->y + BAR / 2.0, x + BAR, figure->y + BAR / 2.0, "black");
    add_dot(figure, x + BAR / 2.0, figure->y + BAR / 2.0);
    add_text(figure, x + LINE, figure->y + BAR - 4, "", "share of the points, 95% interval");
    figure->y += LINE;
}

static void add_outcomes(Figure *figure, const Report *report)
{
    figure->y += MARGIN;
    add_legend(figure);
    for (size_t i = 0; i < report->pairing_count; i++) {
        const Pairing *pairing = &report->pairings[i];
        add_title(figure, pairing, NULL);
        add_bar(figure, "in all", &pairing->all);
        add_bar(figure, "as red", &pairing->as[SIDE_RED]);
        add_bar(figure, "as blue", &pairing->as[SIDE_BLUE]);
        for (size_t k = 0; k < pairing->map_count; k++)
            add_bar(figure, pairing->maps[k].name, &pairing->maps[k].all);
    }
}

static double plot_y(const Figure *figure, double share)
{
    return figure->y + PLOT_HEIGHT * (1 - share);
}

static void add_grid(Figure *figure)
{
    for (int percent = 0; percent <= 100; percent += 25) {
        double y = plot_y(figure, percent / 100.0);
        char label[8];
        text_format(label, sizeof label, "%d%%", percent);
        add_line(figure, LEFT - 10, y, LEFT + SPAN + 10, y, percent == 50 ? "#888888" : "#e4e4e4");
        add_text(figure, LEFT - 16, (int)y + 4, "text-anchor=\"end\"", label);
    }
    add_text(figure, MARGIN, figure->y + PLOT_HEIGHT / 2 + 4, "", "points");
}

static void add_curve(Figure *figure, const Curve *curve)
{
    add_title(figure, curve->points[0].pairing, curve->key);
    figure->y += LINE / 2;
    add_grid(figure);
    double labelled_x = 0;
    for (size_t i = 0; i < curve->count; i++) {
        const CurvePoint *point = &curve->points[i];
        Estimate points = record_points(&point->pairing->all);
        double x = LEFT + SPAN * point->x, y = plot_y(figure, points.share);
        if (curve->ordered && i + 1 < curve->count)
            add_line(figure, x, y, LEFT + SPAN * point[1].x,
                     plot_y(figure, record_points(&point[1].pairing->all).share), WON);
        add_line(figure, x, plot_y(figure, points.low), x, plot_y(figure, points.high), "black");
        add_dot(figure, x, y);
        if (x - labelled_x >= VALUE_GAP) {
            add_text(figure, x, figure->y + PLOT_HEIGHT + LINE, "text-anchor=\"middle\"",
                     point->value);
            labelled_x = x;
        }
    }
    figure->y += PLOT_HEIGHT + 2 * LINE;
    add_text(figure, LEFT + SPAN / 2.0, figure->y, "text-anchor=\"middle\"", curve->key);
}

/* Empties the figure. */
static bool save(Figure *figure, const char *path, Error *error)
{
    int height = figure->y + MARGIN;
    char *text = xasprintf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                           "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\">\n"
                           "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n%s</svg>\n",
                           WIDTH, height, WIDTH, height, figure->body.data);
    bool ok = outfile_write_text(path, text, error);
    free(text);
    buffer_free(&figure->body);
    *figure = (Figure){0};
    return ok;
}

static bool save_each(const Report *report, const char *folder, Error *error)
{
    Figure figure = {0};
    bool ok = paths_make_folder(folder, error);
    for (size_t i = 0; ok && i <= report->curve_count; i++) {
        if (i == 0)
            add_outcomes(&figure, report);
        else
            add_curve(&figure, &report->curves[i - 1]);
        char *path = i == 0 ? xasprintf("%s/outcomes.svg", folder)
                            : xasprintf("%s/sweep-%zu.svg", folder, i);
        ok = save(&figure, path, error);
        free(path);
    }
    return ok;
}

bool present_svg(const Report *report, const char *path, Error *error)
{
    if (!text_ends(path, ".svg"))
        return save_each(report, path, error);
    Figure figure = {0};
    for (size_t i = 0; i < report->curve_count; i++)
        add_curve(&figure, &report->curves[i]);
    if (report->curve_count == 0)
        add_outcomes(&figure, report);
    return save(&figure, path, error);
}
