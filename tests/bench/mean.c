#include "mean.h"

#include <math.h>

void mean_add(GeometricMean *mean, double value) {
    mean->log_sum += log(value);
    mean->count++;
}

double mean_value(GeometricMean mean) {
    return exp(mean.log_sum / mean.count);
}
