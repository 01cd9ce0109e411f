#include "lab/report/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

Catalogue catalogue_new(void)
{
    return (Catalogue){json_array(), json_object()};
}

void catalogue_free(Catalogue *catalogue)
{
    json_decref(catalogue->values);
    json_decref(catalogue->index_by_key);
}

static char *key_of(const json_t *value)
{
    char *key = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_SORT_KEYS);
    for (char *word = key; *word; word += *word != '\0') {
        size_t length = strcspn(word, "\"");
        bool may_be_file = strcspn(word, "./") < length;
        for (; length > 0; length--, word++)
            if (!may_be_file)
                *word = text_lower(*word);
    }
    return key;
}

int catalogue_add(Catalogue *catalogue, json_t *value)
{
    char *key = key_of(value);
    const json_t *known = json_object_get(catalogue->index_by_key, key);
    int index = known ? (int)json_integer_value(known) : catalogue_count(catalogue);
    if (!known) {
        json_object_set_new(catalogue->index_by_key, key, json_integer(index));
        json_array_append(catalogue->values, value);
    }
    json_decref(value);
    free(key);
    return index;
}
