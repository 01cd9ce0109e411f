#include "match/record/erase.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "match/record/fields.h"
#include "match/record/recording.h"
#include "match/record/sink.h"

static void add_renamed(Buffer *out, const char *text, const char *name, const char *alias)
{
    size_t length = strlen(name);
    for (const char *found; (found = strcasestr(text, name)); text = found + length) {
        buffer_add(out, text, (size_t)(found - text));
        if (isdigit((unsigned char)found[length]))
            buffer_add(out, found, length);
        else
            buffer_add_text(out, alias);
    }
    buffer_add_text(out, text);
}

/* `inputs` gathers the ids of the person's inputs, as its keys. */
static bool is_theirs(const json_t *line, EntryType type, const char *name, json_t *inputs)
{
    char id[16];
    bool entered = type == ENTRY_INPUT && text_same(get_text(line, "from"), name);
    text_format(id, sizeof id, "%d", get_int(line, entered ? "id" : "input", 0, INT32_MAX));
    if (entered)
        put_bool(inputs, id, true);
    return get_bool(inputs, id);
}

/* A frame shows the places that people have named, and does not say who named which. */
static void write_without_places(Sink *sink, json_t *line, const char *name, const char *alias)
{
    json_object_del(line, "places");
    char *text = fields_print(line);
    Buffer renamed = {0};
    add_renamed(&renamed, text, name, alias);
    sink_write_text(sink, renamed.data);
    buffer_free(&renamed);
    free(text);
}

static bool rewrite(const Recording *recording, Sink *sink, const char *name, const char *alias,
                    Error *error)
{
    json_t *inputs = json_object();
    int index = 0;
    for (json_t *line; index < recording->count && (line = recording_parse(recording, index, error));
         index++) {
        if (!is_theirs(line, recording->entries[index].type, name, inputs))
            write_without_places(sink, line, name, alias);
        json_decref(line);
    }
    json_decref(inputs);
    return index == recording->count;
}

bool erase_person(const char *path, const char *name, const char *alias, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && status.st_size == 0)
        return true;
    Recording *recording = recording_open(path, error);
    Sink *sink = recording ? sink_open(path, error) : NULL;
    bool rewritten = sink && rewrite(recording, sink, name, alias, error);
    recording_free(recording);
    if (rewritten)
        return sink_close(sink, error);
    if (sink)
        sink_abandon(sink);
    return false;
}
