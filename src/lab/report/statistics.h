/* The intervals and the test that reports use. */
#ifndef LAB_REPORT_STATISTICS_H
#define LAB_REPORT_STATISTICS_H

#include <stdint.h>

typedef struct {
    double share, low, high;
} Estimate;

/* Wilson's 95% score interval, without continuity correction. With no trials it is 0 to 1. */
Estimate statistics_wilson(double successes, int64_t trials);

/* The exact two-sided p-value that wins and losses are equally likely. Ties are left out. */
double statistics_sign_test(int64_t wins, int64_t losses);

#endif
