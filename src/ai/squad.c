#include "ai/squad.h"

#include <string.h>

#include "ai/squad_division.h"
#include "proto/commands.h"

enum {
    REPEAT_GAP = 3,
    REPEATS = 7, /* of news, so that at 30% loss one teammate in 15,000 misses it */
    HEARTBEAT = 2 * TICKS_PER_SECOND,
    CALL_GAP = 5,
    DEFERENCE = 5,            /* before one far from a fallen leader may claim its squad */
    EARSHOT = 4 * HEARTBEAT,  /* one silent for longer is not worth calling */
    SILENCE = 13 * HEARTBEAT, /* after which a teammate is taken to be out of reach */
    PATIENCE = 8 * TICKS_PER_SECOND,
    MARCH = 6 * TICKS_PER_SECOND, /* without a halt, once patience has run out */
};

static int own_slot(const Squad *squad)
{
    return body_slot(squad->self);
}

static TcId slot_id(const Squad *squad, int slot)
{
    return slot == NOBODY ? TC_NOBODY : body_id(body_side(squad->self), slot);
}

static int id_slot(const Squad *squad, TcId id)
{
    int slot = id - slot_id(squad, 0);
    return slot >= 0 && slot < TEAM_MAX && squad->team >> slot & 1 ? slot : NOBODY;
}

/* A squad goes by the name that belongs to its leader. */
static TcId squad_name(const Squad *squad, int leader)
{
    return leader == NOBODY ? TC_NOBODY : squad_id((BodyId)slot_id(squad, leader));
}

static int named_leader(const Squad *squad, TcId name)
{
    return id_slot(squad, (TcId)(slot_id(squad, 0) + name - squad_id(0)));
}

static BodySet slot_bodies(const Squad *squad, uint32_t slots)
{
    return slots << slot_id(squad, 0);
}

static uint32_t with_slot(uint32_t slots, int slot, bool in)
{
    return in ? slots | body_bit(slot) : slots & ~body_bit(slot);
}

void squad_init(Squad *squad, BodyId self, int team_size, Tick now)
{
    memset(squad, 0, sizeof *squad);
    squad->self = self;
    squad->team = squad->roll.present = body_bit(team_size) - 1;
    squad->patron = TC_NOBODY;
    squad->stale = true;
    squad->waiting_since = squad->vacant_since = NEVER;
    for (int slot = 0; slot < TEAM_MAX; slot++) {
        squad->roll.leaders[slot] = squad->division[slot] = squad->predecessors[slot] = NOBODY;
        squad->heard[slot] = now;
        squad->stated[slot] = NEVER;
        squad->places[slot] = (Sighting){NO_CELL, NEVER, SOURCE_NONE};
    }
}

/* ---- The roll ---- */

static void enrol(Squad *squad, int slot, int leader, bool away, bool appointed)
{
    SquadRoll *roll = &squad->roll;
    if (roll->leaders[slot] == leader && (squad->away >> slot & 1) == away &&
        (roll->appointed >> slot & 1) == appointed)
        return;
    roll->leaders[slot] = (int8_t)leader;
    roll->appointed = with_slot(roll->appointed, slot, appointed);
    squad->away = with_slot(squad->away, slot, away);
    roll->present = with_slot(roll->present, slot, !away);
    squad->stale = true;
    if (slot == own_slot(squad)) {
        squad->repeats = REPEATS;
        squad->next_statement = NEVER;
    }
}

/* One claim moves a whole squad, so that its members need not each be heard again. */
static void pass_squad(Squad *squad, int predecessor, int heir)
{
    const SquadRoll *roll = &squad->roll;
    if (predecessor == NOBODY || predecessor == heir || roll->appointed >> predecessor & 1)
        return;
    bool sitting = roll->leaders[predecessor] == predecessor && !(roll->dead >> predecessor & 1);
    if (sitting && !(roll->appointed >> heir & 1))
        return;
    uint32_t slots = squad_under(roll->leaders, predecessor) & roll->present;
    bool follows_along = slots >> own_slot(squad) & 1 && squad->repeats == 0;
    while (slots)
        enrol(squad, bits_take(&slots), heir, false, false);
    if (follows_along)
        squad->repeats = REPEATS / 2;
}

/* ---- Hearing ---- */

static void hear_person(Squad *squad, const TcCommand *command)
{
    const TcLeaderCommand *claim = &command->leader;
    if (command->type != TC_LEADER)
        return;
    TcId named = id_slot(squad, claim->leader) != NOBODY ? claim->leader : claim->leader_member;
    if (named == squad->self)
        squad_appoint(squad, command->sender);
    else if (id_slot(squad, named) != NOBODY &&
             named_leader(squad, claim->squad) == own_slot(squad))
        squad_appoint(squad, TC_NOBODY);
}

/* A change of delay can let old news arrive after new. */
static bool is_latest(Squad *squad, int from, Tick sent)
{
    if (sent < squad->stated[from])
        return false;
    squad->stated[from] = sent;
    return true;
}

static void hear_statement(Squad *squad, int from, const TcCommand *command, Tick sent)
{
    TcLocation location;
    if (command->type == TC_LEADER) {
        if (squad->roll.leaders[from] != from) {
            squad->predecessors[from] = (int8_t)named_leader(squad, command->leader.squad);
            squad->heirs |= body_bit(from);
        }
        enrol(squad, from, from, false, command->leader.leader != command->leader.leader_member);
        return;
    }
    if (command->type == TC_FOLLOW) {
        location = command->follow.location;
        enrol(squad, from, from, false, command->follow.leader != command->follow.leader_member);
        squad->owes_answer = true;
    } else if (command->type == TC_ACCEPT) {
        location = command->accept.location;
        enrol(squad, from, id_slot(squad, command->accept.member), false, false);
    } else {
        location = command->squad.location;
        enrol(squad, from, named_leader(squad, command->squad.squad),
              command->squad.squad == TC_NOBODY, false);
    }
    squad->places[from] = (Sighting){location_cell(location), sent, SOURCE_TEAMMATE};
}

void squad_hear(Squad *squad, const TcMessage *message, Tick now)
{
    const TcCommand *command = &message->command;
    int from = message->from;
    bool statement = command->type == TC_LEADER || command->type == TC_FOLLOW ||
                     command->type == TC_ACCEPT || command->type == TC_SQUAD;
    if (from < 0 || from >= TEAM_MAX) {
        hear_person(squad, command);
        return;
    }
    squad->heard[from] = now;
    if (!((squad->roll.present | squad->away) >> from & 1)) {
        squad->roll.present |= body_bit(from);
        squad->stale = true;
    }
    Tick sent = (Tick)(message->sent_at / tick_time(1));
    if (statement && is_latest(squad, from, sent))
        hear_statement(squad, from, command, sent);
}

void squad_appoint(Squad *squad, TcId person)
{
    squad->patron = person == squad->self ? TC_ALL : person;
}

/* ---- Deciding ---- */

static void call_roll(Squad *squad, const SquadSelf *self)
{
    SquadRoll *roll = &squad->roll;
    uint32_t dead = self->beliefs->dead >> slot_id(squad, 0) & squad->team;
    uint32_t present = roll->present;
    if (self->now >= squad->next_roll_call) {
        squad->next_roll_call = self->now + HEARTBEAT;
        for (uint32_t others = present & ~body_bit(own_slot(squad)); others;) {
            int slot = bits_take(&others);
            present = with_slot(present, slot, self->now - squad->heard[slot] < SILENCE);
        }
    }
    squad->stale |=
        dead != roll->dead || present != roll->present || self->squad_size != roll->squad_size;
    roll->dead = dead;
    roll->present = present;
    roll->squad_size = self->squad_size;
    while (squad->heirs) {
        int heir = bits_take(&squad->heirs);
        if (roll->leaders[heir] == heir)
            pass_squad(squad, squad->predecessors[heir], heir);
    }
}

static void claim(Squad *squad, bool inherits, bool appointed)
{
    int own = own_slot(squad), leader = squad->roll.leaders[own];
    enrol(squad, own, own, false, appointed);
    if (leader != own) {
        squad->predecessors[own] = (int8_t)(inherits ? leader : NOBODY);
        pass_squad(squad, squad->predecessors[own], own);
    }
}

/* Whether the division hands this bot the squad that it is in, rather than a new one. */
static bool is_heir(const Squad *squad)
{
    const SquadRoll *roll = &squad->roll;
    int leader = roll->leaders[own_slot(squad)];
    return leader != NOBODY && squad->division[leader] != leader;
}

/*
 * The division names an heir, but a squad should not turn back for one who lags. So any follower
 * near where its leader fell may claim at once, and the named heir lets them. True while that
 * lasts.
 */
static bool settle_succession(Squad *squad, const SquadSelf *self)
{
    const SquadRoll *roll = &squad->roll;
    int own = own_slot(squad), leader = roll->leaders[own], heir = squad->division[own];
    if (leader == NOBODY || heir == NOBODY || heir == leader || roll->leaders[heir] != leader ||
        !(roll->dead >> leader & 1) || roll->dead >> own & 1 || squad->division[leader] != heir) {
        squad->vacant_since = NEVER;
        return false;
    }
    if (squad->vacant_since == NEVER)
        squad->vacant_since = self->now;
    Cell fell = squad->places[leader].cell;
    if (cell_is_set(fell) && cell_within(self->cell, fell, SQUAD_FAR))
        claim(squad, true, false);
    else if (self->now - squad->vacant_since >= DEFERENCE)
        return false;
    squad->stale = true;
    return true;
}

static void take_place(Squad *squad, const SquadSelf *self)
{
    const SquadRoll *roll = &squad->roll;
    int own = own_slot(squad);
    if (squad->patron != TC_NOBODY)
        claim(squad, true, true);
    else
        enrol(squad, own, self->away ? NOBODY : roll->leaders[own], self->away, false);
    if (!squad->stale)
        return;
    squad_divide(roll, squad->division);
    squad->stale = false;
    int leader = squad->division[own];
    if (settle_succession(squad, self) || leader == NOBODY || leader == roll->leaders[own])
        return;
    if (leader == own)
        claim(squad, is_heir(squad), false);
    else if (roll->leaders[leader] == leader)
        enrol(squad, own, leader, false, false);
}

/* ---- Speaking ---- */

/* An appointed leader gives the person's id as leaderId, and its own as leaderMember. */
static TcId leader_id(const Squad *squad)
{
    return squad->patron == TC_NOBODY ? squad->self : squad->patron;
}

static TcCommand statement(const Squad *squad, const SquadSelf *self)
{
    int own = own_slot(squad), leader = squad->roll.leaders[own];
    TcLocation here = location_of(self->cell);
    TcTime time = tick_time(self->now);
    TcId id = squad->self;
    if (leader == own && (squad->repeats > 0 || squad->patron != TC_NOBODY)) {
        bool inherited = squad->predecessors[own] != NOBODY && squad->repeats > 0;
        TcId taken = squad_name(squad, inherited ? squad->predecessors[own] : own);
        return (TcCommand){TC_LEADER, id, .leader = {leader_id(squad), id, taken, time}};
    }
    if (leader != NOBODY && leader != own && (squad->repeats > 0 || squad->owes_answer))
        return (TcCommand){TC_ACCEPT, id,
                           .accept = {here, self->role, slot_id(squad, leader), time}};
    TcId joined = leader == NOBODY && !self->away ? TC_ALL : squad_name(squad, leader);
    return (TcCommand){TC_SQUAD, id, .squad = {here, id, joined, time}};
}

/* A leader calls those who should be with it and have not said so, and those who lag. */
static void call_followers(Squad *squad, const SquadSelf *self, SquadSend *send, void *context)
{
    BodySet wanted = slot_bodies(squad, squad_under(squad->division, own_slot(squad)));
    BodySet called = wanted & ~squad_mates(squad) & ~body_bit(squad->self);
    if (squad->waiting)
        called |= wanted & squad_mates(squad) & ~self->beliefs->dead;
    TcCommand call = {
        TC_FOLLOW, squad->self,
        .follow = {leader_id(squad), squad->self, location_of(self->cell), tick_time(self->now)}};
    squad->next_call = self->now + (squad->waiting ? HEARTBEAT : CALL_GAP);
    while (called) {
        int body = bits_take(&called);
        if (self->now - squad->heard[body_slot(body)] < EARSHOT)
            send(context, (TcId)body, &call);
    }
}

static void speak(Squad *squad, const SquadSelf *self, SquadSend *send, void *context)
{
    TcCommand command = statement(squad, self);
    send(context, TC_ALL, &command);
    squad->next_statement = self->now + (squad->repeats > 0 ? REPEAT_GAP : HEARTBEAT);
    squad->repeats = max_int(0, squad->repeats - 1);
    squad->owes_answer = false;
}

/* ---- Keeping together ---- */

static Sighting place_of(const Squad *squad, const Beliefs *beliefs, int body)
{
    const Sighting *seen = &beliefs->bodies[body], *told = &squad->places[body_slot(body)];
    return cell_is_set(seen->cell) && seen->when >= told->when ? *seen : *told;
}

static void mind_stragglers(Squad *squad, const SquadSelf *self)
{
    int reach = squad->waiting ? SQUAD_NEAR : SQUAD_FAR;
    bool alone = squad_leads(squad) && !self->carrying &&
                 !(self->beliefs->dead >> squad->self & 1) &&
                 squad_mates(squad) & ~self->beliefs->dead &&
                 !squad_mates_within(squad, self->beliefs, self->cell, reach);
    if (!alone)
        squad->waiting_since = NEVER;
    else if (self->now - squad->waiting_since >= PATIENCE + MARCH)
        squad->waiting_since = self->now;
    squad->waiting = self->now - squad->waiting_since < PATIENCE;
}

void squad_think(Squad *squad, const SquadSelf *self, SquadSend *send, void *context)
{
    call_roll(squad, self);
    take_place(squad, self);
    mind_stragglers(squad, self);
    if (self->now >= squad->next_statement || squad->owes_answer)
        speak(squad, self, send, context);
    if (self->now >= squad->next_call && squad_leads(squad))
        call_followers(squad, self, send, context);
}

BodyId squad_leader(const Squad *squad)
{
    return (BodyId)slot_id(squad, squad->roll.leaders[own_slot(squad)]);
}

Sighting squad_leader_place(const Squad *squad, const Beliefs *beliefs)
{
    BodyId leader = squad_leader(squad);
    if (leader == NOBODY || beliefs->dead >> leader & 1)
        return (Sighting){NO_CELL, NEVER, SOURCE_NONE};
    return place_of(squad, beliefs, leader);
}

BodySet squad_mates(const Squad *squad)
{
    int own = own_slot(squad), leader = squad->roll.leaders[own];
    if (leader == NOBODY)
        return 0;
    uint32_t slots = squad_under(squad->roll.leaders, leader) & squad->roll.present;
    return slot_bodies(squad, slots & ~body_bit(own));
}

BodySet squad_mates_within(const Squad *squad, const Beliefs *beliefs, Cell cell, int cells)
{
    BodySet near = 0;
    for (BodySet mates = squad_mates(squad) & ~beliefs->dead; mates;) {
        int mate = bits_take(&mates);
        Cell place = place_of(squad, beliefs, mate).cell;
        if (cell_is_set(place) && cell_within(place, cell, cells))
            near |= body_bit(mate);
    }
    return near;
}
