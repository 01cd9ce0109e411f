/* What a set of results shows, worked out once for the terminal, JSON and SVG to present. */
#ifndef LAB_REPORT_REPORT_H
#define LAB_REPORT_REPORT_H

#include "lab/report/merge.h"
#include "lab/report/statistics.h"

/* From team a's point of view. */
typedef struct {
    int64_t wins, draws, losses;
    int64_t captures[TEAM_COUNT], messages[TEAM_COUNT];
    int64_t duration_ms;
} Record;

typedef struct {
    const char *name;
    Record all, as[SIDE_COUNT]; /* by team a's colour */
    const Row *unpaired;        /* the latest row, until its seed comes in the other colour */
} MapRecord;

/* Two teams under one set of settings. Its texts belong to the Results. */
typedef struct {
    const char *teams[TEAM_COUNT];
    json_t *settings;
    Record all, as[SIDE_COUNT];
    Record seeds; /* a seed played in both colours counts once, for whoever took more points */
    MapRecord *maps;
    size_t map_count, map_capacity;
    bool on_a_curve;
} Pairing;

typedef struct {
    const char *value;
    double x; /* from 0 for the first point to 1 for the last */
    const Pairing *pairing;
} CurvePoint;

/* Pairings that differ in one key alone. */
typedef struct {
    const char *key;
    bool ordered; /* its values are numbers, so a line may join them */
    CurvePoint *points;
    size_t count, capacity;
} Curve;

typedef struct {
    const char *team;
    Record record;
} Standing;

typedef struct {
    const Results *results;
    Flaws flaws;
    Pairing *pairings;
    Curve *curves;
    Standing *standings; /* best first */
    size_t pairing_count, curve_count, standing_count;
} Report;

/* Merges the results, which must outlive the report. */
void report_init(Report *report, Results *results);
void report_free(Report *report);

/* Nothing is missing, doubled or cut short. */
bool report_is_complete(const Report *report);

/* "a v b, key=value, ...", without the key `except` if that is not NULL. The caller frees it. */
char *pairing_title(const Pairing *pairing, const char *except);

/* Adds the curves; part of report_init. */
void report_find_curves(Report *report);

static inline int64_t record_matches(const Record *record)
{
    return record->wins + record->draws + record->losses;
}

/* Team a's share, a win being one point and a draw a half. */
static inline Estimate record_points(const Record *record)
{
    return statistics_wilson((double)record->wins + (double)record->draws / 2,
                             record_matches(record));
}

#endif
