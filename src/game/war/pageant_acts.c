/* How each event of a war looks and sounds. */
#include "game/war/heraldry.h"
#include "game/war/pageant.h"

typedef void Performer(Pageant *pageant, const WarEvent *event, Audio *audio);

static Vec above(const Pageant *pageant, const WarEvent *event, float height) {
    return vec_sub(pageant->atlas->spots[event->site], (Vec){0, height});
}

static void announce(Pageant *pageant, FactionId about, float seconds) {
    pageant->banner_colour = heraldry_colour(pageant->shown->def, about);
    pageant->banner_seconds = seconds;
}

static void perform_turn(Pageant *pageant, const WarEvent *event, Audio *audio) {
    pageant->shown->turn = event->amount;
    pageant->shown->acting = event->faction;
    if (event->faction == pageant->viewer) {
        audio_play(audio, "turn-player");
    }
    /* News of a faction's fall stays up for longer, and is not to be talked over. */
    if (event->faction == pageant->viewer && pageant->banner_seconds <= BANNER_SECONDS) {
        text_set(&pageant->banner, "Turn %d", event->amount);
        announce(pageant, event->faction, BANNER_SECONDS);
    }
}

static void perform_growth(Pageant *pageant, const WarEvent *event, Audio *audio) {
    (void)audio;
    pageant->shown->sites[event->site].army = event->army;
    if (event->faction == pageant->viewer && event->kind == WAR_EVENT_RAISE) {
        particles_word(&pageant->particles, above(pageant, event, 0.7F), MINT, "+%d",
                       event->amount);
    }
}

static void perform_income(Pageant *pageant, const WarEvent *event, Audio *audio) {
    (void)audio;
    pageant->shown->factions[event->faction].honey += event->honey;
    pageant->shown->factions[event->faction].mana += event->mana;
}

static void watch_if_aimed_at_viewer(Pageant *pageant, const WarEvent *event) {
    if (event->other == pageant->viewer && event->faction != pageant->viewer) {
        pageant->attention = event->site;
    }
}

static void perform_march(Pageant *pageant, const WarEvent *event, Audio *audio) {
    pageant->shown->sites[event->from].army -= event->amount;
    watch_if_aimed_at_viewer(pageant, event);
    audio_play(audio, "march");
}

static void perform_losses(Pageant *pageant, const WarEvent *event, Audio *audio) {
    const bool is_spell = event->kind == WAR_EVENT_STRIKE;
    const Colour colour = is_spell ? colour_or(event->spell->entry.colour, LILAC) : FLAME;
    pageant->shown->sites[event->site].army = event->army;
    particles_flash(&pageant->particles, above(pageant, event, 0.3F), colour,
                    is_spell ? 1.6F : 0.9F);
    particles_burst(&pageant->particles, above(pageant, event, 0.2F), colour, is_spell ? 30 : 14, 4,
                    -3);
    if (event->amount > 0) {
        particles_word(&pageant->particles, above(pageant, event, 0.7F), BLOOD, "−%d",
                       event->amount);
    }
    audio_play(audio, is_spell ? "hit" : "clash");
}

static void perform_capture(Pageant *pageant, const WarEvent *event, Audio *audio) {
    War *shown = pageant->shown;
    const Colour colour = heraldry_colour(shown->def, event->faction);
    shown->sites[event->site].owner = (uint8_t)event->faction;
    shown->sites[event->site].army = event->army;
    shown->factions[event->faction].site_count++;
    shown->factions[event->other].site_count--;
    particles_flash(&pageant->particles, above(pageant, event, 0), colour, 1.6F);
    particles_burst(&pageant->particles, above(pageant, event, 0), colour, 22, 3, 5);
    if (event->faction == pageant->viewer || event->other == pageant->viewer) {
        audio_play(audio, event->faction == pageant->viewer ? "capture" : "fall");
    }
}

static void perform_upgrade(Pageant *pageant, const WarEvent *event, Audio *audio) {
    pageant->shown->sites[event->site].level = (uint8_t)event->amount;
    pageant->shown->factions[event->faction].honey -= event->honey;
    particles_burst(&pageant->particles, above(pageant, event, 0.2F), GOLD, 16, 2, 6);
    particles_word(&pageant->particles, above(pageant, event, 0.7F), GOLD, "Level %d",
                   event->amount);
    if (event->faction == pageant->viewer) {
        audio_play(audio, "upgrade");
    }
}

static void perform_cast(Pageant *pageant, const WarEvent *event, Audio *audio) {
    pageant->shown->factions[event->faction].mana -= event->mana;
    watch_if_aimed_at_viewer(pageant, event);
    audio_play_or(audio, event->spell->entry.sound, "cast");
}

static void perform_out(Pageant *pageant, const WarEvent *event, Audio *audio) {
    text_clear(&pageant->banner);
    war_event_describe(pageant->shown, event, &pageant->banner);
    announce(pageant, event->other, 3 * BANNER_SECONDS);
    audio_play(audio, "banish");
}

static void perform_order(Pageant *pageant, const WarEvent *event, Audio *audio) {
    (void)pageant;
    (void)event;
    audio_play(audio, "select");
}

static void perform_travel(Pageant *pageant, const WarEvent *event, Audio *audio) {
    pageant->shown->cabal = event->site;
    pageant->attention = event->site;
    audio_play(audio, "step");
}

void pageant_perform(Pageant *pageant, const WarEvent *event, Audio *audio) {
    static Performer *const PERFORMERS[] = {
        [WAR_EVENT_TURN] = perform_turn,
        [WAR_EVENT_RAISE] = perform_growth,
        [WAR_EVENT_INCOME] = perform_income,
        [WAR_EVENT_MARCH] = perform_march,
        [WAR_EVENT_JOIN] = perform_growth,
        [WAR_EVENT_CLASH] = perform_losses,
        [WAR_EVENT_CAPTURE] = perform_capture,
        [WAR_EVENT_UPGRADE] = perform_upgrade,
        [WAR_EVENT_CAST] = perform_cast,
        [WAR_EVENT_STRIKE] = perform_losses,
        [WAR_EVENT_OUT] = perform_out,
        [WAR_EVENT_RALLY] = perform_order,
        [WAR_EVENT_SUPPLY] = perform_order,
        [WAR_EVENT_TRAVEL] = perform_travel,
        [WAR_EVENT_WHY] = NULL,
    };
    if (PERFORMERS[event->kind] != NULL) {
        PERFORMERS[event->kind](pageant, event, audio);
    }
}
