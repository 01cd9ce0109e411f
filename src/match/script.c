#include "match/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "base/text.h"
#include "proto/feed.h"

enum { MS_PER_TICK = 1000 / TICKS_PER_SECOND };

static const DataKind script_files = {"script", "scripts", ".script"};

static bool read_line(Script *script, const TextFile *file, char *rest, int64_t *last_ms,
                      Error *error)
{
    const char *time = text_next_word(&rest);
    char *text = text_trim(rest);
    int64_t ms;
    if (!text_to_milli(time, &ms) || ms < 0 || ms > SCRIPT_MAX_SECONDS * 1000LL)
        return textfile_fail(file, error,
                             "'%.40s' is not a time; start the line with 0 to %d seconds, as in "
                             "'2.5 Ada defend'",
                             time, SCRIPT_MAX_SECONDS);
    if (ms < *last_ms)
        return textfile_fail(
            file, error, "the time %.40s goes back from line %d's; put the lines in order of time",
            time, script->lines[script->count - 1].line);
    if (!*text)
        return textfile_fail(file, error, "nothing follows the time; add what is to be typed");
    if (strlen(text) >= LINE_SIZE)
        return textfile_fail(file, error, "the text is too long; a line takes at most %d bytes",
                             LINE_SIZE - 1);
    if (script->count == SCRIPT_MAX_LINES)
        return textfile_fail(file, error, "too many lines; a script takes at most %d",
                             SCRIPT_MAX_LINES);
    *last_ms = ms;
    script->lines = xgrow(script->lines, &script->capacity, script->count + 1, sizeof(ScriptLine));
    script->lines[script->count++] =
        (ScriptLine){(Tick)((ms + MS_PER_TICK - 1) / MS_PER_TICK), file->line, xstrdup(text)};
    return true;
}

Script *script_read(TextFile *file, Error *error)
{
    Script *script = xcalloc(1, sizeof *script);
    script->name = xstrdup(file->name);
    int64_t last_ms = 0;
    for (char *line; (line = textfile_next(file));) {
        line = text_trim(line);
        if (*line && *line != '#' && !read_line(script, file, line, &last_ms, error)) {
            script_free(script);
            return NULL;
        }
    }
    return script;
}

Script *script_load(const char *name_or_file, Error *error)
{
    char *path = paths_find(&script_files, name_or_file, NULL, error);
    TextFile file;
    Script *script = NULL;
    if (path && textfile_open(&file, path, error)) {
        script = script_read(&file, error);
        textfile_close(&file);
    }
    free(path);
    return script;
}

void script_free(Script *script)
{
    if (!script)
        return;
    for (size_t i = 0; i < script->count; i++)
        free(script->lines[i].text);
    free(script->lines);
    free(script->name);
    free(script);
}
