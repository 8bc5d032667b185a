#include "game/campaign/spoils.h"

#include "game/campaign/tale.h"
#include "game/menus/menus.h"
#include "game/stage/views.h"
#include "gravesight/base/numbers.h"

enum { CARDS_ACROSS = 3, MOST_CARDS = 15 };
#define TALE_WIDTH 760.0F

static void draw_card(App *app, const UpgradeDef *upgrade, int place, Box box) {
    Canvas *canvas = &app->canvas;
    const Entry *mage = &upgrade->unit->entry;
    const bool is_hot =
        hotspots_add(&app->hotspots, &app->controls, (Hotspot){box, choice(place), HOTSPOT_CHOICE});
    const float face = fminf(box.h - 16, 104);
    widget_panel(canvas, box, is_hot ? GOLD : 0);
    art_draw(canvas, view_unit_art(canvas, upgrade->unit),
             (Box){box.x + 6, box.y + (box.h - face) / 2, face, face});
    const Vec disc = {box.x + face - 8, box.y + (box.h + face) / 2 - 18};
    if (art_exists(canvas, upgrade->entry.art)) {
        shape_ellipse(
            canvas, box_around(disc, 42, 42),
            (Paint){.fill = INK, .edge = colour_or(mage->colour, LILAC), .edge_width = 1.5F});
        art_draw(canvas, upgrade->entry.art, box_around(disc, 34, 34));
    }
    const bool is_roomy = box.h > 120;
    const float pad = is_roomy ? 16 : 8;
    Column column = {canvas, {box.x + face + 24, box.y + pad, box.w - face - 36, box.h - pad - 4}};
    column_text(&column, FACE_BOLD, 14, colour_or(mage->colour, LILAC),
                is_roomy ? mage->title : "");
    column_text(&column, FACE_TITLE, is_roomy ? 22 : 17, PAPER, upgrade->entry.title);
    column_text(&column, FACE_PLAIN, is_roomy ? 16 : 14, MIST, upgrade->entry.about);
}

static void draw_stars(Canvas *canvas, const Campaign *campaign, Vec at) {
    const int price = campaign->def->stars_per_upgrade;
    const int short_by = price * (campaign->boons + 1) - campaign->stars;
    const Type type = {FACE_PLAIN, 16, MIST, .align = ALIGN_RIGHT};
    Text text = {0};
    text_append(&text, "%d star%s", campaign->stars, text_plural(campaign->stars));
    if (price > 0 && short_by > 0) {
        text_append(&text, ". %d more will win back an upgrade that you passed over.", short_by);
    }
    const float width = type_line(canvas, at, type, text_string(&text));
    art_draw(canvas, "marks/star", box_around((Vec){at.x - width - 18, at.y}, 24, 24));
    text_free(&text);
}

void spoils_draw_reward(App *app, const Campaign *campaign) {
    Canvas *canvas = &app->canvas;
    const BattleDef won = campaign_battle(campaign);
    const UpgradeDef *offers[MAX_UPGRADES];
    const int count = min_int(campaign_offers(campaign, offers), MOST_CARDS);
    const bool is_boon = campaign->phase == PHASE_BOON;
    const Box page = menu_page(app, is_boon ? "Your stars are bright" : won.entry.title, "Title");
    Column column = {canvas, {page.x, page.y + 4, fminf(TALE_WIDTH, page.w), page.h - 220}};
    if (!is_boon) {
        tale_draw(&column, app->content, &won.barrow.after);
        column_gap(&column, 18);
    }
    if (count == 0) {
        widget_choice(app, (Box){page.x, column.box.y, 320, 54},
                      (Button){"Continue", choice(0), .is_primary = true});
        return;
    }
    type_line(canvas, (Vec){page.x, column.box.y + 14}, (Type){FACE_TITLE, 22, .colour = GOLD},
              is_boon ? "Take one that you passed over" : "Choose an upgrade");
    draw_stars(canvas, campaign, (Vec){page.x + page.w, column.box.y + 14});
    const float top = column.box.y + 42;
    const int rows = (count + CARDS_ACROSS - 1) / CARDS_ACROSS;
    const Vec pitch = {(page.w + 12) / CARDS_ACROSS,
                       fminf((page.y + page.h + 10 - top) / (float)rows, 180)};
    for (int i = 0; i < count; i++) {
        const int row = i / CARDS_ACROSS;
        draw_card(app, offers[i], i,
                  (Box){page.x + pitch.x * (float)(i % CARDS_ACROSS), top + pitch.y * (float)row,
                        pitch.x - 12, pitch.y - 10});
    }
}

void spoils_draw_ending(App *app, const Campaign *campaign) {
    Canvas *canvas = &app->canvas;
    const float width = 600;
    const float height =
        fminf(tale_height(canvas, app->content, &campaign->def->ending, width - 64),
              canvas->height - 240);
    const Box panel = {64, (canvas->height - height - 210) / 2, width, height + 210};
    title_draw_valley(app);
    widget_panel(canvas, panel, 0);
    type_line(canvas, (Vec){panel.x + 32, panel.y + 46}, (Type){FACE_TITLE, 34, .colour = GOLD},
              "The End");
    tale_draw(&(Column){canvas, {panel.x + 32, panel.y + 84, width - 64, height}}, app->content,
              &campaign->def->ending);
    art_draw(canvas, "marks/star", (Box){panel.x + 32, panel.y + 92 + height, 24, 24});
    type_format(canvas, (Vec){panel.x + 62, panel.y + 104 + height},
                (Type){FACE_BOLD, 16, .colour = PAPER}, "%d star%s. Thank you for playing.",
                campaign->stars, text_plural(campaign->stars));
    widget_answers(app, panel, &(Button){"Back to the title", choice(0), .is_primary = true}, 1);
}
