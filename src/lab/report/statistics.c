#include "lab/report/statistics.h"

#include <float.h>
#include <math.h>

static const double Z_95 = 1.959963984540054;

Estimate statistics_wilson(double successes, int64_t trials)
{
    if (trials == 0)
        return (Estimate){0, 0, 1};
    double n = (double)trials, z2 = Z_95 * Z_95;
    double centre = (successes + z2 / 2) / (n + z2);
    double half = Z_95 * sqrt(successes * (n - successes) / n + z2 / 4) / (n + z2);
    return (Estimate){successes / n, successes > 0 ? centre - half : 0,
                      successes < n ? centre + half : 1};
}

double statistics_sign_test(int64_t wins, int64_t losses)
{
    if (wins - losses >= -1 && wins - losses <= 1)
        return 1;
    int64_t fewer = wins < losses ? wins : losses;
    double n = (double)(wins + losses), k = (double)fewer;
    /* The tail is summed as a multiple of its largest term, which alone may be too small to hold.
     */
    double log_largest = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * M_LN2;
    double sum = 1, term = 1;
    for (int64_t i = fewer; i > 0 && term > sum * DBL_EPSILON; i--) {
        term *= (double)i / (n - (double)i + 1);
        sum += term;
    }
    return fmin(1, exp(log_largest + log(2 * sum)));
}
