#include "lang/clause.h"

#include "lang/boundary.h"

enum { LONGEST_DURATION = 24 * 60 * 60 * TICKS_PER_SECOND };

#define PREPOSITIONS (MEANS(TO) | MEANS(AT) | MEANS(VIA) | MEANS(FROM))

typedef struct {
    const Chart *chart;
    Clause *clause;
    int index;    /* of the phrase being read */
    Meaning lead; /* the verb or preposition whose object is due, or MEANING_UNKNOWN */
    bool article; /* "the" was the last word that mattered */
    bool paused;  /* a comma came after the verb, so a name is no longer its object */
} Reader;

static const Phrase *neighbour(const Reader *reader, int offset)
{
    int index = reader->index + offset;
    return index >= 0 && index < reader->chart->phrase_count ? &reader->chart->phrases[index]
                                                             : NULL;
}

static void note(Clause *clause, Meaning meaning)
{
    *(clause->verb ? &clause->after : &clause->before) |= (MeaningSet)1 << meaning;
}

static void add_place(Clause *clause, const Mention *place, Meaning lead)
{
    bool toward = lead == MEANING_TO;
    if (place->noun == NOUN_THERE && clause->place)
        return;
    if (lead == MEANING_VIA) {
        clause->via = place;
    } else if (lead == MEANING_FROM) {
        clause->from = place;
    } else if (!clause->place || clause->place->noun == NOUN_THERE ||
               clause->place->noun == NOUN_HERE ||
               (clause->verb && clause->place->end <= clause->verb->first)) {
        clause->place = place;
        clause->toward = toward;
    } else if (toward && !clause->toward) { /* "take the tunnel to the gate" */
        clause->via = clause->place;
        clause->place = place;
        clause->toward = true;
    }
}

static void add_body(const Reader *reader, const Mention *body)
{
    Clause *clause = reader->clause;
    if (clause->verb && !clause->target)
        clause->target = body;
    else if (!clause->verb && !clause->subject)
        clause->subject = body;
}

/* Whatever its meaning, a phrase may bring a place, a body or a flag along in its slots. */
static void add_fillers(Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    const Fillers *with = &phrase->with;
    bool is_led = phrase_in(phrase, MEANS(PLACE)) && meaning_in(reader->lead, PREPOSITIONS);
    if (with->place)
        add_place(clause, with->place, is_led ? reader->lead : phrase_meaning(phrase));
    if (with->via)
        clause->via = with->via;
    if (with->flag && !clause->flag)
        clause->flag = with->flag;
    if (with->body)
        add_body(reader, with->body);
    if (with->who && with->who->noun == NOUN_BODY)
        address_add_body(&clause->address, with->who->value);
    if (with->number && phrase_in(phrase, MEANS(VERB) | MEANS(ASK)))
        clause->address.who.count = clamp_int(with->number->value / MILLI, 1, TEAM_MAX);
    else if (with->number)
        clause->number = clamp_int(with->number->value / MILLI, 0, TEAM_MAX);
}

static void add_stranger(const Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    const Chart *chart = reader->chart;
    const Word *word = &chart->words.items[phrase->first];
    const Phrase *before = neighbour(reader, -1), *after = neighbour(reader, 1);
    if (word->kind != WORD_LETTERS || (chart->tokens[phrase->first].known && !word->capital))
        return;
    bool listed =
        phrase_in(before, MEANS(EXCEPT)) ||
        (!clause->verb && phrase_in(before, MEANS(AND)) && address_takes(neighbour(reader, -2))) ||
        (!clause->verb && phrase_in(after, MEANS(AND)) && address_takes(neighbour(reader, 2)));
    bool last = !after || phrase_in(after, MEANS(STOP) | MEANS(PLEASE));
    if (listed || (!span_is_set(clause->stranger) && (!clause->verb || last))) {
        clause->stranger = (Span){phrase->first, phrase->end};
        clause->stranger_listed = listed;
    }
}

static void add_unknown(Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    if (span_is_set(clause->stray) && clause->stray.end == phrase->first) {
        clause->stray.end = phrase->end;
    } else if (!span_is_set(clause->stray) &&
               (reader->lead != MEANING_UNKNOWN || reader->article)) {
        clause->stray = (Span){phrase->first, phrase->end};
        clause->stray_lead = reader->lead;
        clause->stray_article = reader->article;
    } else {
        add_stranger(reader, phrase);
    }
    if (!clause->verb && !clause->toward && phrase->form != FORM_PLAIN &&
        address_is_set(&clause->address))
        note(clause, MEANING_IS); /* "Ada loves the bridge" */
    ++*(clause->verb || clause->toward ? &clause->unknown_after : &clause->unknown_before);
}

static void add_verb(Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    const MeaningSet takes_any_form = MEANS(KEEP) | MEANS(CEASE) | NEGATING_MEANINGS;
    if (!clause->verb) {
        /* "I need somebody guarding the flag" */
        bool posted = phrase->form == FORM_DOING && clause->before & MEANS(ASK) &&
                      (address_is_set(&clause->address) || clause->before & MEANS(YOU));
        if (phrase->form != FORM_PLAIN && !posted && !(clause->before & takes_any_form))
            note(clause, MEANING_IS);
        if (reader->article || (reader->lead == MEANING_TO && clause->unknown_before &&
                                !clause->via && !(clause->before & ASKING_MEANINGS)))
            note(clause, MEANING_REMARK); /* "the attack", "time flies to attack" */
        clause->verb = phrase;
        clause->address.team |= phrase->sense.of_all;
        clause->after = phrase->sense.of_you ? MEANS(YOU) : 0;
        reader->paused = false;
    } else if (phrase->sense.terse && phrase->with.body) { /* "attack with Ben" */
        if (phrase->with.body->noun == NOUN_BODY && !verb_is_question(clause_verb(clause)))
            address_add_body(&clause->address, phrase->with.body->value);
        return;
    } else if (phrase->form == FORM_TOLD && !verb_is_question(clause_verb(clause))) {
        note(clause, MEANING_IS); /* "attack dropped off" */
    }
    add_fillers(reader, phrase);
}

/* It counts enemies in "three at the bridge", but not in "the tunnel is one way". */
static void add_number(Reader *reader, const Phrase *phrase)
{
    if (!(reader->clause->place && reader->clause->before & MEANS(IS)))
        add_fillers(reader, phrase);
}

static bool is_counted(const Reader *reader, int end)
{
    const Clause *clause = reader->clause;
    return boundary_order_follows(reader->chart, end) || end > reader->index + 1 ||
           clause->before & MEANS(ASK) || verb_is_motion(clause_verb(clause));
}

/* Returns the phrase after those that it has used. */
static int add_address(Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    const Chart *chart = reader->chart;
    const Mention *body = phrase_in(phrase, MEANS(NAME)) ? phrase->with.body : NULL;
    if (body && !reader->paused && clause_wants_target(chart, clause, body)) {
        clause->target = body;
        return reader->index + 1;
    }
    Address address;
    int end = address_read(chart, reader->index, !clause_has_content(clause), &address);
    const Phrase *next = neighbour(reader, end - reader->index);
    bool ordered = boundary_order_follows(chart, end);
    bool foreign = body && body_side(body->value) != chart->scene->side;
    bool hailed =
        (phrase_in(next, MEANS(PAUSE)) && !(clause->before & MEANS(SIGHTING))) ||
        (clause->verb && !address_is_set(&clause->address) && !(clause->before & TALK_MEANINGS));
    bool spoken_of = phrase_in(next, MEANS(IS) | MEANS(FLAG_STATE)) ||
                     (foreign && !ordered && !hailed) || (foreign && !chart->scene->directs_both) ||
                     meaning_in(reader->lead, MEANS(AT) | MEANS(FROM));
    if (phrase_in(phrase, MEANS(NUMBER)) && !is_counted(reader, end))
        add_number(reader, phrase);
    else if (foreign && hailed && clause->verb && !chart->scene->directs_both)
        clause->subject = body; /* not the object of "go home, Uma" */
    else if (body && spoken_of && clause_verb(clause) != INTENT_WHY)
        add_body(reader, body);
    else if (clause_verb(clause) == INTENT_LEAD && clause->address.who.named && !reader->paused)
        clause->companions |= address.who.named;
    else
        address_merge(&clause->address, &address);
    return end;
}

static void add_duration(Clause *clause, const Phrase *phrase)
{
    int64_t milli = phrase->with.number ? phrase->with.number->value : MILLI;
    int64_t ticks =
        clause->duration + (milli * phrase->sense.value * TICKS_PER_SECOND + MILLI - 1) / MILLI;
    ticks += phrase->with.y ? phrase->with.y->value / MILLI * TICKS_PER_SECOND : 0; /* "1:30" */
    clause->duration = (Tick)(ticks < LONGEST_DURATION ? ticks : LONGEST_DURATION);
}

/* After "hold the", even a word that the grammar knows is meant as a place. */
static bool is_unknown(const Reader *reader, const Phrase *phrase)
{
    const MeaningSet nouns = MEANS(PLACE) | MEANS(FLAG) | MEANS(ENEMY) | MEANS(NAME);
    bool adjective =
        phrase_in(phrase, MEANS(FILLER)) && phrase_in(neighbour(reader, 1), nouns | MEANS(UNKNOWN));
    return phrase_in(phrase, MEANS(UNKNOWN)) ||
           (reader->article && reader->clause->verb && !phrase_in(phrase, nouns) && !adjective &&
            !address_takes(phrase));
}

static void expect_object(Reader *reader, const Phrase *phrase)
{
    const Fillers *with = &phrase->with;
    if (phrase_in(phrase, MEANS(FILLER) | MEANS(NOW)))
        return;
    bool open = !with->place && !with->via && !with->body && !with->flag;
    reader->article = phrase_in(phrase, MEANS(ARTICLE) | MEANS(OWNER));
    if (!reader->article)
        reader->lead = open && phrase_in(phrase, PREPOSITIONS | MEANS(VERB))
                           ? phrase_meaning(phrase)
                           : MEANING_UNKNOWN;
    if (reader->lead != MEANING_UNKNOWN)
        reader->clause->object_at = phrase->end;
}

/* Returns the phrase after those that it has used. */
static int add_phrase(Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    int end = reader->index + 1;
    if (is_unknown(reader, phrase)) {
        add_unknown(reader, phrase);
        reader->lead = MEANING_UNKNOWN;
        reader->article = false;
        return end;
    }
    if (address_takes(phrase) ||
        (phrase_in(phrase, MEANS(EXCEPT)) && address_takes(neighbour(reader, 1))))
        end = add_address(reader, phrase);
    else if (phrase_in(phrase, MEANS(VERB)))
        add_verb(reader, phrase);
    else if (phrase_in(phrase, MEANS(SECONDS)))
        add_duration(clause, phrase);
    else if (phrase_in(phrase, MEANS(TRIGGER)))
        clause->trigger = (Trigger)phrase->sense.value;
    else if (!phrase_in(phrase, MEANS(FILLER) | MEANS(DELAY)))
        add_fillers(reader, phrase);
    if (!clause->verb && phrase->form != FORM_PLAIN &&
        phrase_in(phrase, ASKING_MEANINGS | MEANS(NOT) | MEANS(CEASE) | MEANS(MODAL)))
        note(clause, MEANING_IS); /* "Ada tried to attack" */
    if (phrase_in(phrase, MEANS(FLAG_STATE)))
        clause->flag_state = (FlagState)phrase->sense.value;
    note(clause, phrase_meaning(phrase));
    expect_object(reader, phrase);
    return end;
}

static Link link_of(const Phrase *phrase)
{
    switch (phrase_meaning(phrase)) {
    case MEANING_AND:
        return LINK_AND;
    case MEANING_STOP:
        return LINK_STOP;
    case MEANING_THEN:
        return LINK_THEN;
    case MEANING_CORRECTION:
        return LINK_CORRECTION;
    default:
        return LINK_PAUSE;
    }
}

static void add_link(Reader *reader, const Phrase *phrase)
{
    Clause *clause = reader->clause;
    if (!clause_has_content(clause) && (!span_is_set(clause->span) || link_of(phrase) >= LINK_THEN))
        clause->link = (Link)max_int((int)clause->link, (int)link_of(phrase));
    else
        note(clause, phrase_meaning(phrase));
    reader->paused = true;
    reader->lead = MEANING_UNKNOWN;
    reader->article = false;
}

int clauses_read(const Chart *chart, Clause clauses[CLAUSES_MAX])
{
    Reader reader = {chart, .clause = clauses};
    *reader.clause = (Clause){0};
    while (reader.index < chart->phrase_count) {
        const Phrase *phrase = &chart->phrases[reader.index];
        bool is_link = phrase_in(phrase, LINKING_MEANINGS);
        if (is_link ? boundary_at_link(chart, reader.clause, reader.index)
                    : boundary_before(chart, reader.clause, reader.index)) {
            if (reader.clause == &clauses[CLAUSES_MAX - 1])
                return -1;
            reader = (Reader){chart, reader.clause + 1, .index = reader.index};
            *reader.clause = (Clause){0};
        }
        if (is_link) {
            add_link(&reader, phrase);
            reader.index++;
            continue;
        }
        Span *span = &reader.clause->span;
        span->first = span_is_set(*span) ? span->first : phrase->first;
        reader.index = add_phrase(&reader, phrase);
        span->end = chart->phrases[reader.index - 1].end;
        reader.clause->dangling = reader.article;
    }
    return (int)(reader.clause - clauses) + 1;
}
