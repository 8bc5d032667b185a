/* Wars in plain words. */
#include "gravesight/war/event.h"

void war_event_describe(const War *war, const WarEvent *event, Text *text) {
    const char *faction = war->def->factions[event->faction].title;
    const char *site = event->site != NO_SITE ? war_place(war, event->site)->title : NULL;
    const char *from = war_place(war, event->from)->title;
    switch (event->kind) {
    case WAR_EVENT_TURN:
        text_append(text, "Turn %d, %s", event->amount, faction);
        break;
    case WAR_EVENT_RAISE:
        text_append(text, "%s raises %d and has %d", site, event->amount, event->army);
        break;
    case WAR_EVENT_INCOME:
        text_append(text, "%s gains %d honey and %d mana", faction, event->honey, event->mana);
        break;
    case WAR_EVENT_MARCH:
        text_append(text,
                    event->other == event->faction ? "%s sends %d to %s" : "%s sends %d against %s",
                    from, event->amount, site);
        break;
    case WAR_EVENT_JOIN:
        text_append(text, "%s has %d", site, event->army);
        break;
    case WAR_EVENT_CLASH:
        text_append(text, "Each side loses %d at %s", event->amount, site);
        break;
    case WAR_EVENT_CAPTURE:
        text_append(text, "%s takes %s with %d left", faction, site, event->army);
        break;
    case WAR_EVENT_UPGRADE:
        text_append(text, "%s rises to level %d", site, event->amount);
        break;
    case WAR_EVENT_CAST:
        text_append(text, "%s casts %s on %s", faction, event->spell->entry.title, site);
        break;
    case WAR_EVENT_STRIKE:
        text_append(text, "%s loses %d and has %d left", site, event->amount, event->army);
        break;
    case WAR_EVENT_OUT:
        text_append(text, "%s is out of the war", war->def->factions[event->other].title);
        break;
    case WAR_EVENT_RALLY:
        text_append(text, "%s will send its troops to %s", from,
                    site != NULL ? site : "no other site");
        break;
    case WAR_EVENT_SUPPLY:
        text_append(text, "%s %s supplying its front", faction,
                    event->amount != 0 ? "starts" : "stops");
        break;
    case WAR_EVENT_TRAVEL:
        text_append(text, "The cabal travels to %s", site);
        break;
    case WAR_EVENT_WHY:
        text_append(text, "Because %s", event->text);
        break;
    }
}

void war_spell_describe(const WarSpellDef *spell, Text *text) {
    text_append(text, "Slays ");
    if (spell->slays > 0 || spell->share == 0) {
        text_append(text, "%d%s", spell->slays, spell->share > 0 ? " and " : "");
    }
    if (spell->share > 0) {
        text_append(text, "%d%%", spell->share);
    }
    text_append(text, " at %s%s.", spell->spreads ? "every site of one owner" : "one site",
                spell->seizes ? ", and takes it over" : "");
}

void war_yield_describe(const SiteKindDef *kind, int level, Text *text) {
    static const char *const GOODS[GOOD_COUNT] = {"troop", "honey", "mana"};
    int listed = 0;
    for (int good = 0; good < GOOD_COUNT; good++) {
        if (kind->yields[good] > 0) {
            text_append(text, "%s%d %s", listed++ > 0 ? ", " : "", kind->yields[good] * level,
                        GOODS[good]);
            text_append(text, "%s",
                        good == GOOD_TROOPS ? text_plural(kind->yields[good] * level) : "");
        }
    }
    text_append(text, "%s", listed > 0 ? "" : "nothing");
}
