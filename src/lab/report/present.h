/* The forms that a report takes: text for a terminal, JSON, and SVG figures. */
#ifndef LAB_REPORT_PRESENT_H
#define LAB_REPORT_PRESENT_H

#include <stdio.h>

#include "lab/report/report.h"

typedef struct {
    bool unicode; /* block characters for the bars */
    bool full;    /* each point of a sweep by map and colour too */
} TextStyle;

/* Fits 80 columns, but for long names. */
void present_text(const Report *report, TextStyle style, FILE *out);

/* What is missing or doubled, in words; part of present_text. */
void present_flaws(const Report *report, FILE *out);

/* A curve in characters; part of present_text. */
void present_plot(const Curve *curve, FILE *out);

void present_json(const Report *report, FILE *out);

/*
 * A folder, with a file for the outcomes and one for each sweep. A path that ends in ".svg" is one
 * file: of the sweeps if there are any, and otherwise of the outcomes.
 */
bool present_svg(const Report *report, const char *path, Error *error);

#endif
