#include "net/lobby/atlas.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "base/text.h"

static bool add_map(Atlas *atlas, const char *name_or_file, Error *error)
{
    AtlasEntry *entry = &atlas->entries[atlas->count];
    entry->map = map_load(name_or_file, error);
    if (!entry->map)
        return false;
    const char *slash = strrchr(name_or_file, '/'), *name = slash ? slash + 1 : name_or_file;
    text_format(entry->name, sizeof entry->name, "%.*s", (int)strcspn(name, ". ="), name);
    entry->arena = arena_new(entry->map);
    atlas->count++;
    return true;
}

/* Not the host's own maps, which may be private, or huge. */
static bool add_bundled(Atlas *atlas, Error *error)
{
    char *pattern = paths_bundled("maps/*.map");
    glob_t found = {0};
    bool ok = true;
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; ok && i < found.gl_pathc && i < CONFIG_MAX_LIST; i++)
        ok = add_map(atlas, found.gl_pathv[i], error);
    globfree(&found);
    free(pattern);
    return ok;
}

bool atlas_load(Atlas *atlas, const ConfigList *offered, Error *error)
{
    for (int i = 0; i < offered->count; i++)
        if (!add_map(atlas, offered->items[i], error))
            return false;
    return offered->count > 0 || add_bundled(atlas, error);
}

void atlas_free(Atlas *atlas)
{
    for (int i = 0; i < atlas->count; i++) {
        arena_free(atlas->entries[i].arena);
        map_free(atlas->entries[i].map);
    }
}

Arena *atlas_find(const Atlas *atlas, const char *name)
{
    for (int i = 0; i < atlas->count; i++)
        if (text_same(name, atlas->entries[i].name))
            return atlas->entries[i].arena;
    return NULL;
}

void atlas_list(const Atlas *atlas, char *out, size_t size)
{
    *out = '\0';
    for (int i = 0; i < atlas->count; i++)
        text_append(out, size, "%s%s", i ? ", " : "", atlas->entries[i].name);
}
