#include "lang/step.h"

#include "base/text.h"
#include "lang/mention.h"

/* What a verb was said of. */
typedef enum {
    OF_FRIEND,
    OF_FOE,
    OF_OUR_FLAG,
    OF_THEIR_FLAG,
    OF_OUR_BASE,
    OF_THEIR_BASE,
    OF_PLACE,
    OF_NOTHING
} Object;

/* Where the object changes what the verb means. The first row that fits wins. */
static const struct {
    int verb;
    Object object;
    Intent intent;
} refinements[] = {
    {INTENT_FOLLOW, OF_FOE, INTENT_HUNT},        {INTENT_ATTACK, OF_FOE, INTENT_HUNT},
    {INTENT_ATTACK, OF_OUR_FLAG, INTENT_RETURN}, {INTENT_DEFEND, OF_FRIEND, INTENT_ESCORT},
    {INTENT_HOLD, OF_FRIEND, INTENT_FOLLOW},     {INTENT_HOLD, OF_OUR_FLAG, INTENT_DEFEND},
    {INTENT_RETREAT, OF_FRIEND, INTENT_FOLLOW},  {INTENT_RETURN, OF_FOE, INTENT_RETURN},
    {VERB_GUARD, OF_FRIEND, INTENT_ESCORT},      {VERB_GUARD, OF_FOE, INTENT_HUNT},
    {VERB_GUARD, OF_PLACE, INTENT_HOLD},         {VERB_GUARD, OF_THEIR_BASE, INTENT_HOLD},
    {VERB_GUARD, OF_THEIR_FLAG, INTENT_ESCORT},  {VERB_PUSH, OF_FOE, INTENT_HUNT},
    {VERB_PUSH, OF_PLACE, INTENT_GOTO},          {VERB_PUSH, OF_OUR_BASE, INTENT_GOTO},
    {VERB_PUSH, OF_OUR_FLAG, INTENT_RETURN},     {VERB_FETCH, OF_OUR_FLAG, INTENT_RETURN},
    {VERB_FETCH, OF_FOE, INTENT_HUNT},
};

Step step_of(Intent intent)
{
    PlaceRef nowhere = {.area = NO_AREA, .body = NOBODY};
    return (Step){intent, nowhere, nowhere, .target = NOBODY};
}

static bool fail(Doubt *doubt, Gap gap, Span span)
{
    *doubt = (Doubt){gap, .span = span};
    return false;
}

static Span span_of(const Mention *mention)
{
    return (Span){mention->first, mention->end};
}

static Span missing_object(const Clause *clause)
{
    int at = clause->object_at ? clause->object_at : clause->span.end;
    return span_is_set(clause->stray) ? clause->stray : (Span){at, at};
}

static void set_named(PlaceRef *ref, const char *name, Area area)
{
    text_copy(ref->name, sizeof ref->name, name);
    ref->area = area;
}

static void set_cell(PlaceRef *ref, Cell cell)
{
    text_format(ref->name, sizeof ref->name, "%d,%d", cell.x, cell.y);
    ref->area = area_of(cell);
}

static void set_position(const Scene *scene, PlaceRef *ref, int body)
{
    set_named(ref, scene->bodies[body].name, area_of(scene->bodies[body].cell));
    ref->body = (BodyId)body;
    if (area_is_set(ref->area))
        set_cell(ref, ref->area.from);
}

bool step_resolve_place(const Context *context, const Mention *place, PlaceRef *ref, Doubt *doubt)
{
    const Chart *chart = context->chart;
    const Scene *scene = chart->scene;
    PlaceName alike[2];
    *ref = step_of(INTENT_GOTO).place;
    if (place->noun == NOUN_THERE && context->place)
        place = context->place;
    if (place->noun == NOUN_PLACE)
        set_named(ref, place->name, place->area);
    else if (place->noun == NOUN_CELL)
        set_cell(ref, place->area.from);
    else if (place->noun == NOUN_POSITION && place->value != NOBODY)
        set_position(scene, ref, place->value);
    else if (place->noun == NOUN_PART && place->value &&
             places_with_word(scene, words_slice(&chart->words, place->first, place->end), alike,
                              2) == 1)
        set_named(ref, alike[0].name, alike[0].area);
    else if ((place->noun == NOUN_HERE || place->noun == NOUN_POSITION) && cell_is_set(scene->here))
        set_cell(ref, scene->here);
    return *ref->name || fail(doubt, GAP_PLACE, span_of(place));
}

void step_set_target(const Scene *scene, const Mention *body, BodyId usual, Step *step)
{
    step->target_is_me = body->noun == NOUN_ME;
    if (body->noun == NOUN_CARRIER && body->value != WHOSE_UNSAID)
        step->target = body->value == WHOSE_OURS ? TARGET_OUR_CARRIER : TARGET_THEIR_CARRIER;
    else if (body->noun == NOUN_CARRIER)
        step->target = usual;
    else
        step->target = step->target_is_me ? scene->body : (BodyId)body->value;
}

/* NULL for a "him" that nobody was named for. */
static const Mention *meant_body(const Context *context, const Mention *body)
{
    return body && body->noun == NOUN_PRONOUN ? context->body : body;
}

static bool is_base(const Scene *scene, const Mention *place, Side side)
{
    return place->noun == NOUN_PLACE && text_same(place->name, mention_base(scene, side).name);
}

static Object object_of(const Context *context, const Clause *clause, int verb)
{
    const Scene *scene = context->chart->scene;
    const Mention *body = meant_body(context, clause->target);
    if (body && body->noun == NOUN_BODY)
        return body_side(body->value) == context->side ? OF_FRIEND : OF_FOE;
    if (body && body->noun == NOUN_CARRIER && body->value == WHOSE_UNSAID)
        return verb == INTENT_ATTACK || verb == VERB_PUSH ? OF_FOE : OF_FRIEND;
    if (body)
        return body->noun == NOUN_CARRIER && body->value == WHOSE_THEIRS ? OF_FOE : OF_FRIEND;
    Whose flag = clause->flag ? (Whose)clause->flag->value : WHOSE_UNSAID;
    if (flag == WHOSE_UNSAID && (verb == VERB_FETCH || (clause->flag && verb == INTENT_ATTACK)))
        flag = context->flag;
    if (flag == WHOSE_UNSAID && clause->flag && (verb == VERB_GUARD || verb == INTENT_HOLD))
        flag = WHOSE_OURS;
    if (flag != WHOSE_UNSAID)
        return flag == WHOSE_OURS ? OF_OUR_FLAG : OF_THEIR_FLAG;
    if (!clause->place)
        return OF_NOTHING;
    return is_base(scene, clause->place, context->side)               ? OF_OUR_BASE
           : is_base(scene, clause->place, side_other(context->side)) ? OF_THEIR_BASE
                                                                      : OF_PLACE;
}

static Intent intent_of(const Context *context, const Clause *clause)
{
    int verb = clause_verb(clause);
    if (!clause->verb)
        return context->ongoing == INTENT_HOLD || context->ongoing == INTENT_PATROL
                   ? context->ongoing
                   : INTENT_GOTO;
    Object object = object_of(context, clause, verb);
    for (int i = 0; i < ARRAY_LEN(refinements); i++)
        if (refinements[i].verb == verb && refinements[i].object == object)
            return refinements[i].intent;
    if (verb == VERB_GUARD)
        return INTENT_DEFEND;
    if (verb == VERB_PUSH || verb == VERB_FETCH)
        return INTENT_ATTACK;
    return verb < INTENT_COUNT ? (Intent)verb : INTENT_GOTO;
}

static bool read_target(const Context *context, const Clause *clause, Step *step, Doubt *doubt)
{
    const Mention *body = meant_body(context, clause->target);
    bool hunts = step->intent == INTENT_HUNT;
    if (!hunts && step->intent != INTENT_FOLLOW && step->intent != INTENT_ESCORT)
        return true;
    if (body && !(hunts && body->noun == NOUN_ME)) {
        step_set_target(context->chart->scene, body,
                        hunts ? TARGET_THEIR_CARRIER : TARGET_OUR_CARRIER, step);
        return true;
    }
    if (clause->flag || (step->intent == INTENT_ESCORT && !span_is_set(clause->stray))) {
        bool theirs = hunts || (clause->flag && clause->flag->value == WHOSE_OURS);
        step->target = theirs ? TARGET_THEIR_CARRIER : TARGET_OUR_CARRIER;
        step->intent = theirs ? INTENT_HUNT : INTENT_ESCORT;
        return true;
    }
    return fail(doubt, hunts ? GAP_ENEMY : GAP_TEAMMATE,
                clause->target ? span_of(clause->target) : missing_object(clause));
}

/* Whether the clause's unknown words stand where this order's place would. */
static bool stray_is_place(const Clause *clause, Intent intent)
{
    if (!span_is_set(clause->stray))
        return false;
    if (clause->stray_lead == MEANING_VIA)
        return true;
    if (clause->place || clause->target || clause->flag)
        return false;
    bool after_verb = clause->stray_lead == MEANING_VERB;
    bool placed = meaning_in(clause->stray_lead, MEANS(TO) | MEANS(AT));
    switch (intent) {
    case INTENT_GOTO:
    case INTENT_HOLD:
    case INTENT_PATROL:
        return placed || after_verb;
    case INTENT_DEFEND:
    case INTENT_ATTACK:
        return after_verb || (placed && clause->stray_article);
    case INTENT_ROAM:
    case INTENT_RETREAT:
        return placed || (after_verb && clause->stray_article);
    default:
        return intent == INTENT_COLLECT && placed && clause->stray_article;
    }
}

/* "The north tower", on a map that has just a tower or a south one. */
static bool check_modifier(const Clause *clause, const Mention *place, Doubt *doubt)
{
    bool modified = place && span_is_set(clause->stray) && clause->stray.end == place->first &&
                    (clause->stray_article || place->noun == NOUN_PART);
    return !modified || fail(doubt, GAP_PLACE, (Span){clause->stray.first, place->end});
}

static bool is_vague(const Context *context, const Mention *place)
{
    return (place->noun == NOUN_THERE && !context->place) ||
           (place->noun == NOUN_HERE && !cell_is_set(context->chart->scene->here));
}

static bool read_places(const Context *context, const Clause *clause, Step *step, Doubt *doubt)
{
    const Mention *place = clause->place, *via = clause->via;
    Intent intent = step->intent;
    if (!check_modifier(clause, place, doubt) || !check_modifier(clause, via, doubt))
        return false;
    if (stray_is_place(clause, intent) ||
        (clause->dangling && !place && (intent == INTENT_HOLD || intent == INTENT_PATROL)))
        return fail(doubt, GAP_PLACE, missing_object(clause));
    if (clause->from && !via && (intent == INTENT_PATROL || intent == INTENT_ATTACK))
        via = clause->from;
    if (clause->from && !place && (intent == INTENT_COLLECT || intent == INTENT_DEFEND))
        place = clause->from;
    if (intent == INTENT_ATTACK && place) { /* "attack mid" says which way */
        bool is_goal = is_base(context->chart->scene, place, side_other(context->side));
        via = via || is_goal || clause->flag || is_vague(context, place) ? via : place;
        place = NULL;
    }
    bool needs_place = intent == INTENT_GOTO || intent == INTENT_PATROL || intent == INTENT_ROAM;
    if (!place && via && needs_place && !clause->target && !clause->flag) {
        place = via;
        via = NULL;
    }
    if (via && is_vague(context, via))
        via = NULL;
    if (place && intent != INTENT_GOTO && is_vague(context, place))
        place = NULL;
    return (!place || step_resolve_place(context, place, &step->place, doubt)) &&
           (!via || step_resolve_place(context, via, &step->via, doubt));
}

/* "Go to Ben", "go to our flag". */
static bool find_goal(const Context *context, const Clause *clause, Step *step, Doubt *doubt)
{
    const Scene *scene = context->chart->scene;
    const Mention *body = meant_body(context, clause->target);
    if (body && body->noun == NOUN_BODY) {
        set_position(scene, &step->place, body->value);
    } else if (body) {
        step_set_target(scene, body, TARGET_OUR_CARRIER, step);
        step->intent = step->target_is_me                   ? INTENT_FOLLOW
                       : step->target == TARGET_OUR_CARRIER ? INTENT_ESCORT
                                                            : INTENT_HUNT;
    } else if (clause->flag && clause->flag->value != WHOSE_UNSAID) {
        Mention base = mention_base(
            scene, clause->flag->value == WHOSE_OURS ? scene->side : side_other(scene->side));
        set_named(&step->place, base.name, base.area);
    } else if (clause->flag) {
        step->intent = context->flag == WHOSE_OURS ? INTENT_RETURN : INTENT_ATTACK;
    } else {
        return fail(doubt, GAP_PLACE, missing_object(clause));
    }
    return true;
}

bool step_from_order(const Context *context, const Clause *clause, Step *step, Doubt *doubt)
{
    *step = step_of(intent_of(context, clause));
    step->duration = clause->duration;
    if (step->intent == INTENT_COLLECT)
        step->want = (Want)clause->verb->sense.detail;
    if (!read_target(context, clause, step, doubt) || !read_places(context, clause, step, doubt))
        return false;
    return step->intent != INTENT_GOTO || *step->place.name ||
           find_goal(context, clause, step, doubt);
}

static Side flag_side(const Scene *scene, Whose whose)
{
    return whose == WHOSE_UNSAID ? SIDE_NONE
           : whose == WHOSE_OURS ? scene->side
                                 : side_other(scene->side);
}

bool step_from_question(const Context *context, const Clause *clause, Request *request,
                        Doubt *doubt)
{
    const Scene *scene = context->chart->scene;
    const Sense *sense = &clause->verb->sense;
    const Mention *body = meant_body(context, clause->target);
    Step *step = &request->steps[0];
    *step = step_of((Intent)sense->value);
    request->topic = (Topic)sense->detail;
    request->role = (Role)sense->role;
    if (step->intent != INTENT_WHERE)
        return true;
    if (body)
        step_set_target(scene, body, TARGET_OUR_CARRIER, step);
    else if (clause->flag || request->topic == TOPIC_FLAG)
        request->topic = TOPIC_FLAG;
    else if (clause->after & (MEANS(ENEMY) | MEANS(THEY)))
        request->topic = TOPIC_ENEMIES;
    else if (clause->target)
        return fail(doubt, GAP_BODY, span_of(clause->target));
    else if (clause->place && !(clause->after & MEANS(YOU)) && !is_vague(context, clause->place))
        return step_resolve_place(context, clause->place, &step->place, doubt);
    else if (span_is_set(clause->stray) && !(clause->after & MEANS(YOU)))
        return fail(doubt, GAP_BODY, clause->stray);
    if (clause->flag)
        request->flag = flag_side(scene, (Whose)clause->flag->value);
    return true;
}

/* A flag is in the hands of the other side, so its carrier shows which it is. */
static Whose reported_flag(const Scene *scene, const Clause *clause)
{
    const Mention *body = clause->subject;
    if (clause->flag && clause->flag->value != WHOSE_UNSAID)
        return (Whose)clause->flag->value;
    if (body && body->noun == NOUN_BODY)
        return body_side(body->value) == scene->side ? WHOSE_THEIRS : WHOSE_OURS;
    if (body && body->noun == NOUN_CARRIER)
        return body->value == WHOSE_THEIRS ? WHOSE_OURS : WHOSE_THEIRS;
    if (clause_said(clause) & (MEANS(THEY) | MEANS(ENEMY)))
        return WHOSE_OURS;
    return clause_said(clause) & MEANS(SELF) ? WHOSE_THEIRS : WHOSE_UNSAID;
}

static void read_flag_news(const Scene *scene, const Clause *clause, Request *request)
{
    bool held = clause->subject || clause_said(clause) & (MEANS(THEY) | MEANS(ENEMY) | MEANS(SELF));
    request->flag = flag_side(scene, reported_flag(scene, clause));
    if (clause_said(clause) & MEANS(FLAG_STATE))
        request->flag_state = clause->flag_state;
    else if (clause_verb(clause) == INTENT_DROP || !held)
        request->flag_state = FLAG_DROPPED;
    else
        request->flag_state = FLAG_CARRIED;
}

bool step_from_report(const Context *context, const Clause *clause, Intent intent, Request *request,
                      Doubt *doubt)
{
    const Scene *scene = context->chart->scene;
    const Mention *place = clause->place ? clause->place : clause->via ? clause->via : clause->from;
    const Mention *body = clause->subject;
    Step *step = &request->steps[0];
    *step = step_of(intent);
    if (intent == INTENT_FLAG)
        read_flag_news(scene, clause, request);
    else
        request->enemies = clause->number;
    if (body && body->noun == NOUN_BODY &&
        (intent == INTENT_FLAG || body_side(body->value) != scene->side))
        step->target = (BodyId)body->value;
    if (place && !is_vague(context, place))
        return step_resolve_place(context, place, &step->place, doubt);
    if (intent == INTENT_ENEMY && clause->flag) {
        Mention base = mention_base(
            scene, clause->flag->value == WHOSE_THEIRS ? side_other(scene->side) : scene->side);
        set_named(&step->place, base.name, base.area);
    } else if (span_is_set(clause->stray) && clause->stray_article) {
        return fail(doubt, GAP_PLACE, clause->stray);
    }
    return true;
}
