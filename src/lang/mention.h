/* Finds the scene's bodies, squads and places in a line, and turns the grammar's nouns into more.
 */
#ifndef LANG_MENTION_H
#define LANG_MENTION_H

#include "lang/chart.h"
#include "map/places.h"

/* Names, numbers and parts of names. */
void mentions_find(Chart *chart);

/* A phrase of the noun layer. */
void mentions_add_noun(Chart *chart, const Phrase *phrase, int cost);

Mention mention_base(const Scene *scene, Side side);

typedef struct {
    const char *spelling; /* the name or alias */
    const char *name;     /* the place's first name */
    Area area;
    PlaceKind kind;
} PlaceName;

/* Walks over every name of every place, those given in mid-match first. Start from {0}. */
typedef struct {
    int place, alias;
} PlaceCursor;

bool place_names_next(const Scene *scene, PlaceCursor *cursor, PlaceName *name);

/* The place that covers exactly this area, if there is one. */
bool place_named_for(const Scene *scene, Area area, PlaceName *place);

/* At most `most` of the places that have `word` in a name; says how many. */
int places_with_word(const Scene *scene, Slice word, PlaceName *found, int most);

#endif
