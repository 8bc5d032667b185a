/* Sigils on the board, and each sanctum's hearts and wards. */
#include "game/stage/siege_views.h"

#include "gravesight/base/numbers.h"

enum { MOST_ICONS = 6 };

/* Lit, unlit or broken. The string may live in `name`. */
static const char *view_sigil_art(Canvas *canvas, const Battle *battle, UnitId id, bool is_broken,
                                  Text *name) {
    const char *art = art_or(canvas, battle_unit_def(battle, id)->entry.art, "sigils/unknown");
    const char *idle = siege_works(battle, id) ? "" : "-off";
    return art_or(canvas, text_set(name, "%s%s", art, is_broken ? "-broken" : idle), art);
}

/* In its own turn a side has no wards yet, so it is shown those that it is going to get. */
static int wards_shown(const Stage *stage, Side side) {
    const Battle *battle = stage_is_still(stage) ? stage->outlook->outcome.battle : stage->battle;
    return side == stage->show->side ? siege_wards_due(battle, side) : stage->show->wards[side];
}

void view_sigil(App *app, const Stage *stage, UnitId id) {
    Canvas *canvas = &app->canvas;
    const Battle *battle = stage->battle;
    const Puppet *puppet = show_puppet(stage->show, id);
    const float tile = stage->camera.zoom;
    const Vec spot = camera_to_screen(&stage->camera, puppet->at);
    const Colour colour = colour_or(battle_unit_def(battle, id)->entry.colour, LILAC);
    if (puppet->health > 0 && siege_works(battle, id)) {
        shape_glow(canvas, spot, 0.95F * tile,
                   colour_faded(colour, 0.4F + 0.1F * sinf(3 * app->ambient)));
    }
    Text name = {0};
    art_draw_posed(canvas, view_sigil_art(canvas, battle, id, puppet->health == 0, &name),
                   box_around((Vec){spot.x, spot.y - 0.06F * tile}, tile, tile),
                   (Pose){.flash = puppet->flash, .mirrored = puppet->is_mirrored});
    text_free(&name);
    if (puppet->health > 0 && wards_shown(stage, battle_side_of(battle, id)) > 0) {
        art_draw_posed(canvas, "marks/ward-dome", box_around(spot, 1.12F * tile, 1.12F * tile),
                       (Pose){.fade = 0.3F});
    }
}

void view_sigil_labels(App *app, const Stage *stage, UnitId id) {
    Canvas *canvas = &app->canvas;
    const Battle *battle = stage->battle;
    const Unit *sigil = battle_unit(battle, id);
    const float tile = stage->camera.zoom;
    const Vec spot = view_spot(stage, sigil->cell);
    for (int i = 0; i < max_int(sigil->mana, sigil->next_mana); i++) {
        const Vec at = {spot.x - 0.42F * tile, spot.y + tile * (0.22F - 0.16F * (float)i)};
        const bool is_spent = sigil->side == battle->side && i >= sigil->mana - sigil->spent_mana;
        art_draw(canvas, i < sigil->mana && !is_spent ? "marks/mana" : "marks/mana-empty",
                 box_around(at, 0.23F * tile, 0.23F * tile));
    }
    if (tile >= 40) {
        type_outlined(canvas, (Vec){spot.x, spot.y + 0.6F * tile},
                      (Type){FACE_BOLD, 11, siege_works(battle, id) ? PAPER : MIST, ALIGN_CENTRE,
                             1.5F * tile},
                      battle_unit_def(battle, id)->entry.title);
    }
}

void view_tethers(App *app, const Stage *stage) {
    enum { BEADS = 4 };
    const Battle *battle = stage->battle;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const UnitId sigil = battle_unit(battle, id)->mans;
        if (sigil == NO_UNIT) {
            continue;
        }
        const Vec from = camera_to_screen(&stage->camera, show_puppet(stage->show, id)->at);
        const Vec to = view_spot(stage, battle_unit(battle, sigil)->cell);
        const Colour colour = colour_or(battle_unit_def(battle, sigil)->entry.colour, LILAC);
        for (int i = 0; i < BEADS && vec_length(vec_sub(to, from)) < 1.01F * stage->camera.zoom;
             i++) {
            const float along = ((float)i + fmodf(app->ambient, 1)) / BEADS;
            shape_dot(&app->canvas, vec_mix(from, to, 0.22F + 0.56F * along),
                      0.05F * stage->camera.zoom, colour);
        }
    }
}

/* A row of icons, or one icon and a number if there would be too many. Returns its width. */
static float draw_count(Canvas *canvas, Vec at, const char *full, const char *empty, int count,
                        int most) {
    if (most > MOST_ICONS) {
        art_draw(canvas, full, (Box){at.x, at.y - 11, 22, 22});
        return 30 + type_format(canvas, (Vec){at.x + 25, at.y},
                                (Type){FACE_BOLD, 15, .colour = PAPER}, "%d", count);
    }
    for (int i = 0; i < most; i++) {
        art_draw(canvas, i < count ? full : empty, (Box){at.x + 23 * (float)i, at.y - 11, 22, 22});
    }
    return 23 * (float)most;
}

static void draw_plaque(App *app, const Stage *stage, Side side, Box box) {
    Canvas *canvas = &app->canvas;
    const Type label = {FACE_PLAIN, 14, .colour = MIST};
    const int wards = wards_shown(stage, side);
    Vec at = {box.x + 14, box.y + box.h / 2};
    shape_box(canvas, box,
              (Paint){.fill = colour_faded(INK, 0.88F),
                      .edge = side == SIDE_PLAYER ? SKY : LILAC,
                      .edge_width = 1.5F,
                      .radius = box.h / 2});
    at.x += type_line(canvas, at, label, "Hearts") + 6;
    at.x += draw_count(canvas, at, "marks/heart", "marks/heart-lost", stage->show->hearts[side],
                       stage->battle->sanctums[side].most_hearts) +
            12;
    const char *none = siege_wards_have_failed(stage->battle, side) ? "Wards failed" : "No wards";
    at.x += type_line(canvas, at, label, wards > 0 ? "Wards" : none) + 6;
    draw_count(canvas, at, "marks/ward", "", wards, wards > 2 ? MOST_ICONS + 1 : wards);
}

void view_plaques(App *app, const Stage *stage) {
    const Battle *battle = stage->battle;
    const Box board = camera_covered(&stage->camera);
    const float width = 286;
    const UnitId first = battle->sanctums[SIDE_PLAYER].first_sigil;
    const bool player_is_left =
        first == NO_UNIT ||
        2 * grid_point(battle->grid, battle_unit(battle, first)->cell).x < battle->grid.width;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const bool is_left = (side == SIDE_PLAYER) == player_is_left;
        if (battle->sanctums[side].most_hearts > 0) {
            draw_plaque(app, stage, (Side)side,
                        (Box){is_left ? board.x + 8 : board.x + board.w - width - 8, board.y + 6,
                              width, 32});
        }
    }
}
