/* A sweep's curve in characters: a mark for each value, its interval, and a dotted line between. */
#include <math.h>
#include <string.h>

#include "lab/report/present.h"

enum { ROWS = 11, COLUMNS = 61, LABEL_ROOM = 10 };

typedef struct {
    char cells[ROWS][COLUMNS]; /* row 0 is no points */
} Plot;

static int row_of(double share)
{
    return (int)lround(share * (ROWS - 1));
}

static int column_of(const CurvePoint *point)
{
    return (int)lround(point->x * (COLUMNS - 1));
}

static void draw_line(Plot *plot, const CurvePoint *from, const CurvePoint *to)
{
    int first = column_of(from), last = column_of(to);
    double start = record_points(&from->pairing->all).share;
    double rise = record_points(&to->pairing->all).share - start;
    for (int column = first + 1; column < last; column++)
        plot->cells[row_of(start + rise * (column - first) / (last - first))][column] = '.';
}

static void draw_point(Plot *plot, const CurvePoint *point)
{
    Estimate points = record_points(&point->pairing->all);
    for (int row = row_of(points.low); row <= row_of(points.high); row++)
        plot->cells[row][column_of(point)] = row == row_of(points.share) ? 'O' : '|';
}

static void print_rows(const Plot *plot, FILE *out)
{
    for (int row = ROWS - 1; row >= 0; row--) {
        int length = COLUMNS;
        while (length > 0 && plot->cells[row][length - 1] == ' ')
            length--;
        if (row % (ROWS / 2) == 0)
            fprintf(out, "  %3d%% +", 100 * row / (ROWS - 1));
        else
            fputs("       |", out);
        fprintf(out, "%s%.*s\n", length ? " " : "", length, plot->cells[row]);
    }
}

/* A value that would run into the one before is left out; the table below has them all. */
static void print_values(const Curve *curve, FILE *out)
{
    int written = 0;
    fputs("        ", out);
    for (const CurvePoint *point = curve->points; point < curve->points + curve->count; point++)
        if (column_of(point) >= written)
            written +=
                fprintf(out, "%*s %.*s", column_of(point) - written, "", LABEL_ROOM, point->value);
    fputc('\n', out);
}

void present_plot(const Curve *curve, FILE *out)
{
    Plot plot;
    memset(plot.cells, ' ', sizeof plot.cells);
    for (size_t i = 1; i < curve->count; i++)
        draw_line(&plot, &curve->points[i - 1], &curve->points[i]);
    for (size_t i = 0; i < curve->count; i++)
        draw_point(&plot, &curve->points[i]);
    print_rows(&plot, out);
    print_values(curve, out);
}
