#include "game/campaign/tale.h"

#include "game/stage/views.h"

enum { LONGEST_NAME = 64 };
#define FACE_SIZE 54.0F
#define LINE_GAP 10.0F
#define DIALOG_WIDTH 720.0F

typedef struct {
    const UnitDef *speaker; /* NULL for the narrator */
    const char *words;
    Type type;
    float height;
} Line;

static Line measure(Canvas *canvas, const Content *content, const char *text, float width) {
    Line line = {NULL, text, {FACE_PLAIN, 17, MIST, ALIGN_LEFT, width}, 0};
    const size_t length = strcspn(text, ":");
    if (text[length] == ':' && length < LONGEST_NAME) {
        char name[LONGEST_NAME];
        SDL_strlcpy(name, text, length + 1);
        line.speaker = content_find(content, KIND_UNIT, name);
    }
    if (line.speaker != NULL) {
        line.words = text + length + 1 + strspn(text + length + 1, " ");
        line.type.colour = PAPER;
        line.type.width -= FACE_SIZE + 10;
    }
    line.height = type_height(canvas, line.type, line.words);
    line.height = line.speaker != NULL ? fmaxf(line.height + 19, FACE_SIZE - 4) : line.height;
    return line;
}

float tale_height(Canvas *canvas, const Content *content, const Passage *passage, float width) {
    float height = 0;
    for (int i = 0; i < passage->count; i++) {
        height += measure(canvas, content, passage->lines[i], width).height + LINE_GAP;
    }
    return height;
}

void tale_draw(Column *column, const Content *content, const Passage *passage) {
    Canvas *canvas = column->canvas;
    for (int i = 0; i < passage->count; i++) {
        const Line line = measure(canvas, content, passage->lines[i], column->box.w);
        Vec at = {column->box.x, column->box.y};
        if (line.height > column->box.h) {
            return;
        }
        if (line.speaker != NULL) {
            const Entry *speaker = &line.speaker->entry;
            art_draw(canvas, view_unit_art(canvas, line.speaker),
                     (Box){at.x, at.y - 4, FACE_SIZE, FACE_SIZE});
            at.x += FACE_SIZE + 10;
            type_line(canvas, (Vec){at.x, at.y + 8},
                      (Type){FACE_BOLD, 14, colour_or(speaker->colour, LILAC), ALIGN_LEFT,
                             line.type.width},
                      speaker->title);
            at.y += 19;
        }
        type_paragraph(canvas, at, line.type, line.words);
        column_gap(column, line.height + LINE_GAP);
    }
}

typedef struct {
    const char *heading;
    Passage passage;
    const char *answer;
} Tale;

static void handle(App *app, void *state, Input input) {
    (void)state;
    if (input.action == ACTION_CHOOSE || input.action == ACTION_END_TURN ||
        input_goes_back(input)) {
        app_pop(app);
    }
}

static void draw(App *app, void *state) {
    const Tale *tale = state;
    Canvas *canvas = &app->canvas;
    const float height = fminf(tale_height(canvas, app->content, &tale->passage, DIALOG_WIDTH - 80),
                               canvas->height - 200);
    const Box panel = widget_dialog(canvas, DIALOG_WIDTH, height + 176, tale->heading, GOLD);
    tale_draw(&(Column){canvas, {panel.x + 40, panel.y + 88, DIALOG_WIDTH - 80, height}},
              app->content, &tale->passage);
    widget_answers(app, panel, &(Button){tale->answer, choice(0), .is_primary = true}, 1);
}

void tale_open(App *app, const char *heading, Passage passage, const char *answer) {
    static const ScreenType TALE = {
        .handle = handle, .draw = draw, .close = free, .is_dialog = true};
    Tale *tale = memory_alloc(1, sizeof *tale);
    *tale = (Tale){heading, passage, answer};
    app_push(app, &TALE, tale);
}
