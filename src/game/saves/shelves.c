/* The Load page and the Replays page: a list of files, a few at a time. */
#include <time.h>

#include "game/kit/alert.h"
#include "game/menus/menus.h"
#include "game/saves/saves.h"
#include "game/stage/viewer.h"
#include "gravesight/base/numbers.h"

enum { ROWS = 7 };
/* A row's buttons have the values from its place times this. */
enum { OPEN, DELETE, KEEP, BUTTONS_A_ROW };
enum { NEWER = -1, OLDER = -2 };

typedef struct {
    bool has_replays;
    Slots slots;
    int page;
    Slot chosen; /* what a dialog is about */
    Save opened; /* the replay that is being named */
} Shelves;

static int page_count(const Shelves *shelves) {
    return max_int((shelves->slots.list.count + ROWS - 1) / ROWS, 1);
}

static void list_files(App *app, Shelves *shelves) {
    Slots *slots = &shelves->slots;
    slots_free(slots);
    for (int shelf = SHELF_AUTOSAVES; shelf <= SHELF_RECENT; shelf++) {
        if ((shelf >= SHELF_REPLAYS) == shelves->has_replays) {
            archive_list(app, (Shelf)shelf, slots);
        }
    }
    /* A game that has ended leaves its replay, and nothing to play on from. */
    int kept = 0;
    for (int i = 0; i < slots->list.count; i++) {
        const Slot slot = slots->list.items[i];
        if (slot.shelf != SHELF_AUTOSAVES || !slot.label.is_over) {
            slots->list.items[kept++] = slot;
        }
    }
    slots->list.count = kept;
    shelves->page = min_int(shelves->page, page_count(shelves) - 1);
    app->archive.has_listed_autosaves = false;
    hotspots_forget(&app->hotspots);
}

static void delete_chosen(App *app, void *state) {
    Shelves *shelves = state;
    Text reason = {0};
    if (!slot_delete(&shelves->chosen, &reason)) {
        alert_report(app, "It cannot be deleted", text_string(&reason), "It is still there.");
    }
    text_free(&reason);
    list_files(app, shelves);
}

static bool is_named(const Slot *slot) {
    return slot->shelf == SHELF_SAVES || slot->shelf == SHELF_REPLAYS;
}

static const char *heading_of(const Slot *slot) {
    return is_named(slot) || slot->problem != NULL ? slot->name : slot->label.title;
}

static void act(App *app, Shelves *shelves, int button) {
    Slot *slot = &shelves->chosen;
    if (button == DELETE) {
        Text message = {0};
        alert_ask(app, "Delete it?",
                  text_set(&message, "“%s” will be gone for good.", heading_of(slot)),
                  (Answer){"Keep it", NULL}, (Answer){"Delete it", delete_chosen}, shelves);
        text_free(&message);
        return;
    }
    if (!shelves->has_replays) {
        resume_slot(app, *slot);
        return;
    }
    save_free(&shelves->opened);
    if (!resume_load(app, slot, &shelves->opened)) {
        return;
    }
    if (button == KEEP) {
        naming_open(app, &shelves->opened, SHELF_REPLAYS, delete_chosen, shelves);
    } else if (shelves->opened.battle != NULL) {
        viewer_open(app, &shelves->opened);
    } else {
        alert_open(app, "Nothing to watch", "There is no battle in it.");
    }
}

static void handle(App *app, void *state, Input input) {
    Shelves *shelves = state;
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (input.action == ACTION_ZOOM) {
        shelves->page = clamp_int(shelves->page - input.value, 0, page_count(shelves) - 1);
    } else if (input.action == ACTION_CHOOSE && input.value < 0) {
        shelves->page =
            widget_stepped(shelves->page, input.value == OLDER ? 1 : -1, page_count(shelves));
    } else if (input.action == ACTION_CHOOSE) {
        const int index = shelves->page * ROWS + input.value / BUTTONS_A_ROW;
        if (index < shelves->slots.list.count) {
            shelves->chosen = shelves->slots.list.items[index];
            act(app, shelves, input.value % BUTTONS_A_ROW);
        }
    }
}

static void describe_time(uint64_t milliseconds, Text *text) {
    const time_t seconds = (time_t)(milliseconds / 1000);
    const struct tm *local = localtime(&seconds);
    char words[48];
    if (milliseconds > 0 && local != NULL &&
        strftime(words, sizeof words, "%d %b %Y, %H:%M", local) > 0) {
        text_append(text, "%s", words + (words[0] == '0'));
    }
}

static void draw_slot(App *app, const Slot *slot, Box box, Input input) {
    static const char *const TAGS[] = {[SHELF_AUTOSAVES] = "Autosave",
                                       [SHELF_SAVES] = "Saved",
                                       [SHELF_ASIDE] = "Set aside",
                                       [SHELF_REPLAYS] = "Kept",
                                       [SHELF_RECENT] = "Recent"};
    Canvas *canvas = &app->canvas;
    const bool is_sound = slot->problem == NULL;
    const float right = box.x + box.w - 18;
    Text text = {0};
    widget_choice(app, box, (Button){"", .input = input});
    type_line(canvas, (Vec){box.x + 18, box.y + 22},
              (Type){FACE_TITLE, 20, is_sound ? PAPER : DUSK, ALIGN_LEFT, box.w - 260},
              heading_of(slot));
    if (!is_sound) {
        text_append(&text, "Cannot be opened: %s", slot->problem);
    } else if (is_named(slot)) {
        text_append(&text, "%s · %s · %s", SAVE_KIND_NAMES[slot->label.kind], slot->label.title,
                    slot->label.summary);
    } else {
        text_append(&text, "%s · %s", SAVE_KIND_NAMES[slot->label.kind], slot->label.summary);
    }
    type_line(canvas, (Vec){box.x + 18, box.y + 46},
              (Type){FACE_PLAIN, 14, is_sound ? MIST : PEACH, ALIGN_LEFT, box.w - 200},
              text_string(&text));
    type_format(canvas, (Vec){right, box.y + 22},
                (Type){FACE_BOLD, 14, is_named(slot) ? GOLD : LILAC, .align = ALIGN_RIGHT}, "%s%s",
                TAGS[slot->shelf], slot->is_previous ? ", the one before" : "");
    text_clear(&text);
    describe_time(slot->label.stamp.time, &text);
    type_line(canvas, (Vec){right, box.y + 46}, (Type){FACE_PLAIN, 14, DUSK, .align = ALIGN_RIGHT},
              text_string(&text));
    text_free(&text);
}

static void draw_row(App *app, const Shelves *shelves, const Slot *slot, int row, Box box) {
    const int first = row * BUTTONS_A_ROW;
    const Box last = {box.x + box.w - 100, box.y + 10, 100, box.h - 20};
    box.w -= shelves->has_replays ? 222 : 112;
    draw_slot(app, slot, box, choice(first + OPEN));
    if (slot->shelf == SHELF_RECENT && slot->problem == NULL) {
        widget_choice(app, (Box){last.x - 110, last.y, last.w, last.h},
                      (Button){"Keep", .input = choice(first + KEEP)});
    }
    widget_choice(app, last, (Button){"Delete", .input = choice(first + DELETE)});
}

static void draw_foot(App *app, const Shelves *shelves, Box box) {
    Canvas *canvas = &app->canvas;
    const Type type = {FACE_PLAIN, 15, MIST, ALIGN_LEFT, box.w - 380};
    const Vec at = {box.x + 2, box_centre(box).y};
    if (shelves->has_replays) {
        type_format(
            canvas, at, type,
            "The last %d battles that you finished are here. Keep one, and it stays for good.",
            MAX_RECENT_REPLAYS);
    } else {
        type_line(
            canvas, at, type,
            "Games save themselves as you play. One that another would replace is set aside.");
    }
    if (page_count(shelves) > 1) {
        const float right = box.x + box.w;
        widget_choice(app, (Box){right - 330, box.y, 100, box.h},
                      (Button){"Newer", .input = choice(NEWER)});
        type_format(canvas, (Vec){right - 165, at.y},
                    (Type){FACE_PLAIN, 15, MIST, .align = ALIGN_CENTRE}, "Page %d of %d",
                    shelves->page + 1, page_count(shelves));
        widget_choice(app, (Box){right - 100, box.y, 100, box.h},
                      (Button){"Older", .input = choice(OLDER)});
    }
}

static void draw(App *app, void *state) {
    const Shelves *shelves = state;
    const Box page = menu_page(app, shelves->has_replays ? "Replays" : "Load a game", "Back");
    const int first = shelves->page * ROWS;
    const int count = min_int(shelves->slots.list.count - first, ROWS);
    for (int row = 0; row < count; row++) {
        draw_row(app, shelves, &shelves->slots.list.items[first + row], row,
                 (Box){page.x, page.y + 76 * (float)row, page.w, 66});
    }
    if (count == 0) {
        type_line(&app->canvas, (Vec){box_centre(page).x, page.y + 220},
                  (Type){FACE_TITLE, 26, DUSK, .align = ALIGN_CENTRE},
                  shelves->has_replays ? "No battle has been finished yet"
                                       : "Nothing is saved yet");
    }
    draw_foot(app, shelves, (Box){page.x, page.y + page.h - 44, page.w, 44});
}

static void close_shelves(void *state) {
    Shelves *shelves = state;
    slots_free(&shelves->slots);
    save_free(&shelves->opened);
    free(shelves);
}

static void open_shelves(App *app, bool has_replays) {
    static const ScreenType SHELVES = {handle, NULL, draw, close_shelves, false};
    Shelves *shelves = memory_alloc(1, sizeof *shelves);
    shelves->has_replays = has_replays;
    app_push(app, &SHELVES, shelves);
    list_files(app, shelves);
}

void shelves_open_saves(App *app) {
    open_shelves(app, false);
}

void shelves_open_replays(App *app) {
    open_shelves(app, true);
}
