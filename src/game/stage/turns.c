/* All that changes the battle on screen: a person's orders and the bots' turns. */
#include "game/stage/views.h"

static bool is_persons_turn(const Stage *stage) {
    return stage->match.bots[stage->battle->side].kind == BOT_PERSON;
}

bool stage_takes_orders(const Stage *stage) {
    return is_persons_turn(stage) && !stage->plays_bot_turn && !battle_is_over(stage->battle);
}

bool stage_is_still(const Stage *stage) {
    return stage_takes_orders(stage) && !show_is_playing(stage->show);
}

static void set_caption(App *app, const Stage *stage) {
    Text caption = {0};
    text_append(&caption, "%s - ", stage->match.def.entry.title);
    if (battle_is_over(stage->battle)) {
        text_append(&caption, "%s", view_verdict(stage));
    } else {
        text_append(&caption, "Turn %d", stage->battle->turn);
    }
    app_set_caption(app, text_string(&caption));
    text_free(&caption);
}

static void note(App *app, Stage *stage) {
    replay_follow(&stage->replay, &stage->fresh, stage->battle);
    Save save = stage->saga != NULL ? saga_save(app, stage->saga) : (Save){0};
    save.battle = stage->battle;
    save.match = stage->match;
    save.history = stage->history;
    save.replay = stage->replay;
    archive_note(app, save);
}

/* After every change to the battle. */
static void changed(App *app, Stage *stage) {
    Intent *intent = &stage->intent;
    const Battle *battle = stage->battle;
    stage->is_stale = true;
    intent->slot = NO_SLOT;
    if (!battle_has_unit(battle, intent->pinned) || !battle_is_alive(battle, intent->pinned)) {
        intent->pinned = NO_UNIT;
    }
    if (battle_check_actor(battle, intent->selected) != ACCEPTED ||
        battle_unit(battle, intent->selected)->ap == 0) {
        intent->selected = NO_UNIT;
    }
    hint_follow(&stage->hint, battle, stage->mind->pathfinder);
    set_caption(app, stage);
    note(app, stage);
}

static void play_log(App *app, Stage *stage) {
    show_add(stage->show, stage->battle, &stage->log);
    event_log_clear(&stage->log);
    changed(app, stage);
}

void stage_look_at_own_side(Stage *stage) {
    const Battle *battle = stage->battle;
    for (UnitId id = battle->unit_count; id >= 1; id--) {
        if (battle_fights_for(battle, id, battle->side)) {
            stage->show->attention = tile_centre(battle->grid, battle_unit(battle, id)->cell);
            stage->show->wants_attention = true;
        }
    }
}

static void start_opponent(Stage *stage) {
    if (!is_persons_turn(stage) && !battle_is_over(stage->battle)) {
        thinker_start(&stage->opponent, stage->battle, stage->match.bots);
    }
}

static void begin_turn(Stage *stage) {
    history_restart(&stage->history, stage->battle);
    hint_dismiss(&stage->hint);
    start_opponent(stage);
}

static void take_bot_turn(App *app, Stage *stage) {
    if (!thinker_collect(&stage->opponent)) {
        return;
    }
    battle_copy(stage->battle, stage->opponent.battle);
    show_add(stage->show, stage->battle, &stage->opponent.log);
    stage->plays_bot_turn = true;
    if (stage->skips) {
        show_catch_up(stage->show, stage->battle);
    }
    stage->skips = false;
    replay_follow(&stage->replay, &stage->opponents_fresh, stage->battle);
    begin_turn(stage);
    changed(app, stage);
}

static void finish_bot_turn(Stage *stage) {
    if (stage->plays_bot_turn && !show_is_playing(stage->show)) {
        stage->plays_bot_turn = false;
        stage_look_at_own_side(stage);
    }
}

void stage_order(App *app, Stage *stage, Command order) {
    const Refusal refusal =
        history_order(&stage->history, stage->battle, stage->mind->pathfinder, order, &stage->log);
    if (refusal != ACCEPTED) {
        stage_refuse(app, stage, refusal_text(refusal));
        return;
    }
    play_log(app, stage);
    /* With no pointer, reaching the next mage would be a chore. Mana is moved a drop at a time,
     * so there the cursor must stay. */
    if (stage->intent.selected == NO_UNIT && order.kind != COMMAND_MANA &&
        app->controls.device != DEVICE_MOUSE) {
        stage_select_next(app, stage);
    }
}

void stage_undo(App *app, Stage *stage) {
    History *history = &stage->history;
    if (!history_undo(history, stage->battle, stage->mind->pathfinder)) {
        stage_refuse(app, stage, "there is nothing to undo in this turn");
        return;
    }
    show_catch_up(stage->show, stage->battle);
    stage->show->particles.count = 0;
    replay_undo(&stage->replay);
    stage->intent.selected = history->orders.items[history->done].unit;
    changed(app, stage);
    if (stage->intent.selected != NO_UNIT) {
        particles_flash(&stage->show->particles,
                        show_puppet(stage->show, stage->intent.selected)->at, SKY, 0.9F);
    }
    audio_play(&app->audio, "undo");
}

void stage_redo(App *app, Stage *stage) {
    if (history_redo(&stage->history, stage->battle, stage->mind->pathfinder, &stage->log)) {
        play_log(app, stage);
    } else {
        stage_refuse(app, stage, "there is nothing to redo");
    }
}

void stage_end_turn(App *app, Stage *stage) {
    const Command end = command_end_turn();
    battle_apply(stage->battle, &end, &stage->log);
    begin_turn(stage);
    play_log(app, stage);
}

void stage_skip(App *app, Stage *stage) {
    show_catch_up(stage->show, stage->battle);
    if (!stage->plays_bot_turn) {
        stage->skips = true;
        take_bot_turn(app, stage);
    }
    finish_bot_turn(stage);
}

void stage_start_turns(App *app, Stage *stage) {
    stage->log.journal = &stage->fresh;
    stage->opponent.log.journal = &stage->opponents_fresh;
    changed(app, stage);
    start_opponent(stage);
}

void stage_tend_bots(App *app, Stage *stage) {
    finish_bot_turn(stage);
    if (!show_is_playing(stage->show)) {
        take_bot_turn(app, stage);
    }
}

void stage_refuse(App *app, Stage *stage, const char *reason) {
    notice_refuse(&stage->notice, &app->audio, reason);
}
