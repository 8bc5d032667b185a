#include "gravesight/save/scribe.h"

#include <string.h>

#include "gravesight/base/platform.h"

struct Scribe {
    Errand errand;
    Text place;
    Thread *thread; /* NULL if the system refused one, and then saves are written as they come */
    Monitor *monitor;

    /* Under the monitor. */
    ARRAY(Save) waiting;
    bool is_writing;
    bool is_dismissed;
    bool has_failed;
    Save unwritten; /* the one that failed */
    Text reason;
};

/* Called inside the monitor, which it leaves for as long as the disk takes. */
static void write_first(Scribe *scribe) {
    Save save = scribe->waiting.items[0];
    memmove(scribe->waiting.items, scribe->waiting.items + 1,
            sizeof save * (size_t)--scribe->waiting.count);
    scribe->is_writing = true;
    monitor_leave(scribe->monitor);
    Text reason = {0};
    const bool is_written = scribe->errand(text_string(&scribe->place), &save, &reason);
    if (is_written) {
        save_free(&save);
    }
    monitor_enter(scribe->monitor);
    save_free(&scribe->unwritten);
    text_free(&scribe->reason);
    scribe->unwritten = save;
    scribe->reason = reason;
    scribe->has_failed = !is_written;
    scribe->is_writing = false;
    monitor_wake_all(scribe->monitor);
}

static void work(void *shared) {
    Scribe *scribe = shared;
    monitor_enter(scribe->monitor);
    while (!scribe->is_dismissed) {
        if (scribe->waiting.count > 0) {
            write_first(scribe);
        } else {
            monitor_wait(scribe->monitor);
        }
    }
    monitor_leave(scribe->monitor);
}

Scribe *scribe_new(Errand errand, const char *place) {
    Scribe *scribe = memory_alloc(1, sizeof *scribe);
    scribe->errand = errand;
    text_set(&scribe->place, "%s", place);
    scribe->monitor = monitor_new();
    scribe->thread = thread_start(work, scribe);
    return scribe;
}

static void enqueue(Scribe *scribe, const Save *save) {
    *ARRAY_APPEND(scribe->waiting) = *save;
    monitor_wake_all(scribe->monitor);
    if (scribe->thread == NULL) {
        write_first(scribe);
    }
}

/* A battle that is over has a replay to leave behind. */
static bool supersedes(const Save *save, const Save *earlier) {
    return save->stamp.game == earlier->stamp.game && save->stamp.step >= earlier->stamp.step &&
           (earlier->battle == NULL || !battle_is_over(earlier->battle));
}

void scribe_post(Scribe *scribe, const Save *save) {
    if (scribe == NULL) {
        return;
    }
    const Save copy = save_clone(save);
    monitor_enter(scribe->monitor);
    const int last = scribe->waiting.count - 1;
    if (last >= 0 && supersedes(save, &scribe->waiting.items[last])) {
        save_free(&scribe->waiting.items[--scribe->waiting.count]);
    }
    enqueue(scribe, &copy);
    monitor_leave(scribe->monitor);
}

static void await_rest(Scribe *scribe) {
    while (scribe->waiting.count > 0 || scribe->is_writing) {
        monitor_wait(scribe->monitor);
    }
}

void scribe_flush(Scribe *scribe) {
    monitor_enter(scribe->monitor);
    await_rest(scribe);
    if (scribe->has_failed) {
        const Save again = scribe->unwritten;
        scribe->unwritten = (Save){0};
        enqueue(scribe, &again);
        await_rest(scribe);
    }
    monitor_leave(scribe->monitor);
}

bool scribe_has_failed(Scribe *scribe, Text *reason) {
    monitor_enter(scribe->monitor);
    const bool has_failed = scribe->has_failed;
    if (has_failed) {
        text_set(reason, "%s", text_string(&scribe->reason));
    }
    monitor_leave(scribe->monitor);
    return has_failed;
}

bool scribe_finish(Scribe *scribe, Text *reason) {
    if (scribe == NULL) {
        return true;
    }
    scribe_flush(scribe);
    const bool has_failed = scribe_has_failed(scribe, reason);
    monitor_enter(scribe->monitor);
    scribe->is_dismissed = true;
    monitor_wake_all(scribe->monitor);
    monitor_leave(scribe->monitor);
    if (scribe->thread != NULL) {
        thread_join(scribe->thread);
    }
    monitor_free(scribe->monitor);
    save_free(&scribe->unwritten);
    text_free(&scribe->reason);
    text_free(&scribe->place);
    free(scribe->waiting.items);
    free(scribe);
    return !has_failed;
}
