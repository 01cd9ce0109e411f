/* The state machine engine. A state's enter, update and exit lines are run as small trees. */
#include "ai/brain/program.h"

/* States that send each other back and forth get this many moves, then wait a decision. */
enum { MAX_MOVES = 8 };

static void run_hooks(BrainTrail *trail, int level, NodeKind kind)
{
    const Node *nodes = trail->brain->nodes;
    int owner = trail->state->active[level].node;
    trail->level = level;
    for (int child = owner + 1; child < nodes[owner].end; child = nodes[child].end) {
        if (nodes[child].kind != kind)
            continue;
        tree_run(trail, child);
        for (int inner = child; inner < nodes[child].end; inner++)
            node_unmark(trail->state->running, inner);
    }
}

void machine_unwind(BrainTrail *trail, int depth)
{
    BrainState *state = trail->state;
    for (; state->depth > depth; state->depth--) {
        int left = state->active[state->depth - 1].node;
        run_hooks(trail, state->depth - 1, NODE_EXIT);
        for (int inner = left; inner < trail->brain->nodes[left].end; inner++) {
            node_unmark(trail->was_running, inner);
            node_unmark(state->running, inner);
        }
    }
}

/* Enters `target`, and before it those of the states around it that are not active. */
static void enter(BrainTrail *trail, int target, int cause)
{
    BrainState *state = trail->state;
    const Node *node = &trail->brain->nodes[target];
    if (node->depth > state->depth)
        enter(trail, node->parent, NO_INDEX);
    int level = state->depth++;
    state->active[level].node = (int16_t)target;
    state->active[level].cause = (int16_t)cause;
    state->active[level].entered = trail->now;
    state->active[level].status = BRAIN_RUNNING;
    run_hooks(trail, level, NODE_ENTER);
}

/*
 * Follows the first `go` of a state that holds. Returns the level of the outermost state entered,
 * or NO_INDEX if it stays. `asked` marks the levels whose cause was seen to hold in this decision.
 */
static int follow_go(BrainTrail *trail, int level, unsigned *asked)
{
    const Node *nodes = trail->brain->nodes;
    BrainState *state = trail->state;
    int owner = state->active[level].node;
    trail->level = level;
    for (int child = owner + 1; child < nodes[owner].end; child = nodes[child].end) {
        const Node *go = &nodes[child];
        if (go->kind != NODE_GO)
            continue;
        int cause = go->condition == NO_INDEX ? NO_INDEX : condition_ask(trail, go->condition);
        if (go->condition != NO_INDEX && cause == NO_INDEX)
            continue;
        int shared = 0, target_level = nodes[go->operand].depth;
        while (shared < state->depth &&
               node_encloses(trail->brain, state->active[shared].node, go->operand))
            shared++;
        *asked |= 1u << target_level;
        if (shared > target_level) {
            state->active[target_level].cause = (int16_t)cause;
            return NO_INDEX;
        }
        machine_unwind(trail, shared);
        enter(trail, go->operand, cause);
        return shared;
    }
    return NO_INDEX;
}

/* Runs the update lines until one does not fail. Says whether there were any. */
static bool update(BrainTrail *trail, int level, unsigned asked)
{
    const Node *nodes = trail->brain->nodes;
    BrainState *state = trail->state;
    int owner = state->active[level].node;
    bool any = false;
    for (int child = owner + 1; child < nodes[owner].end; child = nodes[child].end) {
        if (nodes[child].kind != NODE_UPDATE)
            continue;
        for (int outer = 0; outer <= level; outer++)
            if (state->active[outer].cause != NO_INDEX)
                trail_push(trail, state->active[outer].cause, !(asked >> outer & 1));
        trail->level = level;
        state->active[level].status = (uint8_t)tree_run(trail, child);
        trail->clause_count = 0;
        any = true;
        if (state->active[level].status != BRAIN_FAILURE)
            break;
    }
    return any;
}

static void enter_first_inner_state(BrainTrail *trail, int owner)
{
    const Node *nodes = trail->brain->nodes;
    for (int child = owner + 1; child < nodes[owner].end; child = nodes[child].end)
        if (nodes[child].kind == NODE_STATE) {
            enter(trail, child, NO_INDEX);
            return;
        }
}

BrainStatus machine_run(BrainTrail *trail)
{
    BrainState *state = trail->state;
    BrainStatus status = BRAIN_RUNNING;
    unsigned asked = 0;
    int moves = 0;
    if (state->depth == 0)
        enter(trail, 0, NO_INDEX);
    for (int level = 0; level < state->depth;) {
        int owner = state->active[level].node;
        int moved_to = moves < MAX_MOVES ? follow_go(trail, level, &asked) : NO_INDEX;
        /* Going to one of its own inner states does not take a state's turn away. */
        if ((moved_to == NO_INDEX || moved_to > level) && update(trail, level, asked)) {
            status = state->active[level].status;
            if (status != BRAIN_RUNNING && trail->brain->nodes[owner].heeds_outcome &&
                moves < MAX_MOVES)
                moved_to = follow_go(trail, level, &asked);
        }
        if (moved_to != NO_INDEX && moved_to <= level) {
            moves++;
            level = moved_to;
        } else if (++level == state->depth) {
            enter_first_inner_state(trail, owner);
        }
    }
    return status;
}
