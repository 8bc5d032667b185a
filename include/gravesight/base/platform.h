/* Threads and the terminal: what another operating system would do differently. */
#ifndef GRAVESIGHT_BASE_PLATFORM_H
#define GRAVESIGHT_BASE_PLATFORM_H

#include <stdbool.h>
#include <stdio.h>

int platform_core_count(void);
bool platform_is_terminal(FILE *stream);
/* Of the running program, with no links in it, for free(). NULL if the system does not say. */
char *platform_program_path(void);

/* Calls `work` on that many threads at once, the caller's among them, and waits for them all. If
 * the system refuses a thread, fewer run. */
void platform_run_threads(int count, void (*work)(void *shared), void *shared);

typedef struct Thread Thread;

/* NULL if the system refuses. */
Thread *thread_start(void (*work)(void *shared), void *shared);
/* Waits for it to end, and frees it. */
void thread_join(Thread *thread);

/* A lock, and a way to sleep until another holder of it has changed something. */
typedef struct Monitor Monitor;

Monitor *monitor_new(void);
void monitor_free(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
/* Lets go of the lock while it sleeps. It may wake early, so call it in a loop. */
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);

#endif
