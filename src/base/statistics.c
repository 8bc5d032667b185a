#include "gravesight/base/statistics.h"

#include <math.h>

#include "gravesight/base/numbers.h"

/* 95% of a normal distribution lies within this many standard deviations. */
static const double Z = 1.959964;

void sample_add(Sample *sample, int value) {
    sample->least = sample->count == 0 ? value : min_int(sample->least, value);
    sample->most = sample->count == 0 ? value : max_int(sample->most, value);
    sample->count++;
    sample->sum += value;
    sample->sum_of_squares += (int64_t)value * value;
}

double sample_mean(const Sample *sample) {
    return (double)sample->sum / (double)sample->count;
}

Interval sample_mean_interval(const Sample *sample) {
    const double n = (double)sample->count;
    const double mean = sample_mean(sample);
    const double spread = fmax(0, (double)sample->sum_of_squares - n * mean * mean);
    const double margin = Z * sqrt(spread / fmax(1, n - 1) / n);
    return (Interval){mean - margin, mean + margin};
}

Interval rate_interval(int64_t hits, int64_t trials) {
    const double k = (double)hits;
    const double n = (double)trials;
    const double middle = (k + Z * Z / 2) / (n + Z * Z);
    const double margin = Z * sqrt(k * (n - k) / n + Z * Z / 4) / (n + Z * Z);
    return (Interval){hits == 0 ? 0 : middle - margin, hits == trials ? 1 : middle + margin};
}

Interval rate_change_interval(int64_t gained, int64_t lost, int64_t pairs) {
    /* Half a pair is added to each of the four outcomes. */
    const double n = (double)pairs + 2;
    const double net = (double)(gained - lost);
    const double margin = Z * sqrt((double)(gained + lost + 1) - net * net / n) / n;
    return (Interval){fmax(-1, net / n - margin), fmin(1, net / n + margin)};
}
