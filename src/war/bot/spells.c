#include "war/bot/council.h"

static int shrine_levels(const Council *council) {
    int levels = 0;
    for (int i = 0; i < council->own_count; i++) {
        const SiteId id = council->own[i];
        levels += war_yield(council->war, id, GOOD_MANA) > 0 ? council->war->sites[id].level : 0;
    }
    return levels;
}

static const WarSpellDef *wanted_spell(const WarBotDef *bot, int levels) {
    const SpellRule *best = NULL;
    for (const SpellRule *rule = bot->spells; rule < bot->spells + bot->spell_count; rule++) {
        if (rule->shrine_levels <= levels &&
            (best == NULL || rule->shrine_levels > best->shrine_levels)) {
            best = rule;
        }
    }
    return best != NULL ? best->spell : NULL;
}

typedef struct {
    SiteId site;
    int64_t gain; /* the troops that the victim loses, slain or seized */
} Aim;

/* Among equal gains, the largest army. NO_SITE if the spell would do nothing anywhere. */
static Aim best_aim(const War *war, const WarSpellDef *spell) {
    int64_t tolls[MAX_FACTIONS + 1] = {0};
    for (SiteId id = 0; id < war->site_count && spell->spreads; id++) {
        tolls[war->sites[id].owner] +=
            war_is_target(war, id) ? war_spell_toll(spell, war->sites[id].army) : 0;
    }
    Aim best = {NO_SITE, spell->seizes ? -1 : 0};
    for (SiteId id = 0; id < war->site_count; id++) {
        const Site *site = &war->sites[id];
        if (site->owner == WILD || !war_is_target(war, id)) {
            continue;
        }
        const int toll = war_spell_toll(spell, site->army);
        const int64_t gain =
            (spell->spreads ? tolls[site->owner] : toll) + (spell->seizes ? site->army - toll : 0);
        if (gain > best.gain || (gain == best.gain && best.site != NO_SITE &&
                                 site->army > war->sites[best.site].army)) {
            best = (Aim){id, gain};
        }
    }
    return best;
}

void council_cast(Council *council) {
    War *war = council->war;
    const Faction *faction = &war->factions[war->acting];
    const int levels = shrine_levels(council);
    const WarSpellDef *spell = wanted_spell(council->bot, levels);
    if (spell == NULL) {
        return;
    }
    if (faction->mana < spell->mana && levels > 0) {
        council_explain(council, NO_SITE,
                        "its shrine levels add up to %d, it saves for %s, and has %d of %d mana",
                        levels, spell->entry.title, faction->mana, spell->mana);
    }
    for (int i = 0; i < council->bot->casts && faction->mana >= spell->mana && !war->is_over; i++) {
        const Aim aim = best_aim(war, spell);
        if (aim.site == NO_SITE) {
            council_explain(council, NO_SITE, "%s would slay nobody, it keeps its mana",
                            spell->entry.title);
            return;
        }
        council_explain(council, aim.site, "%s gains most at %s, where it costs %s %lld troop%s",
                        spell->entry.title, council_title(council, aim.site),
                        war_owner(war, aim.site)->title, (long long)aim.gain,
                        aim.gain == 1 ? "" : "s");
        war_apply(war, war_cast(spell, aim.site), council->log);
    }
}
