#include "game/menus/pause.h"
#include "game/stage/viewer.h"
#include "game/stage/views.h"
#include "gravesight/battle/goals.h"

enum { ONWARD, AGAIN, LEAVE, FINISH, WATCH };
enum { MOST_ROWS = 4 };
#define ROW_HEIGHT 42.0F

static const Button WATCHING = {"Watch the replay", .input = {ACTION_CHOOSE, WATCH, 0}};

/* The side that the results are told for: the one person's, or else the Player's. */
static Side own_side(const Stage *stage) {
    const Bot *bots = stage->match.bots;
    return bots[SIDE_ENEMY].kind == BOT_PERSON && bots[SIDE_PLAYER].kind != BOT_PERSON
               ? SIDE_ENEMY
               : SIDE_PLAYER;
}

static bool has_won(const Stage *stage) {
    return battle_was_won_by(stage->battle, own_side(stage));
}

const char *view_verdict(const Stage *stage) {
    const Bot *bots = stage->match.bots;
    if (stage->battle->outcome == OUTCOME_DRAW) {
        return "A draw";
    }
    if ((bots[SIDE_PLAYER].kind == BOT_PERSON) == (bots[SIDE_ENEMY].kind == BOT_PERSON)) {
        return has_won(stage) ? "The mages win" : "Their foes win";
    }
    return has_won(stage) ? "Victory" : "Defeat";
}

/* The next designed battle after a win, or another generated one. False if there is none. */
static bool next_match(const Stage *stage, Match *next) {
    *next = stage->match;
    if (next->def.recipe.style != NULL) {
        next->seed++;
        return true;
    }
    const BattleDef *def =
        match_next_designed(next->content, &next->def, 1, battle_def_is_siege(&next->def));
    if (def != NULL) {
        next->def = *def;
    }
    return def != NULL && has_won(stage);
}

static void handle(App *app, void *state, Input input) {
    const Stage *stage = state;
    Match next;
    if (input.action != ACTION_CHOOSE) {
        return;
    }
    if (input.value == WATCH) {
        viewer_open(app, &app->archive.present);
    } else if (input.value == FINISH) {
        stage_finish(app, stage);
    } else if (input.value == LEAVE) {
        pause_leave_play(app);
    } else {
        stage_replace(app, input.value == ONWARD && next_match(stage, &next) ? next : stage->match);
    }
}

static void draw_summary(Canvas *canvas, const Stage *stage, Vec at, Text *text) {
    const Battle *battle = stage->battle;
    int banished = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        banished += battle_side_of(battle, id) != own_side(stage) &&
                    battle_unit(battle, id)->status >= UNIT_FALLEN;
    }
    const bool ran_out = battle->outcome == OUTCOME_DRAW && battle->turn == battle->turn_limit;
    type_format(canvas, at, (Type){FACE_PLAIN, 16, MIST, .align = ALIGN_CENTRE},
                "%s%d turn%s   ·   %d foe%s banished   ·   %d pushed into harm",
                ran_out ? "Time ran out after " : "", battle->turn, text_plural(battle->turn),
                banished, text_plural(banished), battle->tallies[own_side(stage)].collisions);
    const bool mages_won = battle->outcome == OUTCOME_PLAYER_WON;
    for (int i = 0; i <= battle->bonus_count; i++) {
        const Goal *goal = i == 0 ? &battle->goal : &battle->bonuses[i - 1];
        const bool is_earned =
            mages_won && (i == 0 || battle_bonus_state(battle, goal) == BONUS_MET);
        const Vec star = {at.x + 190 * ((float)i - (float)battle->bonus_count / 2), at.y + 48};
        art_draw(canvas, is_earned ? "marks/star" : "marks/star-empty", box_around(star, 48, 48));
        text_clear(text);
        goal_describe(battle, goal, text);
        type_paragraph(canvas, (Vec){star.x, star.y + 28},
                       (Type){FACE_PLAIN, 14, is_earned ? PAPER : DUSK, ALIGN_CENTRE, 176},
                       text_string(text));
    }
}

static void draw_row(Canvas *canvas, const Battle *battle, UnitId id, Box row) {
    const Unit *unit = battle_unit(battle, id);
    const UnitDef *def = battle_unit_def(battle, id);
    const bool stands = battle_is_alive(battle, id);
    const int figures[] = {unit->damage_dealt, unit->damage_taken, unit->kills, unit->health};
    const float middle = row.y + row.h / 2;
    widget_rule(canvas, row.x, row.y, row.w);
    art_draw_posed(canvas, view_unit_art(canvas, def), (Box){row.x, row.y + 2, 38, 38},
                   (Pose){.fade = stands ? 0 : 0.6F});
    type_line(canvas, (Vec){row.x + 46, middle},
              (Type){FACE_TITLE, 18, stands ? PAPER : DUSK, ALIGN_LEFT, 210}, def->entry.title);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        type_format(canvas, (Vec){row.x + 306 + 98 * (float)i, middle},
                    (Type){FACE_BOLD, 16, PAPER, .align = ALIGN_CENTRE}, "%d", figures[i]);
    }
}

static void offer_answers(App *app, const Stage *stage, Box panel) {
    Match next;
    const bool goes_on = next_match(stage, &next);
    const Button buttons[] = {{next.def.recipe.style != NULL ? "New map" : "Next battle",
                               choice(ONWARD), .is_primary = true},
                              {"Play again", choice(AGAIN), .is_primary = !goes_on},
                              WATCHING,
                              {"Leave", .input = choice(LEAVE)}};
    const int first = goes_on ? 0 : 1;
    widget_answers(app, panel, buttons + first, COUNT_OF(buttons) - first);
}

static void offer_campaign_answers(App *app, const Stage *stage, Box panel) {
    const Button won[] = {{"Continue", choice(FINISH), .is_primary = true},
                          {"Play again", .input = choice(AGAIN)},
                          WATCHING};
    const Button lost[] = {{"Try again", choice(AGAIN), .is_primary = true},
                           stage_can_finish(stage) ? (Button){"Withdraw", .input = choice(FINISH)}
                                                   : (Button){"Leave", .input = choice(LEAVE)},
                           WATCHING};
    widget_answers(app, panel, has_won(stage) ? won : lost, COUNT_OF(won));
}

static void draw(App *app, void *state) {
    static const char *const COLUMNS[] = {"Damage dealt", "Damage taken", "Felled", "Health left"};
    const Stage *stage = state;
    const Battle *battle = stage->battle;
    Canvas *canvas = &app->canvas;
    UnitId ids[MOST_ROWS];
    int rows = 0;
    for (UnitId id = 1; id <= battle->unit_count && rows < MOST_ROWS; id++) {
        if (battle_side_of(battle, id) == own_side(stage) && !battle_unit(battle, id)->summoned &&
            battle_sigil(battle, id) == NULL) {
            ids[rows++] = id;
        }
    }
    const Box panel = widget_dialog(canvas, 720, 340 + ROW_HEIGHT * (float)rows,
                                    view_verdict(stage), has_won(stage) ? GOLD : LILAC);
    Text text = {0};
    draw_summary(canvas, stage, (Vec){box_centre(panel).x, panel.y + 86}, &text);
    text_free(&text);
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        type_line(canvas, (Vec){panel.x + 342 + 98 * (float)i, panel.y + 224},
                  (Type){FACE_PLAIN, 13, DUSK, .align = ALIGN_CENTRE}, COLUMNS[i]);
    }
    for (int i = 0; i < rows; i++) {
        draw_row(
            canvas, battle, ids[i],
            (Box){panel.x + 36, panel.y + 240 + ROW_HEIGHT * (float)i, panel.w - 72, ROW_HEIGHT});
    }

    (stage->saga != NULL ? offer_campaign_answers : offer_answers)(app, stage, panel);
}

void stage_open_results(App *app, Stage *stage) {
    static const ScreenType RESULTS = {handle, NULL, draw, NULL, true};
    audio_play(&app->audio, has_won(stage) ? "victory" : "defeat");
    app_push(app, &RESULTS, stage);
}
