#include "gravesight/base/platform.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "gravesight/base/memory.h"

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

struct Thread {
    pthread_t id;
    void (*work)(void *shared);
    void *shared;
};

int platform_core_count(void) {
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

char *platform_program_path(void) {
    return realpath("/proc/self/exe", NULL);
}

bool platform_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

static void *run_thread(void *pointer) {
    const Thread *thread = pointer;
    thread->work(thread->shared);
    return NULL;
}

Thread *thread_start(void (*work)(void *shared), void *shared) {
    Thread *thread = memory_alloc(1, sizeof *thread);
    *thread = (Thread){.work = work, .shared = shared};
    if (pthread_create(&thread->id, NULL, run_thread, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

void platform_run_threads(int count, void (*work)(void *shared), void *shared) {
    Thread **threads = memory_alloc((size_t)count, sizeof(Thread *));
    int started = 0;
    while (started < count - 1 && (threads[started] = thread_start(work, shared)) != NULL) {
        started++;
    }
    work(shared);
    for (int i = 0; i < started; i++) {
        thread_join(threads[i]);
    }
    free((void *)threads);
}

Monitor *monitor_new(void) {
    Monitor *monitor = memory_alloc(1, sizeof *monitor);
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_cond_init(&monitor->changed, NULL);
    return monitor;
}

void monitor_free(Monitor *monitor) {
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

void monitor_leave(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_wake_all(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}
