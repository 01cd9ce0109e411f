/* The inside of a Phrasebook, for src/lang alone. */
#ifndef LANG_BOOK_H
#define LANG_BOOK_H

#include "lang/grammar.h"
#include "lang/phrasebook.h"
#include "lang/saying.h"

struct Phrasebook {
    Grammar grammar;
    Sayings sayings;
    char **completions;
    size_t completion_count, completion_capacity;
};

#endif
