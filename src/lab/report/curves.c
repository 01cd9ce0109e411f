/* Finds the sweeps in a report: pairings of the same teams that differ in one key alone. */
#include <stdlib.h>

#include "base/text.h"
#include "lab/report/report.h"

static json_t *all_but(const Pairing *pairing, const char *key)
{
    json_t *others = json_copy(pairing->settings);
    json_object_del(others, key);
    return json_pack("[ssso]", pairing->teams[TEAM_A], pairing->teams[TEAM_B], key, others);
}

static void add_point(Curve *curve, const Pairing *pairing, const char *value)
{
    curve->points = xgrow(curve->points, &curve->capacity, curve->count + 1, sizeof(CurvePoint));
    curve->points[curve->count++] = (CurvePoint){value, 0, pairing};
}

static int by_x(const void *first, const void *second)
{
    const CurvePoint *a = first, *b = second;
    return (a->x > b->x) - (a->x < b->x);
}

/* For these keys 0 stands for no limit, which lies beyond the largest value and on no scale. */
static bool zero_is_endless(const char *key)
{
    return text_ends(key, "channel.rate") || text_ends(key, "channel.range") ||
           text_ends(key, "defender_time") || text_same(key, "score_limit");
}

static void place_points(Curve *curve)
{
    bool all_numbers = true, has_endless = false;
    for (CurvePoint *point = curve->points; point < curve->points + curve->count; point++) {
        int64_t thousandths = 0;
        all_numbers = all_numbers && text_to_milli(point->value, &thousandths);
        bool endless = thousandths == 0 && zero_is_endless(curve->key);
        point->x = endless ? (double)INT64_MAX : (double)thousandths / 1000;
        has_endless = has_endless || endless;
    }
    if (all_numbers)
        qsort(curve->points, curve->count, sizeof(CurvePoint), by_x);
    curve->ordered = all_numbers;
    bool to_scale = all_numbers && !has_endless;
    double least = curve->points[0].x, span = curve->points[curve->count - 1].x - least;
    for (size_t i = 0; i < curve->count; i++)
        curve->points[i].x = to_scale && span > 0 ? (curve->points[i].x - least) / span
                                                  : (double)i / (double)(curve->count - 1);
}

void report_find_curves(Report *report)
{
    Catalogue known = catalogue_new();
    size_t count = 0, capacity = 0;
    for (size_t i = 0; i < report->pairing_count; i++) {
        const Pairing *pairing = &report->pairings[i];
        const char *key;
        json_t *value;
        json_object_foreach (pairing->settings, key, value) {
            size_t index = (size_t)catalogue_add(&known, all_but(pairing, key));
            report->curves = xgrow(report->curves, &capacity, index + 1, sizeof(Curve));
            if (index == count)
                report->curves[count++] = (Curve){.key = key};
            add_point(&report->curves[index], pairing, json_string_value(value));
        }
    }
    catalogue_free(&known);
    for (size_t i = 0; i < count; i++) {
        Curve curve = report->curves[i];
        if (curve.count < 2) {
            free(curve.points);
            continue;
        }
        place_points(&curve);
        for (size_t k = 0; k < curve.count; k++)
            report->pairings[curve.points[k].pairing - report->pairings].on_a_curve = true;
        report->curves[report->curve_count++] = curve;
    }
}
