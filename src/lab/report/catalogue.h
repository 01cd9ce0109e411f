/* Gives each distinct JSON value a number, in the order first met. */
#ifndef LAB_REPORT_CATALOGUE_H
#define LAB_REPORT_CATALOGUE_H

#include <jansson.h>

typedef struct {
    json_t *values, *index_by_key;
} Catalogue;

Catalogue catalogue_new(void);
void catalogue_free(Catalogue *catalogue);

/* Takes the value, and gives its number. Letter case counts only in what may be a file's name. */
int catalogue_add(Catalogue *catalogue, json_t *value);

static inline json_t *catalogue_at(const Catalogue *catalogue, int index)
{
    return json_array_get(catalogue->values, (size_t)index);
}

static inline int catalogue_count(const Catalogue *catalogue)
{
    return (int)json_array_size(catalogue->values);
}

#endif
