/* An order to the speaker's own body, which can do one thing by itself: walk somewhere. */
#ifndef LANG_STEER_H
#define LANG_STEER_H

#include "lang/referent.h"

/* The goto that comes nearest to the clause. Returns false, and fills `doubt`, if none does. */
bool steer_from_order(const Context *context, const Clause *clause, Step *step, Doubt *doubt);

#endif
