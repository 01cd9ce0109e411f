#include "study/desk.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "study/page.h"
#include "study/status.h"

enum { MOST_INVITED_AT_ONCE = 100 };

typedef struct Desk {
    Feed feed;
    struct Desk *next;
    Host *host;
    int followed; /* the participant whose rounds are shown, or 0 */
    const Round *round;
    Feed *seat;
    uint32_t revision, seat_revision, seatings;
    Buffer status, codes;
    char notice[2 * VIEW_TEXT_SIZE];
    bool closed;
} Desk;

static void stand_up(Desk *desk)
{
    if (desk->seat)
        desk->seat->ops->close(desk->seat, false);
    desk->seat = NULL;
    desk->round = NULL;
    desk->revision++;
}

static void follow(Desk *desk)
{
    Round *round = desk->followed && !desk->seat ? host_round_of(desk->host, desk->followed) : NULL;
    if (!round)
        return;
    Error error;
    desk->seat = round_watch(round, round_member(round, desk->followed)->side, &error);
    desk->round = desk->seat ? round : NULL;
    desk->seatings++;
    desk->revision++;
    text_copy(desk->notice, sizeof desk->notice, desk->seat ? "" : error.text);
}

static void refresh(Desk *desk)
{
    follow(desk);
    if (desk->seat)
        return;
    buffer_clear(&desk->status);
    status_write(desk->host->store, STATUS_OF_ACTIVE, &desk->status);
    desk->revision++;
}

void desk_refresh(Host *host)
{
    for (Desk *desk = host->desks; desk; desk = desk->next)
        refresh(desk);
}

void desk_round_ends(Host *host, const Round *round)
{
    for (Desk *desk = host->desks; desk; desk = desk->next)
        if (desk->round == round)
            stand_up(desk);
}

static int find_participant(const Desk *desk, const char *who, Error *error)
{
    int number = roster_find(desk->host->store, who);
    if (!number)
        error_set(error, "No participant is '%.40s'; give a pseudonym, such as P001.", who);
    return number;
}

static bool do_observe(Desk *desk, const char *argument, Error *error)
{
    stand_up(desk);
    desk->followed = find_participant(desk, argument, error);
    return desk->followed;
}

static bool do_menu(Desk *desk, const char *argument, Error *error)
{
    stand_up(desk);
    desk->followed = 0;
    return !*argument || error_set(error, "/menu takes nothing after it.");
}

static bool do_invite(Desk *desk, const char *argument, Error *error)
{
    int64_t count = 1;
    if (*argument && !text_to_int(argument, 1, MOST_INVITED_AT_ONCE, &count))
        return error_set(error, "Give a number from 1 to %d.", MOST_INVITED_AT_ONCE);
    buffer_clear(&desk->codes);
    for (char code[CODE_SIZE]; count > 0; count--) {
        roster_invite(desk->host->store, code);
        buffer_printf(&desk->codes, " %s", code);
    }
    return do_menu(desk, "", error);
}

static bool do_withdraw(Desk *desk, const char *argument, Error *error)
{
    int number = find_participant(desk, argument, error);
    if (number)
        host_withdraw(desk->host, number);
    return number;
}

static bool do_quit(Desk *desk, const char *argument, Error *error)
{
    desk->closed = true;
    return do_menu(desk, argument, error);
}

static const struct {
    ViewCommand listed;
    bool (*run)(Desk *desk, const char *argument, Error *error);
} commands[] = {
    {{"observe", "PSEUDONYM", "watch a participant's rounds, unseen"}, do_observe},
    {{"menu", "", "back to the study's progress"}, do_menu},
    {{"invite", "[N]", "make invitation codes"}, do_invite},
    {{"withdraw", "PSEUDONYM", "erase a participant"}, do_withdraw},
    {{"quit", "", "leave; the study goes on"}, do_quit},
};

/* Anything else from this seat would change the round, or show that somebody is watching. */
static bool is_allowed(const Desk *desk, const char *command)
{
    static const char *const looking[] = {"select", "inspect", "view"};
    static const char *const wizardry[] = {"as",     "goto", "follow", "attack",
                                           "defend", "hold", "resume"};
    return text_index(command, looking, ARRAY_LEN(looking)) >= 0 ||
           (desk->round->study->wizard && text_index(command, wizardry, ARRAY_LEN(wizardry)) >= 0);
}

static bool take_line(Desk *desk, const TypedLine *line, Error *error)
{
    char copy[LINE_SIZE], *rest = copy;
    utf8_clean(copy, sizeof copy, line->text);
    const char *word = text_next_word(&rest);
    if (!word)
        return true;
    for (int i = 0; *word == '/' && i < ARRAY_LEN(commands); i++)
        if (text_same(word + 1, commands[i].listed.name))
            return commands[i].run(desk, text_trim(rest), error);
    if (!desk->seat)
        return error_set(error,
                         "Type /observe PSEUDONYM, /invite N, /withdraw PSEUDONYM or /quit.");
    if (*word != '/' || !is_allowed(desk, word + 1))
        return error_set(error,
                         "You are unseen: you can /inspect, /view%s or go back to the /menu.",
                         desk->round->study->wizard ? ", speak /as a bot, order one by /goto" : "");
    desk->seat->ops->send(desk->seat, line);
    return true;
}

static void send_line(Feed *feed, const TypedLine *line)
{
    Desk *desk = (Desk *)feed;
    Error error;
    store_sync_next(desk->host->store);
    *desk->notice = '\0';
    bool taken = take_line(desk, line, &error);
    if (!taken && desk->seat)
        match_seat_notice(desk->seat, CHAT_ERROR, error.text);
    else if (!taken)
        text_copy(desk->notice, sizeof desk->notice, error.text);
    refresh(desk);
    host_commit(desk->host);
}

static void offer_rounds(const Desk *desk, ViewPage *page)
{
    for (const Round *round = desk->host->rounds; round; round = round->next) {
        char line[NAME_SIZE + 16], label[VIEW_TEXT_SIZE];
        const char *name = round->members[0].who.name;
        text_format(line, sizeof line, "/observe %s", name);
        text_format(label, sizeof label, "Watch %s", name);
        page_choice(page, line, label);
    }
}

static void show_page(const Desk *desk, ViewPage *page)
{
    page->id = desk->seatings + 1;
    page_title(page, "Experimenter: %s", desk->host->study->about.title);
    text_copy(page->notice, sizeof page->notice, desk->notice);
    if (desk->codes.length)
        page_paragraph(page, "New invitation codes:%s", desk->codes.data);
    if (desk->followed) {
        char name[NAME_SIZE];
        roster_pseudonym(desk->followed, name);
        page_paragraph(page, "The next round of %s will show here.", name);
    }
    page_paragraph(page, "/invite N makes codes; /observe PSEUDONYM watches unseen.");
    page_paragraph(page, "%s", desk->status.data);
    offer_rounds(desk, page);
}

static void fill_view(Feed *feed, View *view)
{
    const Desk *desk = (Desk *)feed;
    if (desk->seat) {
        desk->seat->ops->view(desk->seat, view);
    } else {
        memset(view, 0, sizeof *view);
        view->body = view->inspection.body = NOBODY;
        show_page(desk, &view->page);
    }
    int kept = 0;
    for (int i = 0; i < view->command_count; i++)
        if (is_allowed(desk, view->commands[i].name))
            view->commands[kept++] = view->commands[i];
    for (int i = 0; i < ARRAY_LEN(commands); i++)
        view->commands[kept++] = commands[i].listed;
    view->command_count = kept;
    view->map_revision = desk->seat ? desk->seatings : 0;
    view->chat_revision = desk->seatings;
    view->closed = desk->closed || desk->host->service.failed;
    text_copy(view->farewell, sizeof view->farewell, desk->host->service.error.text);
}

static int advance(Feed *feed, int64_t now_ms)
{
    Service *service = &((Desk *)feed)->host->service;
    return service->advance(service, now_ms);
}

static uint32_t revision(Feed *feed)
{
    Desk *desk = (Desk *)feed;
    uint32_t latest = desk->seat ? desk->seat->ops->revision(desk->seat) : 0;
    desk->revision += latest != desk->seat_revision;
    desk->seat_revision = latest;
    return desk->revision + desk->host->service.failed;
}

static const Map *get_map(Feed *feed)
{
    const Round *round = ((Desk *)feed)->round;
    return round ? round->stage->map : NULL;
}

static bool next_chat(Feed *feed, ChatLine *line)
{
    Feed *seat = ((Desk *)feed)->seat;
    return seat && seat->ops->next_chat(seat, line);
}

static void ignore_screen(Feed *feed, const ScreenState *screen)
{
    (void)feed;
    (void)screen;
}

static void close_feed(Feed *feed, bool dropped)
{
    (void)dropped;
    Desk *desk = (Desk *)feed, **link = &desk->host->desks;
    stand_up(desk);
    while (*link != desk)
        link = &(*link)->next;
    *link = desk->next;
    buffer_free(&desk->status);
    buffer_free(&desk->codes);
    free(desk);
}

Feed *desk_open(Host *host)
{
    static const FeedOps ops = {.advance = advance,
                                .revision = revision,
                                .view = fill_view,
                                .map = get_map,
                                .next_chat = next_chat,
                                .send = send_line,
                                .screen = ignore_screen,
                                .close = close_feed};
    Desk *desk = xmalloc(sizeof *desk);
    *desk = (Desk){.feed = {.ops = &ops, .fd = -1}, .next = host->desks, .host = host};
    host->desks = desk;
    refresh(desk);
    return &desk->feed;
}
