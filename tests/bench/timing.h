/* Timing that stands up to a busy machine. */
#ifndef GRAVESIGHT_BENCH_TIMING_H
#define GRAVESIGHT_BENCH_TIMING_H

typedef struct {
    void (*run)(void *context);
    void *context;
    double seconds; /* set by timing_race */
} Job;

/* Seconds of processor time that this thread has used. */
double timing_now(void);

/* Runs the jobs in turn for several rounds, so that a slow spell hits them all alike, and keeps the
 * best time of each. Reading the clock is a system call: give a job tens of microseconds of work.
 */
void timing_race(Job *jobs, int count);

#endif
