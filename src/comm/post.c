/*
 * Messages between sending and taking. Each is stored once, in a slot that counts its users: the
 * list of messages in flight, which is sorted by when they are due, and the inboxes.
 */
#include "internal.h"

/* Bots' chatter can never take the last slots from people. */
enum { SLOTS_FOR_PEOPLE = 32 };

static uint16_t claim_slot(TcState *state)
{
    uint16_t index = state->first_free;
    if (index == TCI_NO_SLOT)
        index = state->slots_made++;
    else
        state->first_free = state->slots[index].next;
    state->slots_used++;
    return index;
}

static void release_slot(TcState *state, uint16_t index)
{
    if (index == TCI_NO_SLOT || --state->slots[index].users)
        return;
    state->slots[index].next = state->first_free;
    state->first_free = index;
    state->slots_used--;
}

static uint16_t pop_inbox(TcState *state, TcMember member)
{
    TcMemberState *owner = &state->members[member];
    uint16_t index = state->inboxes[member][owner->first];
    owner->waiting--;
    /* Starting an emptied inbox afresh keeps a busy team within a few cache lines. */
    owner->first = owner->waiting ? (owner->first + 1) % TC_INBOX_SIZE : 0;
    return index;
}

static void deliver(TcState *state, uint16_t index, TcMemberSet recipients)
{
    while (recipients) {
        TcMember member = tci_next_member(&recipients);
        TcMemberState *owner = &state->members[member];
        if (owner->waiting == TC_INBOX_SIZE) {
            release_slot(state, pop_inbox(state, member));
            state->counts.overflowed++;
        }
        state->inboxes[member][(owner->first + owner->waiting++) % TC_INBOX_SIZE] = index;
        state->slots[index].users++;
    }
}

static void launch(TcState *state, uint16_t index)
{
    TcSlot *slot = &state->slots[index];
    uint16_t *link = &state->first_flying;
    /* Only after the delay was shortened does a message belong anywhere but at the end. */
    if (*link != TCI_NO_SLOT && state->slots[state->last_flying].due <= slot->due)
        link = &state->slots[state->last_flying].next;
    while (*link != TCI_NO_SLOT && state->slots[*link].due <= slot->due)
        link = &state->slots[*link].next;
    slot->next = *link;
    *link = index;
    if (slot->next == TCI_NO_SLOT)
        state->last_flying = index;
    slot->users++;
}

void tc_advance(TcState *state, TcTime now)
{
    if (now > state->now)
        state->now = now;
    while (state->first_flying != TCI_NO_SLOT) {
        uint16_t index = state->first_flying;
        const TcSlot *slot = &state->slots[index];
        if (slot->due > state->now)
            break;
        state->first_flying = slot->next;
        deliver(state, index, slot->flying_to);
        release_slot(state, index);
    }
}

TcReceipt tc_send(TcState *state, TcMember from, TcId to, const TcCommand *command)
{
    if (!tci_is_member(state, from))
        from = TC_NO_MEMBER;
    TcMemberSet self = from == TC_NO_MEMBER ? 0 : tci_bit(from);
    bool from_person = !self || (state->people & self);
    TcReceipt receipt = {.id = ++state->counts.sent, .addressed = tc_addressees(state, to) & ~self};
    tci_channel_carry(state, from, &receipt);

    TcMemberSet queued = receipt.reached & state->queued;
    if (!queued)
        return receipt;
    if (state->slots_used >= TC_MAX_MESSAGES - (from_person ? 0 : SLOTS_FOR_PEOPLE)) {
        state->counts.overflowed += (uint32_t)__builtin_popcount(queued);
        receipt.reached &= ~queued;
        receipt.delayed &= ~queued;
        return receipt;
    }

    uint16_t index = claim_slot(state);
    TcSlot *slot = &state->slots[index];
    slot->message = (TcMessage){receipt.id, (int8_t)from, from_person, to, state->now, *command};
    slot->due = receipt.due;
    slot->flying_to = queued & receipt.delayed;
    slot->users = 0;
    if (slot->flying_to)
        launch(state, index);
    deliver(state, index, queued & ~receipt.delayed);
    return receipt;
}

const TcMessage *tc_take(TcState *state, TcMember member)
{
    if (!tc_waiting(state, member))
        return NULL;
    TcMemberState *owner = &state->members[member];
    release_slot(state, owner->held);
    owner->held = pop_inbox(state, member);
    return &state->slots[owner->held].message;
}

int tc_poll(TcState *state, TcMember member, TcMessage *messages, int capacity)
{
    int count = 0;
    while (count < capacity && tc_waiting(state, member))
        messages[count++] = *tc_take(state, member);
    return count;
}

void tci_drop_post(TcState *state, TcMember member)
{
    while (state->members[member].waiting)
        release_slot(state, pop_inbox(state, member));
    release_slot(state, state->members[member].held);
    state->members[member].held = TCI_NO_SLOT;
    for (uint16_t i = state->first_flying; i != TCI_NO_SLOT; i = state->slots[i].next)
        state->slots[i].flying_to &= ~tci_bit(member);
}
