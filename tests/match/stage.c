#include "match/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/places.h"

/* 20,5 is floor that no walk reaches, and 20,8 is a chasm. */
static const char yard[] = "[map]\nname = Yard\n[grid]\n"
                           "#########################################\n"
                           "#.........#...................#.........#\n"
                           "#.r..+....#....2.........2....#....+..b.#\n"
                           "#.......................................#\n"
                           "#.r.......#......#######......#.......b.#\n"
                           "#.........#......#.....#......#.........#\n"
                           "#...R.....#..=...#######...=..#.....B...#\n"
                           "#.........#...................#.........#\n"
                           "#.r.......#.......~~~~~.......#.......b.#\n"
                           "#.......................................#\n"
                           "#.r..1....#...................#....1..b.#\n"
                           "#########################################\n"
                           "[places]\n"
                           "tower = 18,1 22,2\ncellar = 18,10 22,10\n"
                           "west gate = 10,3\neast gate = 30,3\n";

static void require(bool ok, const Error *error)
{
    if (ok)
        return;
    fprintf(stderr, "%s\n", error->text);
    abort();
}

const Phrasebook *stage_phrasebook(void)
{
    static Phrasebook *book;
    Error error;
    if (!book)
        require((book = phrasebook_load("english", &error)), &error);
    return book;
}

static void log_order(Stage *stage, const OrderEvent *event, Tick tick)
{
    size_t i = stage->order_count;
    while (i > 0 && stage->orders[i - 1].id != event->id)
        i--;
    bool is_new = i == 0;
    if (is_new) {
        i = ++stage->order_count;
        stage->orders = xgrow(stage->orders, &stage->order_capacity, i, sizeof(LoggedOrder));
        stage->orders[i - 1] =
            (LoggedOrder){event->id, (BodyId)text_index(event->bot, bot_names, BODY_MAX),
                          .intent = event->intent};
    }
    LoggedOrder *order = &stage->orders[i - 1];
    bool is_answer = event->state <= ORDER_REFUSED || event->reason == REASON_UNHEARD;
    bool unexplained = event->state != ORDER_ACCEPTED && event->reason == REASON_NONE;
    if ((is_answer != is_new || order->ended || unexplained) && !*stage->fault)
        text_format(stage->fault, sizeof stage->fault, "tick %d: %s's order %u to %s is %s (%s)",
                    tick, event->bot, event->id, intent_names[event->intent],
                    order_state_names[event->state], reason_names[event->reason]);
    order->accepted |= event->state == ORDER_ACCEPTED;
    order->ended = event->state != ORDER_ACCEPTED;
    order->state = event->state;
    order->reason = event->reason;
    order->ended_at = tick;
}

static void log_event(void *context, const Event *event)
{
    Stage *stage = context;
    stage->events[event->kind]++;
    if (event->kind == EVENT_ORDER)
        log_order(stage, &event->order, event->tick);
}

Stage *stage_open_with(Map *map, MatchConfig config, const char *pairs, uint64_t seed)
{
    Stage *stage = xcalloc(1, sizeof *stage);
    Error error;
    require((stage->map = map ? map : map_from_text("yard", yard, strlen(yard), &error)), &error);
    require((stage->settings = settings_new(&error)), &error);
    char text[LINE_SIZE], *rest = text;
    text_copy(text, sizeof text, pairs);
    for (const char *pair; (pair = text_next_word(&rest));)
        require(settings_set(stage->settings, pair, true, &error), &error);
    settings_set_seed(stage->settings, seed);
    config.arena = stage->arena = arena_new(stage->map);
    config.settings = stage->settings;
    config.phrasebook = stage_phrasebook();
    stage->match = match_new(&config);
    match_listen(stage->match, (EventListener){log_event, stage});
    if (!config.contested) {
        SeatRequest request = {SEAT_DIRECTOR, .permissions = MAY_LOCAL};
        stage->director = match_join(stage->match, &request, &error);
    }
    return stage;
}

Stage *stage_open(const char *pairs)
{
    return stage_open_with(NULL, (MatchConfig){0}, pairs, 1);
}

const char *stage_stop(Stage *stage)
{
    match_stop(stage->match);
    if (stage_ordered(stage) && !*stage->fault)
        text_copy(stage->fault, sizeof stage->fault, "an order never ended");
    return *stage->fault ? stage->fault : NULL;
}

void stage_free(Stage *stage)
{
    match_free(stage->match);
    arena_free(stage->arena);
    settings_free(stage->settings);
    map_free(stage->map);
    free(stage->orders);
    free(stage);
}

Feed *stage_join(Stage *stage, SeatKind kind, Side side, const char *nick)
{
    Error error;
    Feed *seat = match_join(stage->match, &(SeatRequest){kind, side, .nick = nick}, &error);
    require(seat, &error);
    return seat;
}

void stage_play(Stage *stage, Tick ticks)
{
    while (ticks-- > 0)
        match_tick(stage->match);
}

const char *stage_read(Feed *seat)
{
    static char text[1 << 16];
    size_t length = 0;
    *text = '\0';
    for (ChatLine line; seat->ops->next_chat(seat, &line); length += strlen(text + length))
        if (line.kind != CHAT_ROUTINE)
            text_format(text + length, sizeof text - length, "%s: %s\n",
                        line.kind == CHAT_ERROR ? "error" : line.from, line.text);
    return text;
}

const char *stage_say(Feed *seat, const char *line)
{
    stage_read(seat);
    match_seat_enter(seat, line);
    return stage_read(seat);
}

const View *stage_view(Feed *seat)
{
    static View view;
    seat->ops->view(seat, &view);
    return &view;
}

const World *stage_world(const Stage *stage)
{
    return game_world(match_game(stage->match));
}

Cell stage_cell(const Stage *stage, int body)
{
    return stage_world(stage)->bodies[body].cell;
}

bool stage_is_at(const Stage *stage, int body, const char *place)
{
    return area_holds(places_find(stage->map, place)->area, stage_cell(stage, body));
}

LoggedOrder stage_order(const Stage *stage, int bot)
{
    for (size_t i = stage->order_count; i-- > 0;)
        if (stage->orders[i].bot == bot)
            return stage->orders[i];
    return (LoggedOrder){.bot = NOBODY, .intent = INTENT_CHAT, .state = ORDER_STATE_COUNT};
}

BodySet stage_ordered(const Stage *stage)
{
    BodySet bots = 0;
    for (size_t i = 0; i < stage->order_count; i++)
        if (!stage->orders[i].ended)
            bots |= body_bit(stage->orders[i].bot);
    return bots;
}
