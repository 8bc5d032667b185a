#include "game/campaign/saga.h"
#include "game/menus/form.h"
#include "game/menus/menus.h"
#include "game/stage/miniature.h"

typedef struct {
    const Content *content;
    int chosen;
    Battle *preview;
} CampaignMuster;

static void row_campaign(void *state, int step, Text *value) {
    CampaignMuster *muster = state;
    muster->chosen =
        widget_stepped(muster->chosen, step, content_count(muster->content, KIND_CAMPAIGN));
    text_set(value, "%s", content_campaign(muster->content, muster->chosen)->entry.title);
}

static void rebuild(void *state) {
    CampaignMuster *muster = state;
    const CampaignDef *def = content_campaign(muster->content, muster->chosen);
    free(muster->preview);
    muster->preview = battle_new(
        muster->content, def->prologue != NULL ? def->prologue : def->chapters[0].barrows[0].battle,
        NULL, 1);
}

static void start(App *app, void *state) {
    const CampaignMuster *muster = state;
    app_pop(app);
    saga_begin(app, content_campaign(muster->content, muster->chosen));
}

static const FormRow ROWS[] = {{"Campaign", row_campaign, FOR_EITHER}};
static const Form FORM = {ROWS, COUNT_OF(ROWS), rebuild, start};

static void handle(App *app, void *state, Input input) {
    form_handle(app, &FORM, state, input);
}

static void draw(App *app, void *state) {
    const CampaignMuster *muster = state;
    FormRoom room = form_draw(app, &FORM, state, "Campaign", FOR_DESIGNED);
    miniature_draw(&app->canvas, muster->preview, room.picture);
    column_text(&room.caption, FACE_PLAIN, 17, MIST,
                content_campaign(muster->content, muster->chosen)->entry.about);
}

static void close_muster(void *state) {
    CampaignMuster *muster = state;
    free(muster->preview);
    free(muster);
}

void muster_open_campaign(App *app) {
    static const ScreenType MUSTER = {.handle = handle, .draw = draw, .close = close_muster};
    if (content_count(app->content, KIND_CAMPAIGN) == 1) {
        saga_begin(app, content_campaign(app->content, 0));
        return;
    }
    CampaignMuster *muster = memory_alloc(1, sizeof *muster);
    muster->content = app->content;
    rebuild(muster);
    app_push(app, &MUSTER, muster);
}
