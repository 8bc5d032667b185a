#include "game/kit/alert.h"

#include "game/kit/widgets.h"

#define WIDTH 640.0F

typedef struct {
    Text heading;
    Text message;
} Alert;

static void handle(App *app, void *state, Input input) {
    (void)state;
    if (input.action == ACTION_CHOOSE || input_goes_back(input)) {
        app_pop(app);
    }
}

static void draw(App *app, void *state) {
    const Alert *alert = state;
    Canvas *canvas = &app->canvas;
    const Type type = {FACE_PLAIN, 16, MIST, ALIGN_LEFT, WIDTH - 72};
    const char *message = text_string(&alert->message);
    const Box panel = widget_dialog(canvas, WIDTH, 184 + type_height(canvas, type, message),
                                    text_string(&alert->heading), PEACH);
    type_paragraph(canvas, (Vec){panel.x + 36, panel.y + 86}, type, message);
    widget_answers(app, panel, &(Button){"Go on", choice(0), .is_primary = true}, 1);
}

static void close_alert(void *state) {
    Alert *alert = state;
    text_free(&alert->heading);
    text_free(&alert->message);
    free(alert);
}

void alert_open(App *app, const char *heading, const char *message) {
    static const ScreenType ALERT = {handle, NULL, draw, close_alert, true};
    Alert *alert = memory_alloc(1, sizeof *alert);
    text_set(&alert->heading, "%s", heading);
    text_set(&alert->message, "%s", message);
    audio_play(&app->audio, "refuse");
    app_push(app, &ALERT, alert);
}
