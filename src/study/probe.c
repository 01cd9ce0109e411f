#include "study/probe.h"

#include <math.h>
#include <string.h>

#include "base/keyfile.h"
#include "base/text.h"
#include "map/places.h"
#include "study/page.h"

typedef enum { FORM_PLACE, FORM_NUMBER, FORM_FLAG_STATE, FORM_ROLE, FORM_TEAMMATE } Form;

/* `side` is the asker's, or the other for a kind that is about `theirs`. */
typedef void TruthFinder(const View *view, Side side, const char *bot, Truth *truth);

typedef struct ProbeKind {
    const char *name, *wording, *wording_after_bot;
    Form form;
    bool theirs;
    TruthFinder *find;
} ProbeKind;

static const ViewBody *body_named(const View *view, const char *name)
{
    for (const ViewBody *body = view->bodies; body < view->bodies + BODY_MAX; body++)
        if (body->present && text_same(body->name, name))
            return body;
    return NULL;
}

static void find_flag(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)bot;
    truth->cell = view->flags[side].cell;
}

static void find_flag_state(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)bot;
    text_copy(truth->text, sizeof truth->text, flag_state_names[view->flags[side].state]);
}

static void find_carrier(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)bot;
    const ViewFlag *flag = &view->flags[side];
    text_copy(truth->text, sizeof truth->text,
              flag->state == FLAG_CARRIED ? view->bodies[flag->carrier].name : "nobody");
}

static void find_score(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)bot;
    text_format(truth->text, sizeof truth->text, "%d", view->teams[side].score);
}

static void find_alive(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)bot;
    int alive = 0;
    for (int slot = 0; slot < TEAM_MAX; slot++) {
        const ViewBody *body = &view->bodies[body_id(side, slot)];
        alive += body->present && body->alive;
    }
    text_format(truth->text, sizeof truth->text, "%d", alive);
}

static void find_bot(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)side;
    const ViewBody *body = body_named(view, bot);
    truth->cell = body && body->alive ? body->cell : NO_CELL;
}

static void find_role(const View *view, Side side, const char *bot, Truth *truth)
{
    (void)side;
    const ViewBody *body = body_named(view, bot);
    text_copy(truth->text, sizeof truth->text, body ? body->role : "");
}

static const ProbeKind kinds[] = {
    {"our_flag", "Where is our flag?", NULL, FORM_PLACE, false, find_flag},
    {"their_flag", "Where is their flag?", NULL, FORM_PLACE, true, find_flag},
    {"our_flag_state", "What has become of our flag?", NULL, FORM_FLAG_STATE, false,
     find_flag_state},
    {"their_flag_state", "What has become of their flag?", NULL, FORM_FLAG_STATE, true,
     find_flag_state},
    {"carrier", "Who of us has their flag?", NULL, FORM_TEAMMATE, true, find_carrier},
    {"our_score", "What is our score?", NULL, FORM_NUMBER, false, find_score},
    {"their_score", "What is their score?", NULL, FORM_NUMBER, true, find_score},
    {"alive", "How many of our team are alive?", NULL, FORM_NUMBER, false, find_alive},
    {"where", "Where is ", "?", FORM_PLACE, false, find_bot},
    {"role", "What is ", "'s role?", FORM_ROLE, false, find_role},
};

static BodyId bot_named(const char *name)
{
    for (int body = 0; body < BODY_MAX; body++)
        if (text_same(game_bot_name((BodyId)body), name))
            return (BodyId)body;
    return NOBODY;
}

bool probe_set_subject(Probe *probe, char *value, Error *error)
{
    const char *names[ARRAY_LEN(kinds)], *word = text_next_word(&value), *bot = text_trim(value);
    for (int i = 0; i < ARRAY_LEN(kinds); i++)
        names[i] = kinds[i].name;
    int index = word ? text_index(word, names, ARRAY_LEN(kinds)) : -1;
    if (index < 0)
        return keyfile_unknown(error, "subject", word ? word : "", names, ARRAY_LEN(kinds));
    probe->kind = &kinds[index];
    if (!probe->kind->wording_after_bot)
        return !*bot || error_set(error, "%s takes nothing after it; remove '%.60s'", word, bot);
    if (bot_named(bot) == NOBODY)
        return error_set(error, "'%.60s' is not a bot; write ask = %s Ada", bot, word);
    text_copy(probe->bot, sizeof probe->bot, game_bot_name(bot_named(bot)));
    return true;
}

bool probe_fits(const Probe *probe, const Stage *stage, int people, Error *error)
{
    const GameSetup *setup = settings_setup(stage->settings);
    Tick last = probe->times[probe->time_count - 1], limit = setup->rules.time_limit;
    if (limit && last >= limit)
        return error_set(error, "a round is over by %d s; ask before %d s, or raise time_limit",
                         last / TICKS_PER_SECOND, limit / TICKS_PER_SECOND);
    BodyId bot = bot_named(probe->bot);
    if (bot == NOBODY)
        return true;
    int bots = setup->teams[body_side(bot)].size;
    for (int i = 0; i < people; i++)
        bots -= stage->seats[i] == SEAT_PLAYER && stage->sides[i] == body_side(bot);
    return body_slot(bot) < bots ||
           error_set(error, "%s does not play; ask about another bot, or raise size", probe->bot);
}

void probe_add_wording(const Probe *probe, Buffer *out)
{
    const ProbeKind *kind = probe->kind;
    if (*section_text(&probe->section))
        buffer_add_text(out, section_text(&probe->section));
    else
        buffer_printf(out, "%s%s%s", kind->wording, probe->bot,
                      kind->wording_after_bot ? kind->wording_after_bot : "");
}

void probe_describe(const Probe *probe, Buffer *out)
{
    buffer_printf(out, "scored against %s%s%s", probe->kind->name, *probe->bot ? " " : "",
                  probe->bot);
    if (probe->kind->form == FORM_PLACE)
        buffer_printf(out, ", within %d cells", probe->tolerance);
}

/* The choices never depend on the truth, which they would give away. */
static void add_choices(Form form, ViewPage *page)
{
    for (int state = 0; form == FORM_FLAG_STATE && state <= FLAG_DROPPED; state++)
        page_choice(page, NULL, flag_state_names[state]);
    for (int role = 0; form == FORM_ROLE && role < ROLE_PLAYER; role++)
        page_choice(page, NULL, role_names[role]);
}

void probe_show(const Probe *probe, ViewPage *page)
{
    static const char *const how[] = {
        [FORM_PLACE] = "Type a place, a sector such as C2, or ? if you do not know.",
        [FORM_NUMBER] = "Type a number, or ? if you do not know.",
        [FORM_FLAG_STATE] = "",
        [FORM_ROLE] = "",
        [FORM_TEAMMATE] = "Type a name, nobody, or ? if you do not know.",
    };
    Buffer wording = {0};
    probe_add_wording(probe, &wording);
    page_title(page, "%s", *probe->section.title ? probe->section.title : "The match is paused");
    page_paragraph(page, "%s %s", wording.data, how[probe->kind->form]);
    buffer_free(&wording);
    page->shows_map = probe->kind->form == FORM_PLACE;
    add_choices(probe->kind->form, page);
    if (page->choice_count)
        page_choice(page, PROBE_UNKNOWN, "I do not know");
}

Truth probe_truth(const Probe *probe, const Situation *situation)
{
    Truth truth = {.cell = NO_CELL};
    Side side = probe->kind->theirs ? side_other(situation->side) : situation->side;
    probe->kind->find(situation->truth, side, probe->bot, &truth);
    if (cell_is_set(truth.cell))
        text_copy(truth.text, sizeof truth.text,
                  places_describe(situation->map, truth.cell).place->names[0]);
    return truth;
}

static const Place *place_meant(const Situation *situation, const char *typed)
{
    static const char *const fillers[] = {"at ", "in ", "on ", "near ", "by ", "the "};
    static const char *const bases[SIDE_COUNT] = {"red base", "blue base"};
    const Place *place = places_find(situation->map, typed);
    for (int i = 0; !place && i < ARRAY_LEN(fillers); i++)
        if (text_starts(typed, fillers[i])) {
            typed += strlen(fillers[i]);
            place = places_find(situation->map, typed);
        }
    if (!place && (text_same(typed, "our base") || text_same(typed, "home")))
        return places_find(situation->map, bases[situation->side]);
    if (!place && (text_same(typed, "their base") || text_same(typed, "enemy base")))
        return places_find(situation->map, bases[side_other(situation->side)]);
    return place;
}

static bool read_cell(const Map *map, const char *typed, Cell *cell)
{
    char copy[32], *rest = copy;
    int64_t x, y;
    if (!text_copy(copy, sizeof copy, typed) ||
        !text_to_int(text_trim(strsep(&rest, ",")), 0, map->width - 1, &x) || !rest ||
        !text_to_int(text_trim(rest), 0, map->height - 1, &y))
        return false;
    *cell = cell_at((int)x, (int)y);
    return true;
}

static bool score_place(const Probe *probe, const Situation *situation, const char *typed,
                        Verdict *verdict, Error *error)
{
    const Place *place = place_meant(situation, typed);
    Cell cell = NO_CELL;
    if (!place && !read_cell(situation->map, typed, &cell)) {
        const char *nearest = "middle";
        places_suggest(situation->map, typed, &nearest, 1);
        return error_set(error, "That is no place on this map. Try a name such as '%s', or C2.",
                         nearest);
    }
    text_copy(verdict->answer, sizeof verdict->answer, place ? place->names[0] : typed);
    Truth truth = probe_truth(probe, situation);
    if (!cell_is_set(truth.cell))
        return true;
    Area area = place ? place->area : area_of(cell);
    Cell nearest = cell_at(clamp_int(truth.cell.x, area.from.x, area.to.x),
                           clamp_int(truth.cell.y, area.from.y, area.to.y));
    verdict->error = round(100 * sqrt(cell_distance2(nearest, truth.cell))) / 100;
    /* The name that the bots would give the spot is right, however far off its anchor lies. */
    verdict->correct = cell_within(nearest, truth.cell, probe->tolerance) ||
                       text_same(verdict->answer, truth.text);
    return true;
}

static bool read_word(const Probe *probe, const Situation *situation, const char *typed,
                      Verdict *verdict, Error *error)
{
    const char *word = NULL;
    if (probe->kind->form == FORM_TEAMMATE) {
        const ViewBody *body = body_named(situation->truth, typed);
        word = body ? body->name : text_same(typed, "nobody") ? "nobody" : NULL;
        if (!word)
            return error_set(error, "Nobody has that name. Type a teammate's name, or nobody.");
    }
    ViewPage page = {0};
    add_choices(probe->kind->form, &page);
    int chosen = page_chosen(&page, typed);
    if (!word && chosen < 0)
        return page_explain_choices(&page, error);
    text_copy(verdict->answer, sizeof verdict->answer, word ? word : page.choices[chosen].label);
    return true;
}

bool probe_score(const Probe *probe, const Situation *situation, const char *typed,
                 Verdict *verdict, Error *error)
{
    *verdict = (Verdict){.answer = PROBE_UNKNOWN, .error = -1};
    if (text_same(typed, PROBE_UNKNOWN) || text_same(typed, "I do not know"))
        return true;
    if (probe->kind->form == FORM_PLACE)
        return score_place(probe, situation, typed, verdict, error);
    Truth truth = probe_truth(probe, situation);
    int64_t number, true_number = 0;
    if (probe->kind->form == FORM_NUMBER) {
        if (!text_to_int(typed, 0, 1000000, &number))
            return error_set(error, "Please type a whole number, or ? if you do not know.");
        text_to_int(truth.text, 0, INT32_MAX, &true_number);
        text_format(verdict->answer, sizeof verdict->answer, "%d", (int)number);
        verdict->error = (double)llabs(number - true_number);
    } else if (!read_word(probe, situation, typed, verdict, error)) {
        return false;
    }
    verdict->correct = text_same(verdict->answer, truth.text);
    return true;
}
