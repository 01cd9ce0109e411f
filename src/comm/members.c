/* Who is in the team, and whom a recipient stands for. */
#include <string.h>

#include "internal.h"

void tc_init(TcState *state, uint64_t seed)
{
    /* Inboxes and slots are written before they are read, so most of the state is left alone. */
    memset(state, 0, offsetof(TcState, inboxes));
    state->random = seed;
    state->first_flying = state->last_flying = state->first_free = TCI_NO_SLOT;
}

static void set_membership(TcMemberSet *set, TcMember member, bool belongs)
{
    *set = belongs ? *set | tci_bit(member) : *set & ~tci_bit(member);
}

bool tc_join(TcState *state, TcMember member, const char *name, unsigned flags)
{
    if (member < 0 || member >= TC_MAX_MEMBERS || tci_is_member(state, member))
        return false;
    TcId id = tc_intern(&state->names, name);
    if (id == TC_NOBODY || tc_member_of(state, id) != TC_NO_MEMBER)
        return false;
    state->members[member] = (TcMemberState){.id = id, .subteam = TC_NOBODY, .held = TCI_NO_SLOT};
    state->present |= tci_bit(member);
    tc_set_flags(state, member, flags);
    return true;
}

void tc_leave(TcState *state, TcMember member)
{
    if (!tci_is_member(state, member))
        return;
    tci_drop_post(state, member);
    tc_set_subteam(state, member, NULL);
    tc_set_position(state, member, NULL);
    state->present &= ~tci_bit(member);
}

void tc_set_flags(TcState *state, TcMember member, unsigned flags)
{
    if (!tci_is_member(state, member))
        return;
    set_membership(&state->people, member, flags & TC_PERSON);
    set_membership(&state->queued, member, !(flags & TC_NO_INBOX));
}

void tc_set_position(TcState *state, TcMember member, const TcLocation *position)
{
    if (!tci_is_member(state, member))
        return;
    set_membership(&state->placed, member, position);
    if (position)
        state->members[member].position = *position;
}

TcId tc_member_id(const TcState *state, TcMember member)
{
    return tci_is_member(state, member) ? state->members[member].id : TC_NOBODY;
}

TcMember tc_member_of(const TcState *state, TcId id)
{
    for (TcMemberSet rest = state->present; rest;) {
        TcMember member = tci_next_member(&rest);
        if (state->members[member].id == id)
            return member;
    }
    return TC_NO_MEMBER;
}

bool tc_set_subteam(TcState *state, TcMember member, const char *name)
{
    if (!tci_is_member(state, member))
        return false;
    TcId id = TC_NOBODY;
    if (name && *name) {
        id = tc_mention(&state->names, name);
        if (id < 0 || tc_member_of(state, id) != TC_NO_MEMBER)
            return false;
    }
    tci_pin(&state->names, state->members[member].subteam, -1);
    tci_pin(&state->names, id, 1);
    state->members[member].subteam = id;
    return true;
}

const char *tc_subteam(const TcState *state, TcMember member)
{
    if (!tci_is_member(state, member) || state->members[member].subteam == TC_NOBODY)
        return "";
    return tc_name(&state->names, state->members[member].subteam);
}

TcMemberSet tc_addressees(const TcState *state, TcId to)
{
    if (to < 0)
        return to == TC_ALL ? state->present : 0;
    TcMember one = tc_member_of(state, to);
    if (one != TC_NO_MEMBER)
        return tci_bit(one);

    TcMemberSet subteam = 0;
    for (TcMemberSet rest = state->present; rest;) {
        TcMember member = tci_next_member(&rest);
        if (tci_same_name(&state->names, state->members[member].subteam, to))
            subteam |= tci_bit(member);
    }
    return subteam;
}
