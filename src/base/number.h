/* Small integer helpers. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdint.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static inline int bits_count(uint32_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* Removes the lowest set bit and returns its index. `*bits` must not be 0. */
static inline int bits_take(uint32_t *bits)
{
    int index = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return index;
}

#endif
