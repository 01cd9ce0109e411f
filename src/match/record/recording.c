#include "match/record/recording.h"

#include <string.h>

#include "base/text.h"
#include "base/textfile.h"
#include "map/map.h"
#include "match/record/fields.h"
#include "match/record/source.h"
#include "match/record/summary.h"

static EntryType type_named(const char *name, size_t length)
{
    static const char *const names[ENTRY_OTHER] = {"start", "frame",  "input",  "message", "order",
                                                   "flag",  "change", "rewind", "end"};
    EntryType type = ENTRY_START;
    while (type < ENTRY_OTHER && (strncmp(names[type], name, length) != 0 || names[type][length]))
        type++;
    return type;
}

static const char *skip(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

/* Reads a line that begins exactly as ours do, which is many times faster than parsing it. */
static bool glance(Entry *entry)
{
    const char *type = skip(entry->text, "{\"type\":\"");
    size_t type_length = type ? strcspn(type, "\"\\") : 0;
    const char *time = type ? skip(type + type_length, "\",\"t\":") : NULL;
    size_t digits = time ? strspn(time, "0123456789") : 0;
    if (digits < 1 || digits > 7 || time[digits] != '.' ||
        strspn(time + digits + 1, "0123456789") != 1 || time[digits + 2] != ',')
        return false;
    entry->type = type_named(type, type_length);
    entry->tick = (Tick)strtol(time, NULL, 10) * TICKS_PER_SECOND + (time[digits + 1] - '0');
    return true;
}

json_t *recording_parse(const Recording *recording, int index, Error *error)
{
    const Entry *entry = &recording->entries[index];
    json_error_t fault;
    json_t *object = json_loads(entry->text, 0, &fault);
    if (json_is_string(json_object_get(object, "type")))
        return object;
    error_at(error, recording->name, entry->line,
             "%s; each line of a recording is a JSON object with \"type\" and \"t\"",
             object ? "this line has no type" : fault.text);
    json_decref(object);
    return NULL;
}

/* The last line is always parsed, as a cut can fall anywhere in it. */
static bool classify(Recording *recording, size_t length, bool last, Error *error)
{
    Entry *entry = &recording->entries[recording->count];
    if (!last && entry->text[length - 1] == '}' && glance(entry))
        return true;
    json_t *object = recording_parse(recording, recording->count, error);
    if (!object)
        return false;
    const char *type = get_text(object, "type");
    entry->type = type_named(type, strlen(type));
    entry->tick = get_time(object, "t");
    json_decref(object);
    return true;
}

static bool index_lines(Recording *recording, Error *error)
{
    size_t capacity = 0;
    char *next = recording->text;
    for (int number = 1; next; number++) {
        char *text = text_trim(strsep(&next, "\n"));
        if (!*text)
            continue;
        recording->entries =
            xgrow(recording->entries, &capacity, (size_t)recording->count + 1, sizeof(Entry));
        recording->entries[recording->count] = (Entry){.text = text, .line = number};
        bool last = !next || !next[strspn(next, " \t\r\n")];
        if (!classify(recording, strlen(text), last, error))
            return last && recording->count > 0;
        if (recording->count++ == 0 && recording->entries->type != ENTRY_START)
            return error_at(error, recording->name, number,
                            "this is not a recording; one begins with a line of type \"start\"");
    }
    return recording->count > 0 ||
           error_at(error, recording->name, 1, "the file is empty; make a recording with --record");
}

static bool read_start(Recording *recording, Error *error)
{
    recording->start = recording_parse(recording, 0, error);
    if (!recording->start)
        return false;
    int format = get_int(recording->start, "format", 0, INT32_MAX);
    if (format == RECORDING_FORMAT)
        return true;
    return error_at(error, recording->name, recording->entries->line,
                    "the recording has format %d; this release reads format %d", format,
                    RECORDING_FORMAT);
}

static bool lay_out_timeline(Recording *recording, Error *error)
{
    Tick at = 0, clock = 0;
    for (int i = 1; i < recording->count; i++) {
        Entry *entry = &recording->entries[i];
        if (entry->type != ENTRY_OTHER && entry->tick > clock) {
            at = min_int(at + entry->tick - clock, RECORDING_MAX_TICK);
            clock = entry->tick;
        }
        entry->at = at;
        if (entry->type != ENTRY_REWIND)
            continue;
        json_t *rewind = recording_parse(recording, i, error);
        if (!rewind)
            return false;
        clock = get_time(rewind, "to");
        json_decref(rewind);
    }
    return true;
}

static Summary summary_so_far(const json_t *start, const json_t *frame)
{
    Summary summary = {.seed = get_seed(start), .duration = get_time(frame, "t")};
    get_text_into(summary.map, sizeof summary.map, json_object_get(start, "map"), "name");
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++) {
        const char *name = side_name(side);
        SideSummary *result = &summary.sides[side];
        get_text_into(result->team, sizeof result->team,
                      json_object_get(json_object_get(start, "settings"), name), "team");
        result->score = get_int(json_object_get(frame, "score"), name, 0, INT32_MAX);
        result->messages = get_int(json_object_get(frame, "messages"), name, 0, INT32_MAX);
    }
    int lead = summary.sides[SIDE_RED].score - summary.sides[SIDE_BLUE].score;
    summary.winner = lead > 0 ? SIDE_RED : lead < 0 ? SIDE_BLUE : SIDE_NONE;
    summary.unfinished = true;
    return summary;
}

/* An end that a rewind follows was not the end. */
static bool read_summary(Recording *recording, Error *error)
{
    int last = recording->count - 1;
    int end = recording_find(recording, ENTRY_END, last, -1);
    recording->cut = end < 0 || end < recording_find(recording, ENTRY_REWIND, last, -1);
    int index = recording->cut ? recording_find(recording, ENTRY_FRAME, last, -1) : end;
    json_t *line = recording_parse(recording, max_int(index, 0), error);
    if (!line)
        return false;
    recording->summary =
        recording->cut ? summary_so_far(recording->start, line) : summary_get(line);
    json_decref(line);
    return true;
}

/* A shell or an editor may have saved it with a byte order mark, or as UTF-16. */
static char *take_text(const char *name, Buffer *bytes, Error *error)
{
    size_t length = bytes->length;
    char *text = buffer_take(bytes);
    if (skip(text, "\xEF\xBB\xBF"))
        memset(text, ' ', 3);
    if (!skip(text, "\xFF\xFE") && !skip(text, "\xFE\xFF"))
        return text;
    TextFile file;
    bool ok = textfile_from_bytes(&file, name, text, length, error);
    free(text);
    if (!ok)
        return NULL;
    text = xstrdup(file.text);
    textfile_close(&file);
    return text;
}

Recording *recording_from_bytes(const char *name, Buffer *bytes, Error *error)
{
    Recording *recording = xmalloc(sizeof *recording);
    *recording = (Recording){.name = xstrdup(name), .text = take_text(name, bytes, error)};
    if (recording->text && index_lines(recording, error) && read_start(recording, error) &&
        lay_out_timeline(recording, error) && read_summary(recording, error))
        return recording;
    recording_free(recording);
    return NULL;
}

Recording *recording_open(const char *path, Error *error)
{
    Buffer bytes = {0};
    if (source_read(path, &bytes, error))
        return recording_from_bytes(path, &bytes, error);
    buffer_free(&bytes);
    return NULL;
}

void recording_free(Recording *recording)
{
    if (!recording)
        return;
    json_decref(recording->start);
    free(recording->entries);
    free(recording->text);
    free(recording->name);
    free(recording);
}

int recording_find(const Recording *recording, EntryType type, int index, int step)
{
    for (; index >= 0 && index < recording->count; index += step)
        if (recording->entries[index].type == type)
            return index;
    return -1;
}

int recording_index_at(const Recording *recording, Tick at)
{
    int low = 0, high = recording->count;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        if (recording->entries[middle].at <= at)
            low = middle;
        else
            high = middle;
    }
    return low;
}

Map *recording_map(const Recording *recording, Error *error)
{
    const char *text = get_text(json_object_get(recording->start, "map"), "text");
    Map *map = map_from_text("its map", text, strlen(text), error);
    if (!map)
        error_at(error, recording->name, recording->entries->line, "%s", error->text);
    return map;
}
