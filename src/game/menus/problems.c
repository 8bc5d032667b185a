/* What is wrong with the data, for a designer who started the game without a terminal. */
#include "game/menus/menus.h"
#include "gravesight/base/numbers.h"

enum { ROWS = 7, LONG_MESSAGE = 95 };

typedef struct {
    const Diagnostics *diagnostics;
    int page;
} Problems;

static int page_count(const Problems *problems) {
    return (problems->diagnostics->list.count + ROWS - 1) / ROWS;
}

static void handle(App *app, void *state, Input input) {
    Problems *problems = state;
    if (input.action == ACTION_CANCEL) {
        app_pop(app);
    } else if (input.action == ACTION_CHOOSE || input.action == ACTION_ZOOM) {
        problems->page =
            widget_stepped(problems->page, input.action == ACTION_ZOOM ? -input.value : input.step,
                           page_count(problems));
    }
}

void problem_draw(Canvas *canvas, Box row, const Diagnostic *problem) {
    row.h -= 8;
    Column column = {canvas, {row.x + 16, row.y + 10, row.w - 32, row.h - 12}};
    Text text = {0};
    widget_panel(canvas, row, 0);
    text_set(&text, "%s in ", problem->is_error ? "Error" : "Warning");
    Source source = problem->source;
    source.file = path_tail(source.file);
    source_describe(source, &text);
    column_text(&column, FACE_PLAIN, 14, problem->is_error ? PEACH : DUSK, text_string(&text));
    column_text(&column, FACE_BOLD, strlen(problem->message) < LONG_MESSAGE ? 17 : 13, PAPER,
                problem->message);
    text_free(&text);
}

static void draw(App *app, void *state) {
    const Problems *problems = state;
    const Diagnostics *diagnostics = problems->diagnostics;
    Text text = {0};
    const Box page = menu_page(app,
                               text_set(&text, "The data has %d error%s", diagnostics->errors,
                                        text_plural(diagnostics->errors)),
                               "Quit");
    const int first = problems->page * ROWS;
    for (int i = 0; i < min_int(ROWS, diagnostics->list.count - first); i++) {
        problem_draw(&app->canvas,
                     (Box){page.x, page.y + PROBLEM_HEIGHT * (float)i, page.w, PROBLEM_HEIGHT},
                     &diagnostics->list.items[first + i]);
    }
    const Box foot = {page.x, page.y + page.h - 50, page.w, 48};
    type_line(
        &app->canvas, (Vec){foot.x, foot.y + 24}, (Type){FACE_PLAIN, 16, .colour = MIST},
        "The game starts once the files are mended. \"gravesight check\" prints the same list.");
    if (page_count(problems) > 1) {
        widget_stepper(app, (Box){foot.x + foot.w - 300, foot.y, 300, foot.h}, "Page",
                       text_set(&text, "%d of %d", problems->page + 1, page_count(problems)),
                       choice(0));
    }
    text_free(&text);
}

void problems_open(App *app, const Diagnostics *diagnostics) {
    static const ScreenType PROBLEMS = {handle, NULL, draw, free, false};
    Problems *problems = memory_alloc(1, sizeof *problems);
    problems->diagnostics = diagnostics;
    app_set_caption(app, "The data has errors");
    app_push(app, &PROBLEMS, problems);
}
