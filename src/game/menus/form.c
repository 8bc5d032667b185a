#include "game/menus/form.h"

#include "game/menus/menus.h"

enum { START = -1 };

void form_handle(App *app, const Form *form, void *state, Input input) {
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (input.action == ACTION_CHOOSE && input.value == START) {
        form->start(app, state);
    } else if (input.action == ACTION_CHOOSE) {
        Text value = {0};
        form->rows[input.value].step(state, input.step, &value);
        text_free(&value);
        form->changed(state);
    }
}

FormRoom form_draw(App *app, const Form *form, void *state, const char *heading, unsigned map) {
    const Box page = menu_page(app, heading, "Back");
    Box row = {page.x, page.y, 400, 48};
    Text value = {0};
    for (int i = 0; i < form->row_count; i++) {
        if ((form->rows[i].maps & map) != 0) {
            form->rows[i].step(state, 0, &value);
            widget_stepper(app, row, form->rows[i].label, text_string(&value), choice(i));
            row.y += 58;
        }
    }
    text_free(&value);
    widget_choice(app, (Box){row.x, row.y + 8, row.w, 54},
                  (Button){"Start", choice(START), .is_primary = true});
    const Box picture = {page.x + 432, page.y, page.w - 432, 432};
    return (FormRoom){{&app->canvas, {row.x + 4, row.y + 80, row.w - 8, 80}},
                      picture,
                      {&app->canvas, {picture.x, picture.y + picture.h + 16, picture.w, 140}}};
}

int form_fresh_seed(void) {
    return (int)(SDL_GetPerformanceCounter() / 1000 % FORM_SEEDS);
}
