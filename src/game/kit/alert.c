#include "game/kit/alert.h"

#include "game/kit/widgets.h"

#define WIDTH 640.0F

typedef struct {
    Text heading;
    Text message;
    Answer answers[2];
    int answer_count;
    void *state;
} Alert;

static void handle(App *app, void *state, Input input) {
    const Alert *alert = state;
    if (input.action == ACTION_CHOOSE || input_goes_back(input)) {
        app_pop(app);
    }
    if (input.action == ACTION_CHOOSE && alert->answers[input.value].act != NULL) {
        alert->answers[input.value].act(app, alert->state);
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
    const Button buttons[] = {{alert->answers[0].label, choice(0), .is_primary = true},
                              {alert->answers[1].label, .input = choice(1)}};
    widget_answers(app, panel, buttons, alert->answer_count);
}

static void close_alert(void *state) {
    Alert *alert = state;
    text_free(&alert->heading);
    text_free(&alert->message);
    free(alert);
}

void alert_ask(App *app, const char *heading, const char *message, Answer safe, Answer other,
               void *state) {
    static const ScreenType ALERT = {handle, NULL, draw, close_alert, true};
    Alert *alert = memory_alloc(1, sizeof *alert);
    *alert = (Alert){
        .answers = {safe, other}, .answer_count = other.label != NULL ? 2 : 1, .state = state};
    text_set(&alert->heading, "%s", heading);
    text_set(&alert->message, "%s", message);
    app_push(app, &ALERT, alert);
}

void alert_open(App *app, const char *heading, const char *message) {
    audio_play(&app->audio, "refuse");
    alert_ask(app, heading, message, (Answer){"Go on", NULL}, (Answer){NULL, NULL}, NULL);
}

void alert_report(App *app, const char *heading, const char *reason, const char *comfort) {
    Text message = {0};
    alert_open(app, heading,
               text_set(&message, "%c%s.\n\n%s", SDL_toupper((unsigned char)reason[0]), reason + 1,
                        comfort));
    text_free(&message);
}
