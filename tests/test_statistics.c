#include <math.h>

#include "gravesight/base/statistics.h"
#include "support/testing.h"

static void assert_interval(Interval interval, double low, double high) {
    assert_true(fabs(interval.low - low) < 1e-4);
    assert_true(fabs(interval.high - high) < 1e-4);
}

static void a_rate_gets_wilsons_interval(void **state) {
    (void)state;
    assert_interval(rate_interval(50, 100), 0.4038, 0.5962);
    assert_interval(rate_interval(81, 263), 0.2553, 0.3662);
    assert_interval(rate_interval(0, 20), 0, 0.1611);
    assert_interval(rate_interval(20, 20), 0.8389, 1);
}

static void a_paired_change_is_never_certain(void **state) {
    (void)state;
    assert_interval(rate_change_interval(0, 0, 98), -0.0196, 0.0196);
    assert_interval(rate_change_interval(20, 10, 98), -0.0073, 0.2073);
    assert_true(rate_change_interval(3, 0, 3).high <= 1);
}

static void a_sample_knows_its_mean_and_ends(void **state) {
    (void)state;
    Sample sample = {0};
    sample_add(&sample, 4);
    assert_interval(sample_mean_interval(&sample), 4, 4);
    sample_add(&sample, 2);
    sample_add(&sample, 6);
    assert_int_equal(sample.least, 2);
    assert_int_equal(sample.most, 6);
    assert_interval(sample_mean_interval(&sample), 1.7368, 6.2632);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_gets_wilsons_interval),
        cmocka_unit_test(a_paired_change_is_never_certain),
        cmocka_unit_test(a_sample_knows_its_mean_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
