#include "game/war/cabal_view.h"

enum { MAGES_SHOWN = 3 };

static const Barrow *barrow_at(const Room *room, SiteId site) {
    return campaign_barrow_at(&room->saga->campaign, site);
}

static const char *refusal_at(const Room *room, SiteId site) {
    return campaign_check(&room->saga->campaign, (CampaignCommand){CAMPAIGN_FIGHT, .site = site});
}

static void draw_way(App *app, const Room *room, SiteId goal) {
    War *walker = war_clone(room->war);
    while (walker->cabal != goal) {
        const SiteId step = war_cabal_step(walker, goal);
        if (step == NO_SITE) {
            break;
        }
        const Vec from = chart_spot(room, walker->cabal);
        const Vec to = chart_spot(room, step);
        shape_dotted_arc(&app->canvas, vec_mix(from, to, 0.22F), vec_mix(from, to, 0.74F), 0,
                         chart_label_height(&room->camera) * 0.14F, fmodf(2 * app->ambient, 1),
                         GOLD);
        walker->cabal = step;
    }
    free(walker);
}

static Vec token_spot(const Room *room) {
    const Pageant *pageant = room->pageant;
    for (int i = 0; i < pageant->acts.count; i++) {
        const Act *act = &pageant->acts.items[i];
        if (act->has_begun && act->event.kind == WAR_EVENT_TRAVEL) {
            return vec_mix(
                chart_spot(room, act->event.from), chart_spot(room, act->event.site),
                ease(clamp_float((pageant->now - act->start) / (act->end - act->start), 0, 1)));
        }
    }
    return chart_spot(room, pageant->shown->cabal);
}

static void draw_token(App *app, const Room *room, const BattleDef *battle) {
    static const Vec PLACES[MAGES_SHOWN] = {{-0.42F, -0.22F}, {-0.8F, -0.5F}, {-0.8F, -0.04F}};
    static const int BACK_TO_FRONT[MAGES_SHOWN] = {1, 0, 2};
    const float unit = room->camera.zoom;
    const Vec spot = token_spot(room);

    shape_glow(&app->canvas, vec_add(spot, (Vec){-0.65F * unit, -0.2F * unit}), unit,
               colour_faded(GOLD, room->war->cabal_is_weary ? 0.15F : 0.45F));
    for (int i = 0; i < MAGES_SHOWN; i++) {
        const int place = BACK_TO_FRONT[i];
        const UnitDef *mage = battle_def_mage(battle, place);
        if (mage != NULL) {
            art_draw(&app->canvas, mage->entry.art,
                     box_around(vec_add(spot, vec_scale(PLACES[place], unit)), 0.8F * unit,
                                0.8F * unit));
        }
    }
}

void chart_cabal(App *app, const Room *room) {
    const float height = chart_label_height(&room->camera) * 0.9F;
    const Campaign *campaign = &room->saga->campaign;
    if (room_takes_orders(room) && room_barrow_in_hand(room) != NULL) {
        draw_way(app, room, room->purpose.cursor);
    }
    const Chapter *chapter = &campaign->def->chapters[campaign->chapter];
    for (int i = 0; i < chapter->barrow_count; i++) {
        const Barrow *barrow = barrow_at(room, chapter->barrows[i].site);
        if (barrow == NULL) {
            continue;
        }
        const bool is_open = refusal_at(room, barrow->site) == NULL;
        const Vec spot = chart_spot(room, barrow->site);
        Text label = {0};
        text_append(&label, "%s", battle_def_is_siege(barrow->battle) ? "Siege" : "Battle");
        if (campaign_growth(campaign, barrow) > 0) {
            text_append(&label, " +%d", campaign_growth(campaign, barrow));
        }
        widget_pill(&app->canvas, (Vec){spot.x, spot.y - 1.12F * room->camera.zoom}, height,
                    is_open ? GOLD : LILAC, NULL, text_string(&label));
        text_free(&label);
    }
    draw_token(app, room, chapter->barrows[0].battle);
}

void chart_tell_barrow(const Room *room, const Barrow *barrow, Text *text) {
    const War *war = room->war;
    const SiteId step = war_cabal_step(war, barrow->site);
    const char *refusal = refusal_at(room, barrow->site);
    if (refusal == NULL) {
        text_append(text, "The cabal is beside it. Choose it to fight.");
    } else if (step == NO_SITE) {
        text_append(text, "Another barrow stands in the way.");
    } else if (step == barrow->site) {
        text_append(text, "Not yet: %s.", refusal);
    } else if (war->cabal_is_weary) {
        text_append(text, "The cabal has travelled this turn. End the turn to go on.");
    } else {
        text_append(text, "Choose it, and the cabal travels toward it, to %s.",
                    war_place(war, step)->title);
    }
}

void chart_tell_quest(const Room *room, Text *text) {
    const Campaign *campaign = &room->saga->campaign;
    const Chapter *chapter = &campaign->def->chapters[campaign->chapter];
    int standing = 0;
    for (int i = 0; i < chapter->barrow_count - 1; i++) {
        standing += barrow_at(room, chapter->barrows[i].site) != NULL;
    }
    if (standing > 0) {
        text_append(text, "Close %d barrow%s", standing, text_plural(standing));
    } else {
        text_append(text, "Break %s",
                    war_place(room->war, chapter->barrows[chapter->barrow_count - 1].site)->title);
    }
}
