#include "cli/local_feed.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "cli/launch.h"
#include "match/record/summary.h"

enum { FRESH_SEEDS = 1000000 }; /* few enough digits to read off the screen and type again */

typedef struct {
    Feed feed;
    Launch *launch;
    LocalPlay play;
    MatchConfig config;
    SeatRequest request;
    uint64_t seed;
    Match *match; /* NULL if another could not be started */
    Feed *seat;
    ScreenState screen;
    uint32_t round, revisions_before;
} LocalFeed;

static bool start_match(LocalFeed *local, Error *error)
{
    launch_set_seed(local->launch, local->seed);
    local->match = launch_start(local->launch, &local->config, !local->play.unrecorded, error);
    local->seat = local->match ? match_join(local->match, &local->request, error) : NULL;
    if (!local->seat) {
        local->match = NULL;
        return false;
    }
    local->round++;
    local->seat->ops->screen(local->seat, &local->screen);
    Error why_not;
    if (!launch_recording(local->launch, &why_not) && *why_not.text) {
        error_set(&why_not, "This match is not being recorded: %s", why_not.text);
        match_seat_notice(local->seat, CHAT_ERROR, why_not.text);
    }
    return true;
}

static void finish_match(LocalFeed *local)
{
    Error error;
    if (!launch_finish(local->launch, &error) && local->play.failure)
        *local->play.failure = error;
}

static void start_another(LocalFeed *local)
{
    match_seat_habits(local->seat, &local->config, &local->request);
    local->revisions_before += local->seat->ops->revision(local->seat) + 1;
    finish_match(local);
    local->seed = (local->seed + 1) & INT64_MAX;
    Error error;
    if (!start_match(local, &error) && local->play.failure)
        *local->play.failure = error;
}

static int local_advance(Feed *feed, int64_t now_ms)
{
    LocalFeed *local = (LocalFeed *)feed;
    return local->match ? match_advance(local->match, now_ms) : FEED_IDLE;
}

static uint32_t local_revision(Feed *feed)
{
    LocalFeed *local = (LocalFeed *)feed;
    return local->revisions_before + (local->seat ? local->seat->ops->revision(local->seat) : 0);
}

static void write_farewell(const LocalFeed *local, View *view)
{
    Summary summary = match_summary(local->match);
    char *result = summary_to_text(&summary);
    text_copy(view->farewell, sizeof view->farewell, result);
    free(result);
    Error why_not;
    const char *path = launch_recording(local->launch, &why_not);
    size_t length = strlen(view->farewell);
    if (path && !text_append(view->farewell, sizeof view->farewell, "\nRecorded in %s", path))
        view->farewell[length] = '\0';
}

static void local_view(Feed *feed, View *view)
{
    LocalFeed *local = (LocalFeed *)feed;
    if (!local->seat) {
        *view = (View){.closed = true, .body = NOBODY, .inspection.body = NOBODY};
        return;
    }
    local->seat->ops->view(local->seat, view);
    view->chat_revision = local->round;
    write_farewell(local, view);
}

static const Map *local_map(Feed *feed)
{
    LocalFeed *local = (LocalFeed *)feed;
    return local->match ? match_map(local->match) : NULL;
}

static bool local_next_chat(Feed *feed, ChatLine *line)
{
    LocalFeed *local = (LocalFeed *)feed;
    return local->seat && local->seat->ops->next_chat(local->seat, line);
}

static void local_send(Feed *feed, const TypedLine *line)
{
    LocalFeed *local = (LocalFeed *)feed;
    if (!local->seat)
        return;
    local->seat->ops->send(local->seat, line);
    if (match_wants_another(local->match))
        start_another(local);
}

static void local_screen(Feed *feed, const ScreenState *state)
{
    LocalFeed *local = (LocalFeed *)feed;
    local->screen = *state;
    if (local->seat)
        local->seat->ops->screen(local->seat, state);
}

static void local_close(Feed *feed, bool dropped)
{
    (void)dropped;
    LocalFeed *local = (LocalFeed *)feed;
    finish_match(local);
    launch_free(local->launch);
    free(local);
}

/* A script is written for one match, so it gets the seed that `run` would give it. */
static uint64_t first_seed(const MatchOptions *options)
{
    if (options->seed >= 0)
        return (uint64_t)options->seed;
    return options->script ? 1 : 1 + (uint64_t)clock_wall_ms() % (FRESH_SEEDS - 1);
}

Feed *local_feed_open(const MatchOptions *options, const LocalPlay *play, Error *error)
{
    static const FeedOps ops = {local_advance,   local_revision, local_view,   local_map,
                                local_next_chat, local_send,     local_screen, local_close};
    if (options->record && strcmp(options->record, "-") == 0) {
        error_set(error, "the console needs standard output; give --record a file's name");
        return NULL;
    }
    Launch *launch = launch_new(options, error);
    if (!launch)
        return NULL;
    LocalFeed *local = xmalloc(sizeof *local);
    *local = (LocalFeed){.feed = {&ops, -1},
                         .launch = launch,
                         .play = *play,
                         .config = launch_config(launch),
                         .request = {play->seat, play->side, play->nick, .permissions = MAY_LOCAL},
                         .seed = first_seed(options)};
    local->config.speed = play->speed;
    local->config.paused = play->paused;
    local->config.slow_typing = local->config.rewindable = true;
    if (start_match(local, error))
        return &local->feed;
    launch_free(launch);
    free(local);
    return NULL;
}
