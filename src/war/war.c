#include "gravesight/war/war.h"

#include <string.h>

#include "gravesight/base/hash.h"
#include "gravesight/base/numbers.h"
#include "war/effects.h"

static size_t size_for(int site_count) {
    return sizeof(War) + sizeof(Site) * (size_t)site_count;
}

War *war_new(const Content *content, const WarDef *def, uint64_t seed) {
    War *war = memory_alloc(1, size_for(def->site_count));
    war->content = content;
    war->def = def;
    war->seed = seed;
    war->turn = 1;
    war->site_count = def->site_count;
    war->cabal = NO_SITE;
    for (SiteId id = 0; id < def->site_count; id++) {
        const SiteDef *site = &def->sites[id];
        war->sites[id] = (Site){.army = site->army,
                                .rally = NO_SITE,
                                .kind = (uint16_t)site->kind->entry.id,
                                .owner = (uint8_t)site->owner,
                                .level = (uint8_t)site->level};
        war->factions[site->owner].site_count++;
    }
    war->acting = 1;
    for (FactionId id = def->faction_count; id > WILD; id--) {
        war->factions[id].honey = def->factions[id].honey;
        war->factions[id].mana = def->factions[id].mana;
        if (war->factions[id].site_count > 0) {
            war->standing++;
            war->acting = id;
        }
    }
    war_judge(war);
    return war;
}

War *war_new_chapter(const Content *content, const Chapter *chapter, uint64_t seed) {
    War *war = war_new(content, chapter->war, seed);
    war->cabal = chapter->home;
    war->sites[chapter->home].seal = SEAL_HOME;
    for (int i = 0; i < chapter->barrow_count; i++) {
        war->sites[chapter->barrows[i].site].seal = SEAL_BARROW;
    }
    war_judge(war);
    return war;
}

War *war_clone(const War *war) {
    War *clone = memory_alloc(1, size_for(war->site_count));
    war_copy(clone, war);
    return clone;
}

void war_copy(War *to, const War *from) {
    memcpy(to, from, size_for(from->site_count));
}

uint64_t war_hash(const War *war) {
    const size_t start = offsetof(War, seed);
    return hash_bytes(0, (const char *)war + start, size_for(war->site_count) - start);
}

bool war_has_road(const War *war, SiteId from, SiteId to) {
    /* From the end with fewer roads, so that marches around a hub stay cheap. */
    const bool swaps = war_place(war, to)->neighbour_count < war_place(war, from)->neighbour_count;
    const SiteDef *place = war_place(war, swaps ? to : from);
    for (int i = 0; i < place->neighbour_count; i++) {
        if (place->neighbours[i] == (swaps ? from : to)) {
            return true;
        }
    }
    return false;
}

bool war_is_front(const War *war, SiteId id) {
    const SiteDef *place = war_place(war, id);
    for (int i = 0; i < place->neighbour_count; i++) {
        const Site *neighbour = &war->sites[place->neighbours[i]];
        if (neighbour->owner != war->sites[id].owner &&
            (neighbour->seal == SEAL_NONE ||
             (war->sites[id].seal == SEAL_NONE && neighbour->seal == SEAL_BARROW))) {
            return true;
        }
    }
    return false;
}

int war_ready_troops(const War *war, SiteId id) {
    const Site *site = &war->sites[id];
    return max_int(site->army - max_int(site->weary, 1), 0);
}

int war_spell_toll(const WarSpellDef *spell, int army) {
    return clamp_int(spell->slays + army * spell->share / 100, 0, army - 1);
}

Holdings war_holdings(const War *war, FactionId faction) {
    Holdings holdings = {0};
    for (SiteId id = 0; id < war->site_count; id++) {
        if (war->sites[id].owner != faction) {
            continue;
        }
        holdings.army += war->sites[id].army;
        for (int good = 0; good < GOOD_COUNT; good++) {
            holdings.yields[good] += war_yield(war, id, (Good)good);
        }
    }
    return holdings;
}
