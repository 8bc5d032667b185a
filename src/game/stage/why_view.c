/* The designer's view: every package that the inspected unit is going to try, and how it goes. */
#include "game/stage/views.h"

#define WIDTH 440.0F
#define LINE_HEIGHT 19.0F

/* "ai/archer.txt": the folder and the file. */
static const char *short_path(const char *path) {
    const char *start = path + strlen(path);
    for (int slashes = 0; start > path && (start[-1] != '/' || ++slashes < 2);) {
        start--;
    }
    return start;
}

static void draw_pass(Column *column, const EventLog *log, const Event *why, int number,
                      Text *text) {
    const Note *notes = event_notes(log, why);
    column_gap(column, 5);
    column_text(column, FACE_BOLD, 14, GOLD,
                text_set(text, "Pass %d runs package %d  ·  %s:%d", number, why->amount,
                         short_path(notes->source.file), notes->source.line));
    for (const Note *note = notes + 1; note < notes + why->count && column->box.h > LINE_HEIGHT;
         note++) {
        const Colour colour = note->package == why->amount ? PAPER : DUSK;
        type_format(column->canvas, (Vec){column->box.x, column->box.y + 8},
                    (Type){FACE_PLAIN, 13, .colour = DUSK}, "P%d, line %d", note->package,
                    note->source.line);
        Column words = {column->canvas, column->box};
        words.box.x += 76;
        words.box.w -= 76;
        column_text(&words, FACE_PLAIN, 13, colour, note->text);
        column_gap(column, words.box.y - column->box.y - 2);
    }
}

void view_why(App *app, const Stage *stage) {
    const Box view = stage->camera.view;
    const Future *forecast = &stage->outlook->forecast;
    const UnitId subject = stage->outlook->subject;
    int lines = 0;
    for (int i = 0; i < forecast->log.events.count; i++) {
        const Event *event = &forecast->log.events.items[i];
        lines += event->kind == EVENT_WHY && event->unit == subject ? event->count + 1 : 0;
    }
    /* It keeps to the side away from the unit. */
    const bool on_left =
        lines > 0 &&
        view_spot(stage, battle_unit(stage->battle, subject)->cell).x > box_centre(view).x;
    const Box box = {on_left ? view.x + 8 : view.x + view.w - WIDTH - 8, view.y + 8, WIDTH,
                     fminf(54 + LINE_HEIGHT * (float)lines, view.h - 16)};
    shape_box(
        &app->canvas, box,
        (Paint){
            .fill = colour_faded(INK, 0.93F), .edge = PANEL_EDGE, .edge_width = 1.4F, .radius = 8});
    Column column = {&app->canvas, box_inset(box, 14)};
    Text text = {0};
    if (lines == 0) {
        column_text(&column, FACE_BOLD, 15, MIST,
                    "Point at a ghost that follows a profile to see its reasoning.");
        return;
    }
    const Unit *unit = battle_unit(stage->battle, subject);
    column_text(&column, FACE_BOLD, 15, PAPER,
                text_set(&text, "%s %d follows %s",
                         battle_unit_def(stage->battle, subject)->entry.title, subject,
                         content_profile(stage->battle->content, unit->profile)->entry.name));
    int passes = 0;
    for (int i = 0; i < forecast->log.events.count; i++) {
        const Event *event = &forecast->log.events.items[i];
        if (event->kind == EVENT_WHY && event->unit == subject) {
            draw_pass(&column, &forecast->log, event, ++passes, &text);
        }
    }
    text_free(&text);
}
