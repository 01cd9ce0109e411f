#include "lang/merge.h"

#include "base/text.h"
#include "lang/gazetteer.h"

static bool agree(const PlaceRef *a, const PlaceRef *b)
{
    return !*a->name || !*b->name || text_same(a->name, b->name);
}

bool steps_merge(Step *last, const Step *step, Side side, bool on_route)
{
    bool moves = last->intent == INTENT_GOTO || last->intent == INTENT_RETREAT ||
                 last->intent == INTENT_HOLD;
    if (moves && !last->duration &&
        ((step->intent == INTENT_ATTACK && gazetteer_is_base(last->place.name, side_other(side))) ||
         (step->intent == INTENT_DEFEND && gazetteer_is_base(last->place.name, side)))) {
        PlaceRef via = *step->via.name ? step->via : last->via;
        *last = *step;
        last->via = via;
        return true;
    }
    if (on_route && step->intent == INTENT_ATTACK && !*step->via.name) {
        PlaceRef via = last->place; /* "take the tunnel and grab their flag" */
        *last = *step;
        last->via = via;
        return true;
    }
    if (last->intent == INTENT_PATROL && step->intent == INTENT_PATROL && !*last->via.name &&
        !agree(&last->place, &step->place))
        last->via = step->place; /* "between the bridge and the tower" */
    else if (last->intent != step->intent || !agree(&last->place, &step->place) ||
             last->target != step->target)
        return false;
    last->place = *last->place.name ? last->place : step->place;
    last->via = *last->via.name ? last->via : step->via;
    last->duration = step->duration ? step->duration : last->duration;
    last->want = last->want == step->want ? last->want : WANT_ANYTHING;
    return true;
}
