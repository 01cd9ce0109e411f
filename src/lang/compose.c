#include "lang/compose.h"

#include <string.h>

#include "lang/merge.h"
#include "lang/mood.h"
#include "lang/query.h"
#include "lang/step.h"

typedef struct {
    Context context;
    Reading *reading;
    Doubt *doubt;
    Clause clauses[CLAUSES_MAX];
    Mood moods[CLAUSES_MAX];
    int count;

    Address address; /* the last one given, which holds until another is */
    bool readdressed;
    BodySet ordered;
    Request *open; /* the order that a further step would join */
    bool on_route; /* its last step named a way to take, more than a place to be */
    Trigger trigger;
} Composer;

static Who current_who(const Composer *composer)
{
    return address_to_who(&composer->address, composer->context.chart->scene, composer->ordered);
}

static Request *add_request(Composer *composer)
{
    Reading *reading = composer->reading;
    if (reading->request_count == READING_MAX_REQUESTS)
        return NULL;
    Request *request = &reading->requests[reading->request_count++];
    *request = (Request){.who = current_who(composer), .step_count = 1, .flag = SIDE_NONE};
    return request;
}

/* The next clause that orders the same bots, or NULL. */
static const Clause *next_order(const Composer *composer, int index)
{
    for (int i = index + 1; i < composer->count; i++) {
        const Clause *clause = &composer->clauses[i];
        if (address_is_set(&clause->address) && address_is_set(&composer->address))
            return NULL;
        if (composer->moods[i] == MOOD_ORDER || composer->moods[i] == MOOD_QUESTION)
            return clause;
    }
    return NULL;
}

/* The first verb of "go and defend", "wait, attack" or "stop that and follow me" is no step. */
static bool only_leads_in(const Composer *composer, int index)
{
    const Clause *clause = &composer->clauses[index], *next = next_order(composer, index);
    int verb = clause_verb(clause);
    if (composer->moods[index] == MOOD_CEASE || verb == INTENT_RESUME)
        return next || (composer->open && !composer->readdressed && clause->link != LINK_THEN &&
                        !composer->open->steps[composer->open->step_count - 1].duration);
    if (clause->place && clause->place->noun == NOUN_THERE && !composer->context.place)
        return next && verb_is_motion(verb);
    if (!clause_is_bare(clause))
        return false;

    if (verb_is_motion(verb) || verb == VERB_MARK)
        return next || (composer->open && !composer->readdressed && !(clause->after & MEANS(TO)));
    if (!next || next->link == LINK_THEN)
        return false;
    int then = clause_verb(next);
    return verb == INTENT_HOLD || verb == VERB_PUSH ||
           (verb == INTENT_RETREAT && (then == INTENT_DEFEND || then == VERB_GUARD));
}

static bool add_step(Composer *composer, const Clause *clause, const Step *step)
{
    bool names_route =
        step->intent == INTENT_GOTO && !step->duration &&
        (clause->place ? clause_verb(clause) == VERB_PUSH && !clause->toward : clause->via != NULL);
    Route route = composer->on_route ? ROUTE_FIRST : names_route ? ROUTE_SECOND : ROUTE_NEITHER;
    Request *request = composer->open;
    Who who = current_who(composer);
    bool same_bots =
        request && (!composer->readdressed || (who.named && who.named == request->who.named));
    if (!same_bots) {
        request = composer->open = add_request(composer);
        if (!request)
            return doubt_raise(composer->doubt, GAP_LENGTH, (Span){0});
        request->steps[0] = *step;
    } else {
        Step *last = &request->steps[request->step_count - 1];
        if (clause->link == LINK_CORRECTION) {
            *last = *step;
        } else if (clause->link == LINK_THEN ||
                   !steps_merge(last, step, composer->context.side, route)) {
            if (request->step_count == ORDER_MAX_STEPS)
                return doubt_raise(composer->doubt, GAP_LENGTH, (Span){0});
            request->steps[request->step_count++] = *step;
        }
    }
    request->trigger = composer->trigger ? composer->trigger : request->trigger;
    composer->trigger = TRIGGER_NOW;
    composer->readdressed = false;
    composer->ordered |= request->who.named;
    composer->context.ongoing = step->intent;
    composer->on_route = names_route;
    return true;
}

static bool add_companions(Composer *composer, const Clause *clause)
{
    BodySet leaders = composer->open->who.named;
    Request *request = add_request(composer);
    if (!request)
        return doubt_raise(composer->doubt, GAP_LENGTH, (Span){0});
    request->who.named = clause->companions;
    request->steps[0] = step_of(INTENT_FOLLOW);
    request->steps[0].target = leaders ? (BodyId)bits_take(&leaders) : NOBODY;
    return true;
}

static bool check_stranger(Composer *composer, const Clause *clause)
{
    bool unowned = !address_is_set(&composer->address) || clause->stranger_listed;
    return !span_is_set(clause->stranger) || !unowned ||
           doubt_raise(composer->doubt, GAP_WHO, clause->stranger);
}

/* "If Ben dies", but not a courtesy such as "if you have a moment". */
static bool names_event(const Clause *clause)
{
    bool courteous = clause->before & (MEANS(YOU) | MEANS(ASK) | MEANS(REMARK) | MEANS(IT)) &&
                     !clause->verb && !clause->place && !clause->flag;
    return clause->before & MEANS(CONDITION) && !courteous;
}

/* An order must not start at once when it was meant to wait. */
static bool check_wait(Composer *composer, int index)
{
    const Chart *chart = composer->context.chart;
    const Clause *clause = &composer->clauses[index];
    if (index > 0 && names_event(clause - 1) && clause->link != LINK_STOP && !composer->open)
        return doubt_raise(composer->doubt, GAP_WAIT, clause[-1].span);
    for (int i = 0; i < chart->phrase_count && clause_said(clause) & MEANS(DELAY); i++)
        if (phrase_in(&chart->phrases[i], MEANS(DELAY)))
            return doubt_raise(composer->doubt, GAP_WAIT,
                               (Span){chart->phrases[i].first, chart->phrases[i].end});
    return true;
}

static bool add_order(Composer *composer, int index)
{
    const Clause *clause = &composer->clauses[index];
    Step step = step_of(INTENT_RESUME);
    if (only_leads_in(composer, index))
        return true;
    if (composer->readdressed)
        composer->context.ongoing = INTENT_CHAT;
    if (composer->moods[index] != MOOD_CEASE &&
        !step_from_order(&composer->context, clause, &step, composer->doubt)) {
        /* "Get over here and follow me" is clear enough from its second half. */
        const Clause *next = next_order(composer, index);
        return next && next->link != LINK_THEN && !span_is_set(clause->stray) &&
               (!clause->place || referent_is_vague(&composer->context, clause->place));
    }
    return check_stranger(composer, clause) && check_wait(composer, index) &&
           add_step(composer, clause, &step) &&
           (!clause->companions || add_companions(composer, clause));
}

static bool add_question(Composer *composer, const Clause *clause)
{
    Request *request = add_request(composer);
    if (!request)
        return doubt_raise(composer->doubt, GAP_LENGTH, (Span){0});
    bool names_stranger = clause->unknown_before + clause->unknown_after == 1 &&
                          (clause_verb(clause) != INTENT_WHY || clause->unknown_before);
    return (!names_stranger || check_stranger(composer, clause)) &&
           query_question(&composer->context, clause, request, composer->doubt);
}

static bool has_mood(const Composer *composer, Mood mood)
{
    for (int i = 0; i < composer->count; i++)
        if (composer->moods[i] == mood)
            return true;
    return false;
}

/* Beside an order, a report that cannot be read or has no room is let go. */
static bool add_report(Composer *composer, const Clause *clause, Intent intent)
{
    /* The "someone" of "someone dropped the flag" is not being spoken to. */
    Side side = composer->context.chart->scene->side;
    Who who = {side, .named = composer->address.who.named & side_bodies(side)};
    Request report = {who, .step_count = 1, .flag = SIDE_NONE};
    Doubt doubt;
    if (!query_report(&composer->context, clause, intent, &report, &doubt)) {
        *composer->doubt = doubt;
        return has_mood(composer, MOOD_ORDER);
    }
    if (report.flag != SIDE_NONE)
        composer->context.flag = report.flag == composer->context.side ? WHOSE_OURS : WHOSE_THEIRS;
    Reading *reading = composer->reading;
    Request *last = reading->request_count ? &reading->requests[reading->request_count - 1] : NULL;
    bool refines = last && last->steps[0].intent == intent && !*last->steps[0].place.name;
    Request *request = refines ? last
                       : reading->request_count == 0 || !has_mood(composer, MOOD_ORDER)
                           ? add_request(composer)
                           : NULL;
    if (request)
        *request = report;
    return true;
}

static bool add_clause(Composer *composer, int index)
{
    const Clause *clause = &composer->clauses[index];
    switch (composer->moods[index]) {
    case MOOD_STEER:
        composer->reading->kind = READING_STEER;
        return add_order(composer, index);
    case MOOD_ORDER:
    case MOOD_CEASE:
        return add_order(composer, index);
    case MOOD_FOREIGN:
        return doubt_raise(composer->doubt, GAP_FOREIGN, span_of(clause->subject));
    case MOOD_QUESTION:
        return add_question(composer, clause);
    case MOOD_ENEMY:
        return add_report(composer, clause, INTENT_ENEMY);
    case MOOD_FLAG:
        return add_report(composer, clause, INTENT_FLAG);
    default:
        return true;
    }
}

static void enter_clause(Composer *composer, const Clause *clause)
{
    if (address_is_set(&clause->address)) {
        composer->address = clause->address;
        composer->readdressed = true;
    } else if (clause->address.who.except || clause->address.who.except_roles) {
        address_merge(&composer->address, &clause->address);
    }
    if (clause->address.nearby)
        composer->context.place = clause->address.nearby;
    composer->context.side = current_who(composer).side;
    composer->trigger = clause->trigger ? clause->trigger : composer->trigger;
}

static void leave_clause(Composer *composer, const Clause *clause)
{
    Context *context = &composer->context;
    const Mention *body = clause->target ? clause->target : clause->subject;
    if (clause->place && clause->place->noun != NOUN_THERE)
        context->place = clause->place;
    if (body && (body->noun == NOUN_BODY || body->noun == NOUN_CARRIER))
        context->body = body;
    if (clause->flag && clause->flag->value != WHOSE_UNSAID)
        context->flag = (Whose)clause->flag->value;
}

/* What the line leaves over at its end belongs to its last order: "attack, on my mark, Ada". */
static void finish_order(Composer *composer)
{
    const Clause *last = &composer->clauses[composer->count - 1];
    Request *request = composer->open;
    if (!request)
        return;
    request->trigger = composer->trigger ? composer->trigger : request->trigger;
    for (const Clause *clause = composer->clauses; clause <= last; clause++)
        if (address_is_set(&clause->address) && clause->span.end < last->span.first)
            return;
    if (composer->readdressed && !request->who.named && !(last->before & MEANS(PRAISE)) &&
        !request->who.all && !request->who.count && !request->who.roles && !request->who.nearest)
        request->who = current_who(composer);
}

/* The intent of a line is that of its order, wherever in the line a report stands. */
static void put_reports_last(Reading *reading)
{
    for (int i = 1; i < reading->request_count; i++) {
        Request *request = &reading->requests[i], earlier = request[-1];
        if (earlier.steps[0].intent >= INTENT_ENEMY && request->steps[0].intent < INTENT_ENEMY) {
            request[-1] = *request;
            *request = earlier;
        }
    }
}

static bool compose_clauses(Composer *composer)
{
    Reading *reading = composer->reading;
    if (composer->count < 0)
        return true;
    moods_read(composer->context.chart->scene, composer->clauses, composer->count, composer->moods);
    for (int i = 0; i < composer->count; i++) {
        enter_clause(composer, &composer->clauses[i]);
        if (!add_clause(composer, i))
            return false;
        leave_clause(composer, &composer->clauses[i]);
    }
    finish_order(composer);
    put_reports_last(reading);
    if (reading->request_count) {
        reading->kind = reading->kind == READING_STEER ? READING_STEER : READING_REQUESTS;
        return !composer->context.chart->words.cut ||
               doubt_raise(composer->doubt, GAP_LENGTH, (Span){0});
    }
    reading->kind = has_mood(composer, MOOD_MARK) ? READING_MARK : READING_CHAT;
    if (!has_mood(composer, MOOD_NEGATED) || !address_is_set(&composer->address))
        return true;
    return doubt_raise(composer->doubt, GAP_ORDER,
                       (Span){composer->address.first, composer->address.end});
}

void compose(const Chart *chart, Reading *reading, Doubt *doubt)
{
    Composer composer = {
        .context = {chart, .side = chart->scene->side, .ongoing = INTENT_CHAT},
        .reading = reading,
        .doubt = doubt,
    };
    memset(reading, 0, sizeof *reading);
    composer.count = clauses_read(chart, composer.clauses);
    if (!compose_clauses(&composer))
        *reading = (Reading){.kind = READING_UNCLEAR};
}
