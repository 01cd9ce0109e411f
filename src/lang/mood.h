/*
 * What a clause is for. Only a command is an order: its verb comes first, but for an address and
 * polite words. Anything else that names a verb is talk, and moves nobody.
 */
#ifndef LANG_MOOD_H
#define LANG_MOOD_H

#include "lang/clause.h"

typedef enum {
    MOOD_EMPTY, /* at most an address and trimmings */
    MOOD_TALK,
    MOOD_INTENTION, /* talk of what the speaker will do */
    MOOD_ORDER,
    MOOD_NEGATED,
    MOOD_CEASE, /* "stop following me" */
    MOOD_QUESTION,
    MOOD_ENEMY,
    MOOD_FLAG,
    MOOD_STEER,
    MOOD_MARK,
} Mood;

/* `previous` is the mood of the last clause that had one. */
Mood mood_of(const Scene *scene, const Clause *clause, Mood previous);

/* Whether the clause shows by a name, a "you" or a "please" that it is meant for the bots. */
bool clause_is_directed(const Clause *clause);

#endif
