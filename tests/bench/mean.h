/* The geometric mean, which is the average that suits ratios. */
#ifndef GRAVESIGHT_BENCH_MEAN_H
#define GRAVESIGHT_BENCH_MEAN_H

/* All zeros is an empty one. */
typedef struct {
    double log_sum;
    int count;
} GeometricMean;

void mean_add(GeometricMean *mean, double value);
double mean_value(GeometricMean mean);

#endif
