#include "game/stage/viewer.h"

#include "game/saves/saves.h"
#include "game/stage/views.h"
#include "gravesight/base/numbers.h"

enum { TOP_PACE = 4 };

static const Journal *journal_of(const Viewer *viewer) {
    return &viewer->save.replay.journal;
}

/* An AI's notes to itself are no step of their own. */
static bool is_seen(const Viewer *viewer, int index) {
    return journal_of(viewer)->deeds.items[index].command.kind != COMMAND_REMEMBER;
}

static void seek(Viewer *viewer, int position) {
    Stage *stage = viewer->stage;
    viewer->position = clamp_int(position, 0, viewer->length);
    viewer->is_playing = false;
    replay_seek(&viewer->save.replay, viewer->position, stage->battle);
    show_catch_up(stage->show, stage->battle);
    stage->show->particles.count = 0;
    stage->intent.pinned = NO_UNIT;
}

static void step_on(Viewer *viewer) {
    Stage *stage = viewer->stage;
    for (bool was_seen = false; !was_seen && viewer->position < viewer->length;) {
        was_seen = is_seen(viewer, viewer->position);
        journal_apply(journal_of(viewer), viewer->position++, stage->battle, &stage->log);
    }
    show_add(stage->show, stage->battle, &stage->log);
    event_log_clear(&stage->log);
}

static void step_back(Viewer *viewer) {
    int position = viewer->position - 1;
    while (position > 0 && !is_seen(viewer, position - 1)) {
        position--;
    }
    seek(viewer, position);
}

static void seek_turn(Viewer *viewer, int way) {
    int position = way > 0 ? viewer->length : 0;
    for (int i = 0; i < viewer->marks.count; i++) {
        const int mark = viewer->marks.items[i].position;
        if ((mark - viewer->position) * way > 0 && (position - mark) * way > 0) {
            position = mark;
        }
    }
    seek(viewer, position);
}

static void scrub(const App *app, Viewer *viewer) {
    const Box track = viewer_track(&app->canvas);
    const float share = clamp_float((app->controls.pointer.x - track.x) / track.w, 0, 1);
    seek(viewer, (int)lroundf(share * (float)viewer->length));
}

/* From the start of the person's last turn, so that all of it is theirs to play. */
static void take_over(App *app, Viewer *viewer) {
    Save *save = &viewer->save;
    Bot *bots = save->match.bots;
    if (bots[SIDE_ENEMY].kind != BOT_PERSON) {
        bots[SIDE_PLAYER] = (Bot){.kind = BOT_PERSON};
    }
    int position = 0;
    for (int i = 0; i < viewer->marks.count; i++) {
        const Mark mark = viewer->marks.items[i];
        if (mark.position <= viewer->position && bots[mark.side].kind == BOT_PERSON) {
            position = mark.position;
        }
    }
    replay_seek(&save->replay, position, save->battle);
    journal_cut(&save->replay.journal, position);
    history_restart(&save->history, save->battle);
    save->stamp = (SaveStamp){0};
    resume_save(app, save);
}

static void press(App *app, Viewer *viewer, Input input) {
    const bool was_playing = viewer->is_playing;
    switch (input.value) {
    case VIEWER_PLAY:
        if (viewer->position == viewer->length && !was_playing) {
            seek(viewer, 0);
        }
        viewer->is_playing = !was_playing;
        break;
    case VIEWER_STEP_ON:
        seek(viewer, viewer->position);
        step_on(viewer);
        break;
    case VIEWER_STEP_BACK:
        step_back(viewer);
        break;
    case VIEWER_TURN_BACK:
    case VIEWER_TURN_ON:
        seek_turn(viewer, input.value == VIEWER_TURN_ON ? 1 : -1);
        break;
    case VIEWER_SCRUB:
        if (app->controls.device != DEVICE_MOUSE) {
            seek_turn(viewer, input.step);
            break;
        }
        /* The hotspot let go of the press, but here a drag follows. */
        app->controls.is_pressed = viewer->is_scrubbing = true;
        scrub(app, viewer);
        break;
    case VIEWER_SPEED:
        viewer->speed = viewer->speed < TOP_PACE ? viewer->speed * 2 : 1;
        break;
    case VIEWER_TAKE_OVER:
        take_over(app, viewer);
        break;
    default:
        break;
    }
}

static Input from_shortcut(Input input) {
    static const struct {
        Action action;
        ViewerButton button;
    } SHORTCUTS[] = {{ACTION_END_TURN, VIEWER_PLAY},
                     {ACTION_UNDO, VIEWER_STEP_BACK},
                     {ACTION_REDO, VIEWER_STEP_ON}};
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (input.action == SHORTCUTS[i].action) {
            return choice(SHORTCUTS[i].button);
        }
    }
    return input;
}

static void handle(App *app, void *state, Input input) {
    Viewer *viewer = state;
    input = from_shortcut(input);
    if (viewer->is_scrubbing) {
        scrub(app, viewer);
        viewer->is_scrubbing = app->controls.is_pressed;
    } else if (input.action == ACTION_CHOOSE) {
        press(app, viewer, input);
    } else if (input_goes_back(input) || input.action == ACTION_MENU) {
        app_pop(app);
    } else {
        camera_steer(&viewer->stage->camera, &app->canvas, &app->controls, input);
        stage_handle(app, viewer->stage, (Input){ACTION_POINT, 0, 0});
    }
}

static bool logic(App *app, void *state) {
    Viewer *viewer = state;
    const Show *show = viewer->stage->show;
    const bool is_moving = stage_animate(app, viewer->stage, viewer->speed);
    if (viewer->is_playing && !show_is_playing(show)) {
        viewer->is_playing = viewer->position < viewer->length;
        step_on(viewer);
    }
    return is_moving || viewer->is_playing;
}

static void draw(App *app, void *state) {
    const Viewer *viewer = state;
    STAGE_SCREEN.draw(app, viewer->stage);
    viewer_draw_controls(app, viewer);
}

static void close_viewer(void *state) {
    Viewer *viewer = state;
    STAGE_SCREEN.close(viewer->stage);
    save_free(&viewer->save);
    free(viewer->marks.items);
    free(viewer);
}

const ScreenType VIEWER_SCREEN = {handle, logic, draw, close_viewer, false};

static void mark_turn(void *watcher, const Battle *battle, const EventLog *log) {
    (void)log;
    Viewer *viewer = watcher;
    viewer->length++;
    if (!battle_is_over(battle) &&
        battle->side != viewer->marks.items[viewer->marks.count - 1].side) {
        *ARRAY_APPEND(viewer->marks) = (Mark){viewer->length, battle->side};
    }
}

void viewer_open(App *app, Save *save) {
    Viewer *viewer = memory_alloc(1, sizeof *viewer);
    const Save battle = save_of_battle(save);
    viewer->save = save_clone(&battle);
    viewer->save.own_content = save->own_content;
    save->own_content = NULL;
    const Replay *replay = &viewer->save.replay;
    *ARRAY_APPEND(viewer->marks) = (Mark){0, replay->opening->side};
    viewer->desync_turn = replay_desync_turn(replay, save->battle, mark_turn, viewer);
    viewer->speed = 1;
    viewer->is_playing = true;
    viewer->stage = stage_new_watched(app, &viewer->save.match, replay->opening);
    app_push(app, &VIEWER_SCREEN, viewer);
    app_set_music(app, stage_music(viewer->stage));
    app->hotspots.focus = choice(VIEWER_PLAY);
}
