/* A brain as its engines run it: flat tables, and the scratch state of one decision. */
#ifndef AI_BRAIN_PROGRAM_H
#define AI_BRAIN_PROGRAM_H

#include "ai/brain/brain.h"

enum { BRAIN_MAX_TESTS = 1024, BRAIN_WORD_SIZE = 64, NO_INDEX = -1 };

typedef enum {
    NODE_SELECTOR,
    NODE_SEQUENCE,
    NODE_WHEN,
    NODE_INVERT,
    NODE_SUCCEED,
    NODE_COOLDOWN,
    NODE_TIMEOUT,
    NODE_REPEAT,
    NODE_IF,
    NODE_ACTION,
    NODE_WAIT,
    NODE_SET,
    NODE_ADD,
    NODE_STATE,
    NODE_GO,
    NODE_ENTER,
    NODE_UPDATE,
    NODE_EXIT,
} NodeKind;

/* Nodes lie in the order of the file: the first child is the next node, and `end` its sibling. */
typedef struct {
    uint8_t kind; /* NodeKind */
    uint8_t depth;
    bool resumes;
    bool heeds_outcome; /* a state with a `go` that asks `done` or `failed` */
    int16_t parent, end;
    int16_t condition; /* its first test, or NO_INDEX */
    int16_t operand;   /* an action's word, a timer, a variable, or the state to go to */
    BrainArgument argument;
} Node;

typedef enum {
    TEST_WORD,
    TEST_AFTER,
    TEST_DONE,
    TEST_FAILED,
    TEST_BELOW,
    TEST_EQUAL,
    TEST_ABOVE,
} TestKind;

typedef enum { JOINT_AND, JOINT_OR, JOINT_NONE } Joint;

/* A condition is clauses joined by `or`; a clause is tests joined by `and`. */
typedef struct {
    uint8_t kind;  /* TestKind */
    uint8_t joint; /* Joint, to the next test */
    bool negated;
    int16_t operand; /* a word or a variable */
    BrainArgument argument;
} Test;

/* What only people need, kept out of the engines' way. */
typedef struct {
    int line;
    char argument[BRAIN_WORD_SIZE];
} Origin;

typedef struct {
    Origin origin;
    char text[BRAIN_WORD_SIZE], label[BRAIN_WORD_SIZE];
} NodeNote;

struct Brain {
    const Vocabulary *vocabulary;
    uint32_t id; /* a hash of the text, so that a copied match knows its brain again */
    int node_count, test_count, timer_count, variable_count;
    char *path, *name;
    int32_t initial_values[BRAIN_MAX_VARIABLES];
    char variables[BRAIN_MAX_VARIABLES][BRAIN_WORD_SIZE];
    Node nodes[BRAIN_MAX_NODES];
    Test tests[BRAIN_MAX_TESTS];
    NodeNote notes[BRAIN_MAX_NODES];
    Origin test_origins[BRAIN_MAX_TESTS];
};

struct BrainTrail {
    const Brain *brain;
    BrainState *state;
    void *agent;
    Tick now;
    int level; /* of the active state whose lines are being run; 0 in a tree */
    uint64_t was_running[BRAIN_MAX_NODES / 64];
    int clause_count;
    struct {
        int16_t first;
        bool earlier;
    } clauses[BRAIN_MAX_NODES];
};

static inline bool node_marked(const uint64_t *marks, int node)
{
    return marks[node / 64] >> (node % 64) & 1;
}

static inline void node_mark(uint64_t *marks, int node)
{
    marks[node / 64] |= (uint64_t)1 << (node % 64);
}

static inline void node_unmark(uint64_t *marks, int node)
{
    marks[node / 64] &= ~((uint64_t)1 << (node % 64));
}

/* Whether `inner` is `outer` or lies under it. */
static inline bool node_encloses(const Brain *brain, int outer, int inner)
{
    return inner >= outer && inner < brain->nodes[outer].end;
}

static inline void trail_push(BrainTrail *trail, int clause, bool earlier)
{
    trail->clauses[trail->clause_count].first = (int16_t)clause;
    trail->clauses[trail->clause_count++].earlier = earlier;
}

/* The first clause of the condition that holds, or NO_INDEX. */
int condition_ask(const BrainTrail *trail, int condition);

BrainStatus tree_run(BrainTrail *trail, int index);

BrainStatus machine_run(BrainTrail *trail);

/* Exits the active states, innermost first, until `depth` are left. */
void machine_unwind(BrainTrail *trail, int depth);

#endif
