#include "lab/report/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "match/record/fields.h"

static Record record_of(const Row *row)
{
    int lead = row->score[TEAM_A] - row->score[TEAM_B];
    return (Record){.wins = lead > 0,
                    .draws = lead == 0,
                    .losses = lead < 0,
                    .captures = {row->score[TEAM_A], row->score[TEAM_B]},
                    .messages = {row->messages[TEAM_A], row->messages[TEAM_B]},
                    .duration_ms = row->duration_ms};
}

static Record turned_round(const Record *record)
{
    return (Record){.wins = record->losses,
                    .draws = record->draws,
                    .losses = record->wins,
                    .captures = {record->captures[TEAM_B], record->captures[TEAM_A]},
                    .messages = {record->messages[TEAM_B], record->messages[TEAM_A]},
                    .duration_ms = record->duration_ms};
}

static void add_record(Record *sum, const Record *record)
{
    sum->wins += record->wins;
    sum->draws += record->draws;
    sum->losses += record->losses;
    sum->duration_ms += record->duration_ms;
    for (int team = TEAM_A; team < TEAM_COUNT; team++) {
        sum->captures[team] += record->captures[team];
        sum->messages[team] += record->messages[team];
    }
}

static MapRecord *map_record(Pairing *pairing, const char *name)
{
    for (size_t i = pairing->map_count; i-- > 0;)
        if (pairing->maps[i].name == name)
            return &pairing->maps[i];
    pairing->maps =
        xgrow(pairing->maps, &pairing->map_capacity, pairing->map_count + 1, sizeof(MapRecord));
    pairing->maps[pairing->map_count] = (MapRecord){.name = name};
    return &pairing->maps[pairing->map_count++];
}

static void pair_by_seed(Pairing *pairing, MapRecord *map, const Row *row)
{
    const Row *first = map->unpaired;
    map->unpaired = row;
    if (!first || first->seed != row->seed || first->a_side == row->a_side)
        return;
    Record one = record_of(first), other = record_of(row);
    int64_t lead = one.wins - one.losses + other.wins - other.losses;
    add_record(&pairing->seeds,
               &(Record){.wins = lead > 0, .draws = lead == 0, .losses = lead < 0});
    map->unpaired = NULL;
}

static void add_row(Pairing *pairing, const Results *results, const Row *row)
{
    Record record = record_of(row);
    MapRecord *map = map_record(pairing, json_string_value(catalogue_at(&results->maps, row->map)));
    Record *sums[] = {&pairing->all, &pairing->as[row->a_side], &map->all, &map->as[row->a_side]};
    for (int i = 0; i < ARRAY_LEN(sums); i++)
        add_record(sums[i], &record);
    pair_by_seed(pairing, map, row);
}

/* Pairings come in the order of their matches, whichever shard was named first. */
static void find_pairings(Report *report)
{
    const Results *results = report->results;
    size_t entries = (size_t)catalogue_count(&results->entries);
    Pairing **by_entry = xcalloc(entries, sizeof(Pairing *));
    report->pairings = xcalloc(entries, sizeof(Pairing));
    for (size_t i = 0; i < results->count; i++) {
        const Row *row = &results->rows[i];
        Pairing **pairing = &by_entry[row->entry];
        if (!*pairing) {
            const json_t *entry = catalogue_at(&results->entries, row->entry);
            *pairing = &report->pairings[report->pairing_count++];
            **pairing = (Pairing){.teams = {get_text(entry, "a"), get_text(entry, "b")},
                                  .settings = json_object_get(entry, "settings")};
        }
        add_row(*pairing, results, row);
    }
    free(by_entry);
}

static int best_first(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    double lead = record_points(&a->record).share - record_points(&b->record).share;
    return lead > 0 ? -1 : lead < 0 ? 1 : strcmp(a->team, b->team);
}

static void find_standings(Report *report)
{
    Catalogue teams = catalogue_new();
    report->standings = xcalloc(TEAM_COUNT * report->pairing_count, sizeof(Standing));
    for (size_t i = 0; i < report->pairing_count; i++) {
        const Pairing *pairing = &report->pairings[i];
        const Record records[TEAM_COUNT] = {pairing->all, turned_round(&pairing->all)};
        for (int team = TEAM_A; team < TEAM_COUNT; team++) {
            Standing *standing =
                &report->standings[catalogue_add(&teams, json_string(pairing->teams[team]))];
            standing->team = pairing->teams[team];
            add_record(&standing->record, &records[team]);
        }
    }
    report->standing_count = (size_t)catalogue_count(&teams);
    catalogue_free(&teams);
    qsort(report->standings, report->standing_count, sizeof(Standing), best_first);
}

void report_init(Report *report, Results *results)
{
    *report = (Report){.results = results, .flaws = merge_results(results)};
    find_pairings(report);
    find_standings(report);
    report_find_curves(report);
}

void report_free(Report *report)
{
    for (size_t i = 0; i < report->pairing_count; i++)
        free(report->pairings[i].maps);
    for (size_t i = 0; i < report->curve_count; i++)
        free(report->curves[i].points);
    free(report->pairings);
    free(report->curves);
    free(report->standings);
    free(report->flaws.items);
}

bool report_is_complete(const Report *report)
{
    return report->flaws.count == 0 && json_array_size(report->results->cut_rows) == 0;
}

char *pairing_title(const Pairing *pairing, const char *except)
{
    Buffer title = {0};
    buffer_printf(&title, "%s v %s", pairing->teams[TEAM_A], pairing->teams[TEAM_B]);
    const char *key;
    json_t *value;
    json_object_foreach (pairing->settings, key, value) {
        if (!except || strcmp(key, except) != 0)
            buffer_printf(&title, ", %s=%s", key, json_string_value(value));
    }
    return buffer_take(&title);
}
