/* Two steps that say one thing: "go to their base and take the flag" is just an attack. */
#ifndef LANG_MERGE_H
#define LANG_MERGE_H

#include "lang/reading.h"

/*
 * Folds `step` into `last` if it can, for bots of `side`. With `on_route`, the place of `last` was
 * named as a way to go.
 */
bool steps_merge(Step *last, const Step *step, Side side, bool on_route);

#endif
