#include "game/kit/archive.h"

#include <time.h>

#include "game/kit/alert.h"
#include "gravesight/base/storage.h"

static const char NO_FOLDER[] = "neither XDG_DATA_HOME nor HOME names a folder";

static bool refuse(const char *place, const Save *save, Text *reason) {
    (void)place;
    (void)save;
    text_set(reason, "%s", NO_FOLDER);
    return false;
}

bool archive_has_folder(const Archive *archive, Text *reason) {
    return archive->root.count > 0 || refuse(NULL, NULL, reason);
}

void archive_open(Archive *archive) {
    const bool has_folder = storage_path("", &archive->root);
    archive->scribe = scribe_new(has_folder ? shelf_autosave : refuse, text_string(&archive->root));
}

void archive_close(Archive *archive) {
    Text reason = {0};
    if (!scribe_finish(archive->scribe, &reason)) {
        fprintf(stderr, "gravesight: the game was not saved: %s\n", text_string(&reason));
    }
    text_free(&reason);
    save_free(&archive->present);
    for (int i = 0; i < archive->remains.count; i++) {
        save_free(&archive->remains.items[i]);
    }
    free(archive->remains.items);
    slots_free(&archive->autosaves);
    text_free(&archive->root);
}

static uint64_t milliseconds_now(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

void archive_note(App *app, Save save) {
    Archive *archive = &app->archive;
    const SaveStamp last = archive->present.stamp;
    const uint64_t now = SDL_max(milliseconds_now(), last.time + 1);
    save.stamp = (SaveStamp){last.game != 0 ? last.game : now, now, last.step + 1};
    save_free(&archive->present);
    archive->present = save_clone(&save);
    archive->has_listed_autosaves = false;
    scribe_post(archive->scribe, &save);
}

static void continue_from(Archive *archive, SaveStamp stamp) {
    archive->present.stamp.game = stamp.game;
    archive->present.stamp.step = stamp.step;
}

void archive_start_game(App *app) {
    continue_from(&app->archive, (SaveStamp){0});
}

void archive_adopt(App *app, Save *save) {
    continue_from(&app->archive, save->stamp);
    *ARRAY_APPEND(app->archive.remains) =
        (Save){.own_content = save->own_content, .arena = save->arena};
    save->own_content = NULL;
    save->arena = (Arena){0};
}

void archive_retire(App *app, Content *content) {
    Archive *archive = &app->archive;
    Text reason = {0};
    scribe_flush(archive->scribe);
    if (scribe_has_failed(archive->scribe, &reason)) {
        *ARRAY_APPEND(archive->remains) = (Save){.own_content = content};
    } else {
        content_free(content);
    }
    text_free(&reason);
}

void archive_watch(App *app) {
    Archive *archive = &app->archive;
    Text reason = {0};
    const bool has_failed = scribe_has_failed(archive->scribe, &reason);
    if (has_failed && !archive->has_told_failure) {
        alert_report(app, "The game cannot be saved", text_string(&reason),
                     "Your last good save is as it was. You can play on: the game tries again "
                     "after every move.");
    }
    archive->has_told_failure = has_failed;
    text_free(&reason);
}

void archive_list(App *app, Shelf shelf, Slots *slots) {
    Archive *archive = &app->archive;
    if (archive->root.count > 0) {
        scribe_flush(archive->scribe);
        shelf_list(archive->root.items, shelf, slots);
    }
}

const Slot *archive_newest(App *app, unsigned kinds) {
    Archive *archive = &app->archive;
    if (!archive->has_listed_autosaves) {
        slots_free(&archive->autosaves);
        archive_list(app, SHELF_AUTOSAVES, &archive->autosaves);
        archive->has_listed_autosaves = true;
    }
    for (int i = 0; i < archive->autosaves.list.count; i++) {
        const Slot *slot = &archive->autosaves.list.items[i];
        if (slot->problem == NULL && !slot->label.is_over &&
            (kinds >> slot->label.kind & 1U) != 0) {
            return slot;
        }
    }
    return NULL;
}
