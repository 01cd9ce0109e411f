/* banneret forage: the gold-gathering task, on screen or as a result. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "base/utf8.h"
#include "cli/options.h"
#include "lab/forage/forage.h"
#include "tui/forage_screen.h"
#include "tui/preferences.h"

enum { USUAL_SECONDS = 600, MAX_SECONDS = 86400, MAX_SPEED = 64 };
enum { FRAME_MS = 1000 / TICKS_PER_SECOND };

extern const Command cmd_forage;

typedef struct {
    Forage *forage;
    Tick end;
    ForagerView *agents;
    ForageScene scene;
} Show;

static void play(Forage *forage, int ticks, Tick end)
{
    for (; ticks > 0 && forage->now < end; ticks--) {
        forage_decide(forage);
        forage_advance(forage);
    }
}

static void draw(Show *show, Terminal *terminal, Canvas *canvas)
{
    const Forage *forage = show->forage;
    ForageScene *scene = &show->scene;
    for (int i = 0; i < forage->agent_count; i++) {
        const Forager *agent = &forage->agents[i];
        show->agents[i] = (ForagerView){agent->cell, agent->walking ? agent->destination : NO_CELL,
                                        brain_doing(forage->brain, &agent->mind), agent->score};
    }
    scene->now = forage->now;
    scene->over = forage->now == show->end;
    scene->gathered = forage->gathered;
    scene->row_count = brain_rows(forage->brain, &forage->agents[scene->selected].mind, scene->rows,
                                  ARRAY_LEN(scene->rows));
    terminal_begin(terminal, canvas);
    forage_screen_draw(canvas, scene);
    terminal_show(terminal, canvas);
}

/* False when it asks to leave. */
static bool take_key(Show *show, int32_t code)
{
    ForageScene *scene = &show->scene;
    if (code == ' ') {
        scene->paused = !scene->paused;
    } else if (code == '.') {
        scene->paused = true;
        play(show->forage, 1, show->end);
    } else if (code == '+' || code == '=') {
        scene->speed = min_int(scene->speed * 2, MAX_SPEED);
    } else if (code == '-') {
        scene->speed = max_int(scene->speed / 2, 1);
    } else if (code == '\t' || code == PRESS_DOWN) {
        scene->selected = (scene->selected + 1) % scene->agent_count;
    } else if (code == PRESS_BACK_TAB || code == PRESS_UP) {
        scene->selected = (scene->selected + scene->agent_count - 1) % scene->agent_count;
    }
    return code != 'q' && code != 'Q' && code != PRESS_ESCAPE && code != CONTROL('C') &&
           code != CONTROL('D');
}

static void run_screen(Show *show, Terminal *terminal)
{
    Canvas canvas = {0};
    int64_t due = 0;
    for (bool staying = true; staying;) {
        if (!show->scene.paused && clock_steady_ms() >= due) {
            play(show->forage, show->scene.speed, show->end);
            due = clock_steady_ms() + FRAME_MS;
        }
        draw(show, terminal, &canvas);
        bool still = show->scene.paused || show->scene.over;
        Key key;
        TerminalEvent event = terminal_wait(
            terminal, still ? -1 : max_int(0, (int)(due - clock_steady_ms())), -1, &key);
        if (event == TERMINAL_KEY && key.code == CONTROL('L'))
            terminal_repaint(terminal);
        staying =
            event == TERMINAL_KEY ? key.pasted || take_key(show, key.code) : event != TERMINAL_GONE;
    }
    canvas_free(&canvas);
}

static bool watch(Forage *forage, Tick end, Error *error)
{
    Preferences preferences;
    if (!preferences_load(&preferences, NULL, error))
        return false;
    TerminalOptions options = {.charset = preferences.charset, .theme = &preferences.theme};
    Terminal *terminal = terminal_open(&options, error);
    if (!terminal)
        return false;
    Show show = {forage, end, .agents = xcalloc(forage->agent_count, sizeof *show.agents)};
    show.scene = (ForageScene){.map = forage->map,
                               .brain = brain_name(forage->brain),
                               .speed = 1,
                               .notice_radius = FORAGE_NOTICE_RADIUS,
                               .gold = forage->gold,
                               .gold_count = FORAGE_MAX_GOLD,
                               .agents = show.agents,
                               .agent_count = forage->agent_count};
    run_screen(&show, terminal);
    terminal_close(terminal);
    free(show.agents);
    return true;
}

static void print_result(const Forage *forage, bool as_json)
{
    char brain[256];
    int seconds = forage->now / TICKS_PER_SECOND;
    utf8_clean(brain, sizeof brain, brain_name(forage->brain));
    if (!as_json) {
        printf("%d agent%s with the brain %s gathered %d gold in %d s.\n", forage->agent_count,
               forage->agent_count == 1 ? "" : "s", brain, forage->gathered, seconds);
        return;
    }
    json_t *scores = json_array();
    for (int i = 0; i < forage->agent_count; i++)
        json_array_append_new(scores, json_integer(forage->agents[i].score));
    json_t *result = json_pack("{ss si si si so}", "brain", brain, "agents", forage->agent_count,
                               "gold", forage->gathered, "seconds", seconds, "scores", scores);
    json_dumpf(result, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(result);
}

static int run(int argc, char **argv)
{
    const char *brain_asked = "fsm", *map_asked = "maze", *seed_asked = "1";
    int64_t agents = 1, seconds = USUAL_SECONDS;
    bool as_json = false;
    const Option options[] = {
        {"brain", .text = &brain_asked},
        {"map", .text = &map_asked},
        {"agents", .number = &agents, .least = 1, .most = FORAGE_MAX_AGENTS},
        {"seed", .text = &seed_asked},
        {"seconds", .number = &seconds, .least = 1, .most = MAX_SECONDS},
        {"json", .flag = &as_json},
        {0},
    };
    options_parse(&cmd_forage, options, argc, argv, NULL);
    uint64_t seed;
    if (!text_to_u64(seed_asked, &seed))
        return command_misused(&cmd_forage, "--seed cannot be '%s'; give a whole number from 0",
                               seed_asked);

    Error error;
    Brain *brain = forage_load_brain(brain_asked, &error);
    Map *map = brain ? map_load(map_asked, &error) : NULL;
    if (!map) {
        brain_free(brain);
        return command_fail(&error);
    }
    Forage *forage = forage_new(map, brain, (int)agents, seed);
    Tick end = (Tick)seconds * TICKS_PER_SECOND;
    bool ok = true;
    if (as_json || !terminal_check(&error))
        play(forage, end, end);
    else
        ok = watch(forage, end, &error);
    if (ok)
        print_result(forage, as_json);
    forage_free(forage);
    map_free(map);
    brain_free(brain);
    return ok ? EXIT_OK : command_fail(&error);
}

const Command cmd_forage = {
    "forage",
    "watch a state machine or a behaviour tree gather gold in a maze",
    "Usage: banneret forage [OPTION]...\n"
    "Agents in a maze notice gold, walk to it and take it. Without a terminal,\n"
    "it runs as fast as it goes and prints the result.\n"
    "\n"
    "  --brain NAME|FILE  fsm (the default), bt, or your own: see banneret-brain(5)\n"
    "  --agents N         how many, from 1 (the default) to 4096\n"
    "  --seconds N        how long (600)\n"
    "  --seed N           the same seed gives the same run (1)\n"
    "  --map NAME|FILE    where (maze)\n"
    "  --json             no screen; print brain, agents, gold, seconds and scores\n",
    run,
};
