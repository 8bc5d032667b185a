#include "game/stage/stage.h"

#include "game/menus/pause.h"
#include "game/stage/views.h"

#define ENDING_SECONDS 0.9F

static bool intents_are_equal(const Intent *a, const Intent *b) {
    return a->selected == b->selected && a->slot == b->slot && a->cursor == b->cursor &&
           a->pinned == b->pinned && a->wants_foresight == b->wants_foresight &&
           a->wants_threats == b->wants_threats;
}

void stage_look(App *app, Stage *stage) {
    if (!stage_takes_orders(stage)) {
        return;
    }
    Intent intent = stage->intent;
    const Hotspot *under = hotspots_at(&app->hotspots, app->controls.pointer);
    if (app->controls.device == DEVICE_MOUSE && under != NULL && intent.selected != NO_UNIT &&
        under->input.action == ACTION_ABILITY &&
        under->input.value < battle_slot_count(stage->battle, intent.selected)) {
        intent.slot = under->input.value;
    }
    if (hint_is_shown(&stage->hint) && intent.selected == NO_UNIT) {
        const Command *step = &stage->hint.steps.items[stage->hint.next].order;
        intent.selected = step->unit;
        intent.slot = step->kind == COMMAND_USE ? step->slot : NO_SLOT;
        intent.cursor = step->cell;
    }
    if (stage->is_stale || !intents_are_equal(&intent, &stage->shown)) {
        outlook_update(stage->outlook, stage->mind, stage->battle, stage->match.bots, &intent);
        stage->shown = intent;
        stage->is_stale = false;
    }
}

bool stage_animate(App *app, Stage *stage, int speed) {
    Show *show = stage->show;
    show_advance(show, stage->battle, &app->audio,
                 STEP_SECONDS * (float)(app->preferences.speed * speed));
    if (show->wants_attention) {
        camera_follow(&stage->camera, show->attention);
        show->wants_attention = false;
    }
    const bool is_gliding = camera_glide(&stage->camera);
    if (is_gliding) {
        stage_handle(app, stage, (Input){ACTION_POINT, 0, 0});
    }
    return is_gliding || show_is_playing(show) || show->particles.count > 0 || show->banner > 0;
}

static bool logic(App *app, void *state) {
    Stage *stage = state;
    const Show *show = stage->show;
    const bool is_moving = stage_animate(app, stage, 1);
    stage_tend_bots(app, stage);
    if (hint_collect(&stage->hint, stage->mind->pathfinder)) {
        hint_follow(&stage->hint, stage->battle, stage->mind->pathfinder);
        audio_play(&app->audio, "hint");
    }
    const bool has_notice = notice_advance(&stage->notice);
    if (battle_is_over(stage->battle) && !show_is_playing(show)) {
        stage->ending += STEP_SECONDS * (float)app->preferences.speed;
        if (stage->ending >= ENDING_SECONDS) {
            stage_open_results(app, stage);
        }
    }
    return is_moving || !stage_is_still(stage) || stage->hint.thinker.is_started ||
           show->wants_attention || has_notice;
}

static void draw(App *app, void *state) {
    Stage *stage = state;
    stage_look(app, stage);
    camera_frame(&stage->camera, &app->canvas, view_board_box(&app->canvas));
    view_stage(app, stage);
}

static void close_stage(void *state) {
    Stage *stage = state;
    thinker_free(&stage->opponent);
    hint_free(&stage->hint);
    outlook_free(stage->outlook);
    show_free(stage->show);
    history_free(&stage->history);
    replay_free(&stage->replay);
    journal_free(&stage->fresh);
    journal_free(&stage->opponents_fresh);
    event_log_free(&stage->log);
    text_free(&stage->notice.text);
    mind_free(stage->mind);
    free(stage->battle);
    free(stage);
}

const ScreenType STAGE_SCREEN = {stage_handle, logic, draw, close_stage, false};

const char *stage_music(const Stage *stage) {
    return battle_is_siege(stage->battle) ? "siege" : "battle";
}

static Stage *stage_new(App *app, const Match *match, Battle *battle) {
    Stage *stage = memory_alloc(1, sizeof *stage);
    stage->match = *match;
    stage->battle = battle;
    stage->mind = mind_new(battle->grid);
    stage->outlook = outlook_new(battle);
    stage->show = show_new(battle);
    stage->intent.wants_foresight = true;
    stage->camera = (Camera){.world = {(float)battle->grid.width, (float)battle->grid.height},
                             .least_zoom = 16,
                             .usual_zoom = 44,
                             .most_zoom = 90};
    camera_frame(&stage->camera, &app->canvas, view_board_box(&app->canvas));
    stage_look_at_own_side(stage);
    camera_follow(&stage->camera, stage->show->attention);
    stage->camera.centre = stage->camera.goal;
    return stage;
}

Stage *stage_new_watched(App *app, const Match *match, const Battle *battle) {
    Stage *stage = stage_new(app, match, battle_clone(battle));
    stage->match.bots[SIDE_PLAYER].kind = stage->match.bots[SIDE_ENEMY].kind = BOT_IDLE;
    stage->is_watched = true;
    return stage;
}

static UnitId unit_in_same_place(const Battle *battle, const Battle *old, UnitId id) {
    const Cell cell = id != NO_UNIT ? battle_unit(old, id)->cell : NO_CELL;
    return cell != NO_CELL ? battle_occupant(battle, cell) : NO_UNIT;
}

void stage_keep_view(Stage *stage, const Stage *old) {
    const Battle *battle = stage->battle;
    Intent *intent = &stage->intent;
    stage->shows_why = old->shows_why;
    stage->why_page = old->why_page;
    stage->show->banner = 0;
    intent->wants_foresight = old->intent.wants_foresight;
    intent->wants_threats = old->intent.wants_threats;
    if (battle->grid.width != old->battle->grid.width ||
        battle->grid.height != old->battle->grid.height) {
        return;
    }
    stage->camera = old->camera;
    stage->show->wants_attention = false;
    intent->cursor = old->intent.cursor;
    intent->pinned = unit_in_same_place(battle, old->battle, old->intent.pinned);
    const UnitId selected = unit_in_same_place(battle, old->battle, old->intent.selected);
    intent->selected = battle_check_actor(battle, selected) == ACCEPTED ? selected : NO_UNIT;
}

void stage_resume(App *app, Save *save) {
    Stage *stage = stage_new(app, &save->match, save->battle);
    stage->saga = saga_on_top(app);
    stage->history = save->history;
    stage->replay = save->replay;
    save->battle = NULL;
    save->history = (History){0};
    save->replay = (Replay){0};
    stage_start_turns(app, stage);
    app_push(app, &STAGE_SCREEN, stage);
    app_set_music(app, stage_music(stage));
}

static void start_match(App *app, const Match *match) {
    Save save = save_of_match(match);
    stage_resume(app, &save);
}

void stage_open(App *app, const Match *match) {
    if (saga_on_top(app) == NULL) {
        archive_start_game(app);
    }
    start_match(app, match);
}

void stage_replace(App *app, Match match) {
    pause_leave_play(app);
    start_match(app, &match);
}

static CampaignCommand finishing(const Stage *stage) {
    return (CampaignCommand){CAMPAIGN_FINISH, .battle = stage->battle};
}

bool stage_can_finish(const Stage *stage) {
    return stage->saga != NULL && campaign_check(&stage->saga->campaign, finishing(stage)) == NULL;
}

void stage_finish(App *app, const Stage *stage) {
    saga_command(app, stage->saga, finishing(stage));
}
