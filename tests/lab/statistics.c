/* The expected values are from SciPy 1.10.1. */
#include "lab/report/statistics.h"

#include <math.h>

#include "base/alloc.h"
#include "support/unit.h"

static void assert_close(double got, double wanted, double relative)
{
    if (!(fabs(got - wanted) <= relative * wanted))
        fail_msg("%.17g is not %.17g", got, wanted);
}

/* binomtest(successes, trials).proportion_ci(method="wilson") */
TEST(wilson_intervals_are_scipys)
{
    static const struct {
        int successes, trials;
        double low, high;
    } cases[] = {
        {0, 1, 0, 0.79345068562276255},
        {1, 1, 0.20654931437723745, 1},
        {0, 10, 0, 0.27753279986288926},
        {3, 10, 0.10779126740630102, 0.60322185253885463},
        {10, 10, 0.72246720013711085, 1},
        {20, 30, 0.48780051644543843, 0.8076950191632386},
        {81, 263, 0.25528851987827422, 0.36620957698280004},
        {500, 1000, 0.46906960036810419, 0.53093039963189581},
        {700, 1000, 0.67087613908278276, 0.72759315752299514},
        {1, 100000, 1.765247730378316e-06, 5.664709659040965e-05},
        {99999, 100000, 0.99994335290340952, 0.99999823475226945},
    };
    for (int i = 0; i < ARRAY_LEN(cases); i++) {
        Estimate estimate = statistics_wilson(cases[i].successes, cases[i].trials);
        assert_close(estimate.share, (double)cases[i].successes / cases[i].trials, 0);
        assert_close(estimate.low, cases[i].low, 1e-12);
        assert_close(estimate.high, cases[i].high, 1e-12);
    }
}

/* binomtest(wins, wins + losses).pvalue */
TEST(sign_tests_are_scipys)
{
    static const struct {
        int wins, losses;
        double p;
    } cases[] = {
        {1, 0, 1},
        {2, 0, 0.5},
        {5, 5, 1},
        {6, 5, 1},
        {0, 9, 0.00390625},
        {8, 2, 0.109375},
        {20, 0, 1.9073486328125e-06},
        {60, 40, 0.056887933640980881},
        {450, 550, 0.0017305360849763024},
        {700, 200, 1.1691765767235576e-65},
        {1000, 0, 1.8665272370064378e-301},
        {50300, 49700, 0.058197353110190343},
        {5001000, 4999000, 0.52729585620671604},
    };
    for (int i = 0; i < ARRAY_LEN(cases); i++)
        assert_close(statistics_sign_test(cases[i].wins, cases[i].losses), cases[i].p, 1e-7);
}

TEST(without_matches_nothing_is_known)
{
    assert_close(statistics_sign_test(0, 0), 1, 0);
    assert_close(statistics_wilson(0, 0).low, 0, 0);
    assert_close(statistics_wilson(0, 0).high, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_are_scipys),
        cmocka_unit_test(sign_tests_are_scipys),
        cmocka_unit_test(without_matches_nothing_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
