/* One clause to one Step: settles the intent by the verb's object, and resolves places and bodies.
 */
#ifndef LANG_STEP_H
#define LANG_STEP_H

#include "lang/clause.h"
#include "lang/doubt.h"

/* What earlier clauses spoke of, for "there", "him" and "it". */
typedef struct {
    const Chart *chart;
    const Mention *place, *body;
    Whose flag;
    Side side;      /* of the bots addressed */
    Intent ongoing; /* the last order's, for "... and then the tower" */
} Context;

Step step_of(Intent intent);

/* Each returns false, and fills `doubt`, if something is missing or unknown. */
bool step_from_order(const Context *context, const Clause *clause, Step *step, Doubt *doubt);
bool step_from_question(const Context *context, const Clause *clause, Request *request,
                        Doubt *doubt);
bool step_from_report(const Context *context, const Clause *clause, Intent intent, Request *request,
                      Doubt *doubt);

bool step_resolve_place(const Context *context, const Mention *place, PlaceRef *ref, Doubt *doubt);

/* A carrier whose side is not said is `usual`, a TARGET_ carrier. */
void step_set_target(const Scene *scene, const Mention *body, BodyId usual, Step *step);

#endif
