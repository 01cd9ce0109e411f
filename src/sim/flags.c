/* The flags. Within a tick returns come first, then captures, then thefts, for both sides alike. */
#include "sim/step.h"

static void report(const Step *step, SimEventKind kind, Side side, BodyId body, Cell cell)
{
    step_report(
        step, (SimEvent){.kind = kind, .body = body, .other = NOBODY, .cell = cell, .flag = side});
}

static void send_home(const Step *step, Side side)
{
    step->world->flags[side] =
        (Flag){FLAG_HOME, NOBODY, NOBODY, step->map->flags[side], step->world->tick};
}

static BodyId first_on(const World *world, BodySet candidates, Cell cell)
{
    for (candidates &= world->alive; candidates;) {
        int body = bits_take(&candidates);
        if (cell_same(world->bodies[body].cell, cell))
            return (BodyId)body;
    }
    return NOBODY;
}

void flags_drop(const Step *step, BodyId carrier)
{
    Body *body = &step->world->bodies[carrier];
    Side side = side_other(body_side(carrier));
    body->carrying = false;
    step->world->flags[side] = (Flag){FLAG_DROPPED, NOBODY, carrier, body->cell, step->world->tick};
    report(step, SIM_FLAG_DROPPED, side, carrier, body->cell);
}

static void try_return(const Step *step, Side side)
{
    World *world = step->world;
    const Flag *flag = &world->flags[side];
    if (flag->state != FLAG_DROPPED)
        return;
    BodyId owner = first_on(world, side_bodies(side), flag->cell);
    if (owner == NOBODY && world->tick - flag->changed < FLAG_RETURN_TIME)
        return;
    if (owner != NOBODY)
        world->tallies[owner].returns++;
    report(step, SIM_FLAG_RETURNED, side, owner, flag->cell);
    send_home(step, side);
}

static void carry(const Step *step, Side side)
{
    World *world = step->world;
    Flag *flag = &world->flags[side];
    if (flag->state != FLAG_CARRIED)
        return;
    Side raiders = side_other(side);
    Body *carrier = &world->bodies[flag->carrier];
    flag->cell = carrier->cell;
    if (world->flags[raiders].state != FLAG_HOME ||
        !cell_same(flag->cell, step->map->flags[raiders]))
        return;
    world->score[raiders]++;
    world->tallies[flag->carrier].captures++;
    carrier->carrying = false;
    report(step, SIM_FLAG_CAPTURED, side, flag->carrier, flag->cell);
    send_home(step, side);
}

static void try_take(const Step *step, Side side)
{
    World *world = step->world;
    Flag *flag = &world->flags[side];
    if (flag->state == FLAG_CARRIED)
        return;
    BodySet raiders = side_bodies(side_other(side));
    if (flag->dropped_by != NOBODY && cell_same(world->bodies[flag->dropped_by].cell, flag->cell))
        raiders &= ~body_bit(flag->dropped_by);
    else
        flag->dropped_by = NOBODY;
    BodyId taker = first_on(world, raiders, flag->cell);
    if (taker == NOBODY)
        return;
    *flag = (Flag){FLAG_CARRIED, taker, NOBODY, flag->cell, world->tick};
    world->bodies[taker].carrying = true;
    report(step, SIM_FLAG_TAKEN, side, taker, flag->cell);
}

void flags_step(const Step *step)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        BodyId carrier = step->world->flags[side].carrier;
        if (carrier != NOBODY && step->actions[carrier].drop_flag)
            flags_drop(step, carrier);
        try_return(step, side);
    }
    for (Side side = 0; side < SIDE_COUNT; side++)
        carry(step, side);
    for (Side side = 0; side < SIDE_COUNT; side++)
        try_take(step, side);
}
