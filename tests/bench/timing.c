#include "timing.h"

#include <math.h>
#include <time.h>

enum { ROUNDS = 5 };

double timing_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void timing_race(Job *jobs, int count) {
    for (int round = 0; round < ROUNDS; round++) {
        for (Job *job = jobs; job < jobs + count; job++) {
            const double start = timing_now();
            job->run(job->context);
            const double seconds = timing_now() - start;
            job->seconds = round == 0 ? seconds : fmin(job->seconds, seconds);
        }
    }
}
