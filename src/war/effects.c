#include "war/effects.h"

#include "gravesight/base/numbers.h"

void war_judge(War *war) {
    war->is_over = war->standing <= 1 && war->cabal == NO_SITE;
    war->winner = war->is_over && war->standing == 1 ? war->acting : WILD;
}

/* Returns how much of `amount` there was room for. */
static int hoard(int32_t *store, int64_t amount) {
    const int added = (int)(amount < MAX_HOARD - *store ? amount : MAX_HOARD - *store);
    *store += added;
    return added;
}

static void gather_yields(War *war, WarLog *log) {
    int64_t honey = 0;
    int64_t mana = 0;
    for (SiteId id = 0; id < war->site_count; id++) {
        if (!war_is_own(war, id)) {
            continue;
        }
        Site *site = &war->sites[id];
        const int raised = hoard(&site->army, war_yield(war, id, GOOD_TROOPS));
        if (raised > 0) {
            war_log_add(
                log, war,
                (WarEvent){WAR_EVENT_RAISE, .site = id, .amount = raised, .army = site->army});
        }
        honey += war_yield(war, id, GOOD_HONEY);
        mana += war_yield(war, id, GOOD_MANA);
    }
    Faction *faction = &war->factions[war->acting];
    const WarEvent income = {WAR_EVENT_INCOME, .honey = hoard(&faction->honey, honey),
                             .mana = hoard(&faction->mana, mana)};
    if (income.honey + income.mana > 0) {
        war_log_add(log, war, income);
    }
}

void war_effect_end_turn(War *war, WarCommand command, WarLog *log) {
    (void)command;
    for (SiteId id = 0; id < war->site_count; id++) {
        war->sites[id].weary = 0;
    }
    war->cabal_is_weary = false;
    FactionId next = war->acting;
    do {
        next = next % war->def->faction_count + 1;
    } while (war->factions[next].site_count == 0);
    const bool starts_a_round = next <= war->acting;
    if (starts_a_round && war->turn == war->def->turn_limit && war->cabal == NO_SITE) {
        war->is_over = true;
        return;
    }
    war->turn += starts_a_round;
    war->acting = next;
    war_log_add(log, war, (WarEvent){WAR_EVENT_TURN, .amount = war->turn});
    if (war->turn > 1) {
        gather_yields(war, log);
    }
}

/* Standing orders never lead from or to a site that has changed hands. */
static void withdraw_orders(War *war, SiteId id) {
    const SiteDef *place = war_place(war, id);
    war->sites[id].rally = NO_SITE;
    for (int i = 0; i < place->neighbour_count; i++) {
        Site *neighbour = &war->sites[place->neighbours[i]];
        neighbour->rally = neighbour->rally == id ? NO_SITE : neighbour->rally;
    }
}

static void capture(War *war, SiteId id, WarLog *log) {
    Site *site = &war->sites[id];
    const FactionId loser = site->owner;
    site->owner = (uint8_t)war->acting;
    war->factions[war->acting].site_count++;
    withdraw_orders(war, id);
    war_log_add(log, war,
                (WarEvent){WAR_EVENT_CAPTURE, .other = loser, .site = id, .army = site->army});
    if (--war->factions[loser].site_count == 0 && loser != WILD) {
        war->standing--;
        war_log_add(log, war, (WarEvent){WAR_EVENT_OUT, .other = loser});
        war_judge(war);
    }
}

void war_effect_march(War *war, WarCommand command, WarLog *log) {
    Site *site = &war->sites[command.site];
    WarEvent event = {WAR_EVENT_MARCH, .other = site->owner, .from = command.from,
                      .site = command.site, .amount = command.amount};
    war->sites[command.from].army -= command.amount;
    war_log_add(log, war, event);
    if (war_is_own(war, command.site)) {
        site->army += command.amount;
        site->weary += command.amount;
        event.kind = WAR_EVENT_JOIN;
    } else {
        event.amount = min_int(command.amount, site->army);
        site->army -= event.amount;
        event.kind = WAR_EVENT_CLASH;
    }
    event.army = site->army;
    war_log_add(log, war, event);
    if (command.amount > event.amount) {
        site->army = site->weary = command.amount - event.amount;
        capture(war, command.site, log);
    }
}

void war_effect_upgrade(War *war, WarCommand command, WarLog *log) {
    const int cost = war_upgrade_cost(war, command.site);
    const int level = ++war->sites[command.site].level;
    war->factions[war->acting].honey -= cost;
    war_log_add(
        log, war,
        (WarEvent){WAR_EVENT_UPGRADE, .site = command.site, .amount = level, .honey = cost});
}

static void strike(War *war, const WarSpellDef *spell, SiteId id, WarLog *log) {
    Site *site = &war->sites[id];
    const int toll = war_spell_toll(spell, site->army);
    site->army -= toll;
    war_log_add(log, war,
                (WarEvent){WAR_EVENT_STRIKE, .other = site->owner, .site = id, .amount = toll,
                           .army = site->army, .spell = spell});
}

void war_effect_cast(War *war, WarCommand command, WarLog *log) {
    const WarSpellDef *spell = content_war_spell(war->content, command.amount);
    const FactionId victim = war->sites[command.site].owner;
    war->factions[war->acting].mana -= spell->mana;
    war_log_add(log, war,
                (WarEvent){WAR_EVENT_CAST, .other = victim, .site = command.site,
                           .mana = spell->mana, .spell = spell});
    strike(war, spell, command.site, log);
    for (SiteId id = 0; id < war->site_count && spell->spreads; id++) {
        if (war->sites[id].owner == victim && id != command.site && war_is_target(war, id)) {
            strike(war, spell, id, log);
        }
    }
    if (spell->seizes) {
        capture(war, command.site, log);
    }
}

void war_effect_travel(War *war, WarCommand command, WarLog *log) {
    war_log_add(log, war, (WarEvent){WAR_EVENT_TRAVEL, .from = war->cabal, .site = command.site});
    war->cabal = command.site;
    war->cabal_is_weary = true;
}

void war_effect_levy(War *war, WarCommand command, WarLog *log) {
    (void)log;
    Site *site = &war->sites[command.site];
    site->army -= command.amount;
    site->weary = min_int(site->weary, site->army);
}

void war_effect_claim(War *war, WarCommand command, WarLog *log) {
    Site *site = &war->sites[command.site];
    site->seal = SEAL_NONE;
    site->army = 1;
    capture(war, command.site, log);
}
