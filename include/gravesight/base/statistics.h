/* Means and 95% confidence intervals. Sums are whole numbers, so their order changes nothing. */
#ifndef GRAVESIGHT_BASE_STATISTICS_H
#define GRAVESIGHT_BASE_STATISTICS_H

#include <stdint.h>

typedef struct {
    double low;
    double high;
} Interval;

/* All zeros is an empty sample. */
typedef struct {
    int64_t count;
    int64_t sum;
    int64_t sum_of_squares;
    int least;
    int most;
} Sample;

void sample_add(Sample *sample, int value);
/* These need a sample that is not empty. */
double sample_mean(const Sample *sample);
/* By the normal approximation, which is too narrow below some thirty values. */
Interval sample_mean_interval(const Sample *sample);

/* Wilson's score interval for a rate, which holds up near 0 and 1. */
Interval rate_interval(int64_t hits, int64_t trials);
/* Agresti and Min's interval for the change in a rate between paired trials, of which `gained`
 * turned from a miss to a hit and `lost` the other way. */
Interval rate_change_interval(int64_t gained, int64_t lost, int64_t pairs);

#endif
