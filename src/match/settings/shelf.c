#include "match/settings/shelf.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "ai/brain/brain.h"
#include "base/text.h"

typedef struct {
    struct Brain *brain;
    char *name;
} Shelved;

struct BrainShelf {
    atomic_int owners; /* a tournament's threads copy settings that share one shelf */
    Shelved *brains;
    size_t count, capacity;
};

BrainShelf *shelf_new(void)
{
    return shelf_share(xcalloc(1, sizeof(BrainShelf)));
}

BrainShelf *shelf_share(BrainShelf *shelf)
{
    shelf->owners++;
    return shelf;
}

void shelf_release(BrainShelf *shelf)
{
    if (--shelf->owners > 0)
        return;
    for (size_t i = 0; i < shelf->count; i++) {
        brain_free(shelf->brains[i].brain);
        free(shelf->brains[i].name);
    }
    free(shelf->brains);
    free(shelf);
}

const struct Brain *shelf_load(BrainShelf *shelf, const char *name, const char *beside,
                               Error *error)
{
    struct Brain *brain = plan_load_brain(name, beside, error);
    if (!brain)
        return NULL;
    shelf->brains = xgrow(shelf->brains, &shelf->capacity, shelf->count + 1, sizeof(Shelved));
    shelf->brains[shelf->count++] = (Shelved){brain, xstrdup(name)};
    return brain;
}

const struct Brain *shelf_find(const BrainShelf *shelf, const char *name)
{
    for (size_t i = shelf->count; i-- > 0;)
        if (text_same(shelf->brains[i].name, name))
            return shelf->brains[i].brain;
    return NULL;
}
