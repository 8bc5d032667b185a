/* The page before a barrow's battle: its story, its map as it stands now, and the militia. */
#include "game/campaign/saga.h"
#include "game/campaign/tale.h"
#include "game/menus/menus.h"
#include "game/stage/miniature.h"
#include "gravesight/battle/goals.h"

enum { FIGHT, MILITIA };

typedef struct {
    Saga *saga;
    const Barrow *barrow;
    int militia;
    Battle *preview;
} Briefing;

static CampaignCommand fight_of(const Briefing *briefing) {
    return (CampaignCommand){CAMPAIGN_FIGHT, .site = briefing->barrow->site,
                             .militia = briefing->militia};
}

static void rebuild(const App *app, Briefing *briefing) {
    const Campaign *campaign = &briefing->saga->campaign;
    const BattleDef def = campaign_battle_at(campaign, briefing->barrow, briefing->militia);
    free(briefing->preview);
    briefing->preview =
        battle_new(campaign->content, &def, app->preferences.difficulty, campaign->seed);
}

static void handle(App *app, void *state, Input input) {
    Briefing *briefing = state;
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (input.action == ACTION_CHOOSE && input.value == FIGHT) {
        saga_command(app, briefing->saga, fight_of(briefing));
    } else if (input.action == ACTION_CHOOSE) {
        const int most = campaign_most_militia(&briefing->saga->campaign, briefing->barrow);
        briefing->militia = widget_stepped(briefing->militia, input.step, most + 1);
        rebuild(app, briefing);
    }
}

static void tell_odds(Column *column, const Briefing *briefing, Text *text) {
    const Campaign *campaign = &briefing->saga->campaign;
    const Battle *battle = briefing->preview;
    const int growth = campaign_growth(campaign, briefing->barrow);
    text_clear(text);
    goal_describe(battle, &battle->goal, text);
    column_text(column, FACE_TITLE, 22, GOLD, text_string(text));
    text_clear(text);
    for (int i = 0; i < battle->bonus_count; i++) {
        text_append(text, i == 0 ? "For stars: " : "  ·  ");
        goal_describe(battle, &battle->bonuses[i], text);
    }
    column_text(column, FACE_PLAIN, 15, PAPER, text_string(text));
    column_text(column, FACE_PLAIN, 15, MIST, briefing->barrow->battle->entry.about);
    text_clear(text);
    if (growth > 0) {
        text_append(text, "Left standing, it has gained %d foe%s. ", growth, text_plural(growth));
    }
    if (campaign->def->grows_every > 0 && growth < briefing->barrow->battle->barrow.growth_count) {
        text_append(text, "If it stands until turn %d of the war, it gains %s foe.",
                    (growth + 1) * campaign->def->grows_every + 1, growth > 0 ? "another" : "a");
    }
    column_text(column, FACE_BOLD, 15, PEACH, text_string(text));
}

static void draw_answers(App *app, const Briefing *briefing, Box box, Text *text) {
    const Campaign *campaign = &briefing->saga->campaign;
    const char *refusal = campaign_check(campaign, fight_of(briefing));
    const int troops = campaign->def->militia_troops;
    const Box row = {box.x, box.y, box.w, 48};
    if (refusal != NULL) {
        column_text(&(Column){&app->canvas, {box.x, box.y + 68, box.w, 48}}, FACE_BOLD, 17, PEACH,
                    text_set(text, "Not yet: %s.", refusal));
        return;
    }
    widget_choice(app, (Box){box.x, box.y + 58, box.w, 54},
                  (Button){"Fight", choice(FIGHT), .is_primary = true});
    if (campaign_most_militia(campaign, briefing->barrow) > 0) {
        text_set(text, "%d, for %d troops", briefing->militia, briefing->militia * troops);
        widget_stepper(app, row, "Militia", briefing->militia > 0 ? text_string(text) : "None",
                       choice(MILITIA));
    } else if (campaign->def->militia != NULL &&
               briefing->barrow->battle->barrow.muster_count > 0) {
        column_text(
            &(Column){&app->canvas, row}, FACE_PLAIN, 15, DUSK,
            text_set(
                text,
                "No militia. Each site of yours beside it with more than %d troops could send one.",
                troops));
    }
}

static void draw(App *app, void *state) {
    const Briefing *briefing = state;
    const BattleDef *battle = briefing->barrow->battle;
    const Box page = menu_page(app, battle->entry.title, "Back");
    const float left = page.w * 0.37F;
    const Box picture = {page.x + left + 32, page.y, page.w - left - 32, page.h - 176};
    Text text = {0};
    tale_draw(&(Column){&app->canvas, {page.x, page.y + 4, left, page.h - 124}}, app->content,
              &battle->barrow.before);
    draw_answers(app, briefing, (Box){page.x, page.y + page.h - 112, left, 112}, &text);
    miniature_draw(&app->canvas, briefing->preview, picture);
    tell_odds(&(Column){&app->canvas, {picture.x, picture.y + picture.h + 14, picture.w, 176}},
              briefing, &text);
    text_free(&text);
}

static void close_briefing(void *state) {
    Briefing *briefing = state;
    free(briefing->preview);
    free(briefing);
}

void saga_open_briefing(App *app, Saga *saga, const Barrow *barrow) {
    static const ScreenType BRIEFING = {.handle = handle, .draw = draw, .close = close_briefing};
    Briefing *briefing = memory_alloc(1, sizeof *briefing);
    *briefing = (Briefing){saga, barrow, campaign_most_militia(&saga->campaign, barrow), NULL};
    rebuild(app, briefing);
    app_push(app, &BRIEFING, briefing);
}
