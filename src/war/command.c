#include "gravesight/war/command.h"

#include "war/effects.h"
#include "war/rally.h"

const char *war_refusal_text(WarRefusal refusal) {
    static const char *const TEXTS[] = {
        [WAR_ACCEPTED] = "it is allowed",
        [WAR_REFUSED_OVER] = "the war is over",
        [WAR_REFUSED_NO_SUCH_SITE] = "there is no such site",
        [WAR_REFUSED_NOT_OWN] = "that site is not yours",
        [WAR_REFUSED_NO_ROAD] = "no road joins those sites",
        [WAR_REFUSED_NO_TROOPS] = "a march needs at least 1 troop",
        [WAR_REFUSED_NO_GARRISON] = "at least 1 troop must stay behind",
        [WAR_REFUSED_WEARY] = "troops that have marched wait until the next turn",
        [WAR_REFUSED_CROWDED] = "that site has no room for more troops",
        [WAR_REFUSED_TOP_LEVEL] = "that site is at its highest level",
        [WAR_REFUSED_NO_HONEY] = "there is not enough honey",
        [WAR_REFUSED_NO_SUCH_SPELL] = "there is no such spell",
        [WAR_REFUSED_NO_MANA] = "there is not enough mana",
        [WAR_REFUSED_OWN] = "spells are for the sites of others",
        [WAR_REFUSED_NO_ROUTE] = "no chain of your sites leads there",
        [WAR_REFUSED_HOME] = "the cabal's home cannot be taken",
        [WAR_REFUSED_BARROW] = "a barrow falls only to the cabal, in battle",
        [WAR_REFUSED_NO_BARROW] = "no barrow stands there",
        [WAR_REFUSED_NO_CABAL] = "this faction has no cabal",
        [WAR_REFUSED_CABAL_WEARY] = "the cabal travels one road a turn",
    };
    return TEXTS[refusal];
}

static WarRefusal check_own(const War *war, SiteId id) {
    if (!war_has_site(war, id)) {
        return WAR_REFUSED_NO_SUCH_SITE;
    }
    return war_is_own(war, id) ? WAR_ACCEPTED : WAR_REFUSED_NOT_OWN;
}

static WarRefusal check_seal(const War *war, SiteId id) {
    static const WarRefusal REFUSALS[] = {[SEAL_NONE] = WAR_ACCEPTED,
                                          [SEAL_HOME] = WAR_REFUSED_HOME,
                                          [SEAL_BARROW] = WAR_REFUSED_BARROW};
    return war_is_own(war, id) ? WAR_ACCEPTED : REFUSALS[war->sites[id].seal];
}

static WarRefusal check_march(const War *war, WarCommand command) {
    const WarRefusal refusal = check_own(war, command.from);
    if (refusal != WAR_ACCEPTED) {
        return refusal;
    }
    if (!war_has_site(war, command.site)) {
        return WAR_REFUSED_NO_SUCH_SITE;
    }
    if (!war_has_road(war, command.from, command.site)) {
        return WAR_REFUSED_NO_ROAD;
    }
    if (command.amount < 1) {
        return WAR_REFUSED_NO_TROOPS;
    }
    if (command.amount >= war->sites[command.from].army) {
        return WAR_REFUSED_NO_GARRISON;
    }
    if (command.amount > war_ready_troops(war, command.from)) {
        return WAR_REFUSED_WEARY;
    }
    const bool overflows = war->sites[command.site].army + command.amount > MAX_HOARD;
    return overflows && war_is_own(war, command.site) ? WAR_REFUSED_CROWDED
                                                      : check_seal(war, command.site);
}

static WarRefusal check_upgrade(const War *war, WarCommand command) {
    const WarRefusal refusal = check_own(war, command.site);
    if (refusal != WAR_ACCEPTED) {
        return refusal;
    }
    if (war->sites[command.site].level >= war_kind(war, command.site)->top_level) {
        return WAR_REFUSED_TOP_LEVEL;
    }
    return war->factions[war->acting].honey < war_upgrade_cost(war, command.site)
               ? WAR_REFUSED_NO_HONEY
               : WAR_ACCEPTED;
}

static WarRefusal check_cast(const War *war, WarCommand command) {
    if (command.amount < 0 || command.amount >= content_count(war->content, KIND_WAR_SPELL)) {
        return WAR_REFUSED_NO_SUCH_SPELL;
    }
    if (war->factions[war->acting].mana < content_war_spell(war->content, command.amount)->mana) {
        return WAR_REFUSED_NO_MANA;
    }
    if (!war_has_site(war, command.site)) {
        return WAR_REFUSED_NO_SUCH_SITE;
    }
    return war_is_own(war, command.site) ? WAR_REFUSED_OWN : check_seal(war, command.site);
}

static WarRefusal check_rally(const War *war, WarCommand command) {
    const WarRefusal refusal = check_own(war, command.from);
    if (refusal != WAR_ACCEPTED || command.site == NO_SITE) {
        return refusal;
    }
    if (!war_has_site(war, command.site)) {
        return WAR_REFUSED_NO_SUCH_SITE;
    }
    return war_rally_has_route(war, command.from, command.site) ? WAR_ACCEPTED
                                                                : WAR_REFUSED_NO_ROUTE;
}

static WarRefusal check_cabal(const War *war, SiteId neighbour) {
    if (war->cabal == NO_SITE || war->acting != CABAL_FACTION) {
        return WAR_REFUSED_NO_CABAL;
    }
    if (!war_has_site(war, neighbour)) {
        return WAR_REFUSED_NO_SUCH_SITE;
    }
    return war_has_road(war, war->cabal, neighbour) ? WAR_ACCEPTED : WAR_REFUSED_NO_ROAD;
}

static WarRefusal check_travel(const War *war, WarCommand command) {
    const WarRefusal refusal = check_cabal(war, command.site);
    if (refusal != WAR_ACCEPTED) {
        return refusal;
    }
    return war->cabal_is_weary ? WAR_REFUSED_CABAL_WEARY : check_seal(war, command.site);
}

static WarRefusal check_levy(const War *war, WarCommand command) {
    const WarRefusal refusal = check_own(war, command.site);
    if (refusal != WAR_ACCEPTED || command.amount < 1) {
        return refusal != WAR_ACCEPTED ? refusal : WAR_REFUSED_NO_TROOPS;
    }
    return command.amount < war->sites[command.site].army ? WAR_ACCEPTED : WAR_REFUSED_NO_GARRISON;
}

static WarRefusal check_claim(const War *war, WarCommand command) {
    const WarRefusal refusal = check_cabal(war, command.site);
    return refusal == WAR_ACCEPTED && war->sites[command.site].seal != SEAL_BARROW
               ? WAR_REFUSED_NO_BARROW
               : refusal;
}

static const struct {
    WarRefusal (*check)(const War *war, WarCommand command); /* NULL if it is always legal */
    void (*apply)(War *war, WarCommand command, WarLog *log);
} RULES[] = {
    [WAR_END_TURN] = {NULL, war_effect_end_turn},
    [WAR_MARCH] = {check_march, war_effect_march},
    [WAR_UPGRADE] = {check_upgrade, war_effect_upgrade},
    [WAR_CAST] = {check_cast, war_effect_cast},
    [WAR_RALLY] = {check_rally, war_effect_rally},
    [WAR_SUPPLY] = {NULL, war_effect_supply},
    [WAR_TRAVEL] = {check_travel, war_effect_travel},
    [WAR_LEVY] = {check_levy, war_effect_levy},
    [WAR_CLAIM] = {check_claim, war_effect_claim},
};

WarRefusal war_check(const War *war, WarCommand command) {
    if (war->is_over) {
        return WAR_REFUSED_OVER;
    }
    return RULES[command.kind].check != NULL ? RULES[command.kind].check(war, command)
                                             : WAR_ACCEPTED;
}

WarRefusal war_apply(War *war, WarCommand command, WarLog *log) {
    const WarRefusal refusal = war_check(war, command);
    if (refusal == WAR_ACCEPTED) {
        RULES[command.kind].apply(war, command, log);
    }
    return refusal;
}
