/* Joins a line's clauses into a Reading: who carries on from one to the next, and what is a step.
 */
#ifndef LANG_COMPOSE_H
#define LANG_COMPOSE_H

#include "lang/chart.h"
#include "lang/doubt.h"

/* If the reading is READING_UNCLEAR, `doubt` says why, and the hint is left to the caller. */
void compose(const Chart *chart, Reading *reading, Doubt *doubt);

#endif
