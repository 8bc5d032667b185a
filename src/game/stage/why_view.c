/* The designer's view: every package that the inspected unit is going to try, or every option that
 * it scores, a page at a time. */
#include "game/stage/views.h"
#include "gravesight/base/files.h"
#include "gravesight/base/numbers.h"

#define WIDTH 460.0F
#define MARGIN 14.0F
#define HEADING_HEIGHT 24.0F
#define PLACE_WIDTH 76.0F

typedef struct {
    const Event *why;
    const Note *note;
    int pass; /* from 1 for the row that heads one, and otherwise 0 */
    int page;
    float y;
} Row;

typedef struct {
    ARRAY(Row) rows;
    int page_count;
    float height; /* of the rows on the tallest page */
} Pages;

/* A cabal's notes belong to no package, and so need no column for their place. */
static Type type_of(const Event *why, const Note *note) {
    return (Type){FACE_PLAIN, 13, note->package == why->amount ? PAPER : DUSK, ALIGN_LEFT,
                  WIDTH - 2 * MARGIN - (why->amount > 0 ? PLACE_WIDTH : 0)};
}

static Pages lay_out(Canvas *canvas, const Stage *stage) {
    const EventLog *log = &stage->outlook->forecast.log;
    const float room = stage->camera.view.h - 16 - 2 * MARGIN - HEADING_HEIGHT;
    Pages pages = {0};
    Row row = {0};
    int passes = 0;
    for (int i = 0; i < log->events.count; i++) {
        row.why = &log->events.items[i];
        const bool is_shown =
            row.why->kind == EVENT_WHY && row.why->unit == stage->outlook->subject;
        for (int j = 0; is_shown && j < row.why->count; j++) {
            row.note = event_notes(log, row.why) + j;
            row.pass = j == 0 ? ++passes : 0;
            const float height =
                j == 0 ? HEADING_HEIGHT
                       : type_height(canvas, type_of(row.why, row.note), row.note->text) + 2;
            /* A heading keeps its first line with it. */
            if (row.y + height * (j == 0 ? 2.0F : 1.0F) > room) {
                row.page++;
                row.y = 0;
            }
            *ARRAY_APPEND(pages.rows) = row;
            row.y += height;
            pages.page_count = row.page + 1;
            pages.height = fmaxf(pages.height, row.y);
        }
    }
    return pages;
}

int view_why_page_count(App *app, const Stage *stage) {
    const Pages pages = lay_out(&app->canvas, stage);
    free(pages.rows.items);
    return pages.page_count;
}

static void draw_row(Canvas *canvas, const Row *row, Vec at) {
    const Note *note = row->note;
    const Type heading = {FACE_BOLD, 14, GOLD, ALIGN_LEFT, WIDTH - 2 * MARGIN};
    const Vec middle = {at.x, at.y + HEADING_HEIGHT / 2 + 1};
    const int package = row->why->amount;
    if (row->pass > 0 && package > 0) {
        type_format(canvas, middle, heading, "Pass %d runs package %d  ·  %s:%d", row->pass,
                    package, path_tail(note->source.file), note->source.line);
    } else if (row->pass > 0) {
        type_format(canvas, middle, heading, "Pass %d: %s", row->pass, note->text);
    } else {
        if (package > 0) {
            type_format(canvas, (Vec){at.x, at.y + 8}, (Type){FACE_PLAIN, 13, .colour = DUSK},
                        "P%d, line %d", note->package, note->source.line);
            at.x += PLACE_WIDTH;
        }
        type_paragraph(canvas, at, type_of(row->why, note), note->text);
    }
}

static void draw_heading(App *app, const Stage *stage, int page, int page_count, Vec at) {
    const UnitId id = stage->outlook->subject;
    const Type type = {FACE_BOLD, 15, PAPER, ALIGN_LEFT,
                       WIDTH - 2 * MARGIN - (page_count > 1 ? 150.0F : 0)};
    const Battle *battle = stage->battle;
    type_format(&app->canvas, at, type, "%s %d follows %s",
                battle_unit_def(battle, id)->entry.title, id,
                content_profile(battle->content, battle_unit(battle, id)->profile)->entry.name);
    if (page_count > 1) {
        type_format(&app->canvas, (Vec){at.x + WIDTH - 2 * MARGIN, at.y},
                    (Type){FACE_PLAIN, 13, LILAC, .align = ALIGN_RIGHT}, "%d of %d  ·  %s %s",
                    page + 1, page_count, input_prompt(&app->controls, ACTION_WHY, 0),
                    page + 1 < page_count ? "for more" : "closes");
    }
}

void view_why(App *app, const Stage *stage) {
    Canvas *canvas = &app->canvas;
    const Box view = stage->camera.view;
    const Pages pages = lay_out(canvas, stage);
    const int page = min_int(stage->why_page, pages.page_count - 1);
    /* It keeps to the side away from the unit. */
    const bool on_left =
        pages.page_count > 0 &&
        view_spot(stage, battle_unit(stage->battle, stage->outlook->subject)->cell).x >
            box_centre(view).x;
    const Box box = {on_left ? view.x + 8 : view.x + view.w - WIDTH - 8, view.y + 8, WIDTH,
                     2 * MARGIN + HEADING_HEIGHT + pages.height};
    const Vec top = {box.x + MARGIN, box.y + MARGIN + HEADING_HEIGHT / 2};
    shape_box(
        canvas, box,
        (Paint){
            .fill = colour_faded(INK, 0.93F), .edge = PANEL_EDGE, .edge_width = 1.4F, .radius = 8});
    if (pages.page_count == 0) {
        type_line(canvas, top, (Type){FACE_BOLD, 15, .colour = MIST},
                  "Point at a ghost that follows a profile to see its reasoning.");
    } else {
        draw_heading(app, stage, page, pages.page_count, top);
    }
    for (int i = 0; i < pages.rows.count; i++) {
        const Row *row = &pages.rows.items[i];
        if (row->page == page) {
            draw_row(canvas, row, (Vec){top.x, top.y + HEADING_HEIGHT / 2 + row->y});
        }
    }
    free(pages.rows.items);
}
