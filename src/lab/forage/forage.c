#include "lab/forage/forage.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { STRIDE = CELLS_PER_SECOND * LENGTH_STRAIGHT / TICKS_PER_SECOND };

Cell forage_random_cell(const Forage *forage, Rng *rng)
{
    return forage->floor[rng_below(rng, forage->floor_count)];
}

Forage *forage_new(const Map *map, const Brain *brain, int agents, uint64_t seed)
{
    Forage *forage = xmalloc(sizeof *forage);
    *forage = (Forage){
        .map = map,
        .brain = brain,
        .navigator = navigator_new(map),
        .rng = rng_stream(seed, 0),
        .floor = xcalloc(map_cell_count(map), sizeof *forage->floor),
        .in_radius = xcalloc(map_cell_count(map), sizeof *forage->in_radius),
        .agents = xcalloc(agents, sizeof *forage->agents),
        .agent_count = agents,
    };
    for (int i = 0; i < map_cell_count(map); i++)
        if (map->to_flag[SIDE_RED][i] < MAP_NO_WAY && map->from_flag[SIDE_RED][i] < MAP_NO_WAY)
            forage->floor[forage->floor_count++] = map_cell(map, i);
    for (int i = 0; i < FORAGE_MAX_GOLD; i++)
        forage->gold[i] = NO_CELL;
    for (int i = 0; i < agents; i++) {
        Forager *agent = &forage->agents[i];
        *agent = (Forager){forage, rng_stream(seed, i + 1), .destination = NO_CELL, .gold = -1};
        agent->cell = forage_random_cell(forage, &agent->rng);
    }
    return forage;
}

void forage_free(Forage *forage)
{
    navigator_free(forage->navigator);
    free(forage->floor);
    free(forage->in_radius);
    free(forage->agents);
    free(forage);
}

/* Marking the cells around gold makes noticing it one look-up, however much there is. */
static void toggle_radius(Forage *forage, int gold)
{
    Cell centre = forage->gold[gold];
    for (int dy = -FORAGE_NOTICE_RADIUS; dy <= FORAGE_NOTICE_RADIUS; dy++)
        for (int dx = -FORAGE_NOTICE_RADIUS; dx <= FORAGE_NOTICE_RADIUS; dx++) {
            Cell cell = cell_at(centre.x + dx, centre.y + dy);
            if (map_holds(forage->map, cell) && cell_within(cell, centre, FORAGE_NOTICE_RADIUS))
                forage->in_radius[map_index(forage->map, cell)] ^= 1u << gold;
        }
}

static void place_gold(Forage *forage)
{
    for (int gold = 0; gold < FORAGE_MAX_GOLD; gold++)
        if (!cell_is_set(forage->gold[gold])) {
            forage->gold[gold] = forage_random_cell(forage, &forage->rng);
            toggle_radius(forage, gold);
            return;
        }
}

void forage_take_gold(Forager *agent)
{
    Forage *forage = agent->forage;
    int gold = agent->gold;
    toggle_radius(forage, gold);
    forage->gold[gold] = NO_CELL;
    forage->gathered++;
    agent->score++;
    for (Forager *rival = forage->agents; rival < forage->agents + forage->agent_count; rival++)
        if (rival->gold == gold) {
            rival->gold = -1;
            rival->destination = NO_CELL;
            rival->walking = false;
        }
}

void forage_decide(Forage *forage)
{
    for (Forager *agent = forage->agents; agent < forage->agents + forage->agent_count; agent++)
        brain_think(forage->brain, &agent->mind, agent, forage->now);
}

static void walk(Forager *agent)
{
    agent->progress += STRIDE;
    if (agent->progress < LENGTH_STRAIGHT)
        return;
    uint32_t steps = navigator_steps(agent->forage->navigator, agent->cell, agent->destination);
    Direction direction = steps ? (Direction)bits_take(&steps) : DIR_NONE;
    if (agent->progress < direction_length(direction))
        return;
    agent->progress -= direction_length(direction);
    agent->cell = cell_step(agent->cell, direction);
    agent->walking = !cell_same(agent->cell, agent->destination);
}

void forage_advance(Forage *forage)
{
    for (Forager *agent = forage->agents; agent < forage->agents + forage->agent_count; agent++)
        if (agent->walking)
            walk(agent);
    if (++forage->now % FORAGE_GOLD_GAP == 0)
        place_gold(forage);
}
