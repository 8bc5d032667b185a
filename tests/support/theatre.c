#include "support/theatre.h"

/* These stay put when the game's are tuned. */
static const char SPELLS[] = "WarSpell\nName Smite\nMana 100\nSlays 10\n"
                             "WarSpell\nName Earthquake\nMana 300\nShare 25\nSpreads\n";

int theatre_setup(void **state) {
    Theatre *theatre = memory_alloc(1, sizeof *theatre);
    scene_setup(state);
    theatre->scene = *state;
    *state = theatre;
    return 0;
}

static void end_war(Theatre *theatre) {
    if (theatre->war != NULL) {
        council_free(theatre->council);
        free(theatre->war);
    }
    war_log_clear(&theatre->log);
    arena_free(&theatre->arena);
}

int theatre_teardown(void **state) {
    Theatre *theatre = *state;
    end_war(theatre);
    war_log_free(&theatre->log);
    *state = theatre->scene;
    free(theatre);
    return scene_teardown(state);
}

void theatre_start(Theatre *theatre, const WarDef *def, uint64_t seed) {
    end_war(theatre);
    theatre->war = war_new(theatre->scene->content, war_def_draw(def, seed, &theatre->arena), seed);
    theatre->council = council_new(theatre->war);
    theatre->seats = war_seats(def);
}

static void append_lines(Text *text, const char *key, const char *list, const char *ending) {
    while (*list != '\0') {
        const int length = (int)strcspn(list, ",");
        text_append(text, "%s %.*s%s\n", key, length, list, ending);
        list += length + (list[length] == ',');
    }
}

Theatre *theatre_stage(void **state, const char *bot, const char *sites, const char *roads,
                       const char *more) {
    Theatre *theatre = *state;
    Text text = {0};
    text_append(&text,
                "%sWar\nName Stage\nFaction Us %s\nFaction Them Player\nFaction Others Player\n",
                SPELLS, bot);
    append_lines(&text, "Site", sites, " 0 0");
    append_lines(&text, "Road", roads, "");
    text_append(&text, "%s", more);
    scene_load(theatre->scene, text_string(&text));
    text_free(&text);
    theatre_start(theatre, content_find(theatre->scene->content, KIND_WAR, "Stage"), 1);
    return theatre;
}

SiteId theatre_id(const Theatre *theatre, const char *site) {
    const SiteId id = war_def_find_site(theatre->war->def, site);
    assert_int_not_equal(id, NO_SITE);
    return id;
}

const Site *theatre_site(const Theatre *theatre, const char *site) {
    return &theatre->war->sites[theatre_id(theatre, site)];
}

WarRefusal theatre_march(Theatre *theatre, const char *from, const char *to, int troops) {
    return war_apply(theatre->war,
                     war_march(theatre_id(theatre, from), theatre_id(theatre, to), troops),
                     &theatre->log);
}

WarRefusal theatre_cast(Theatre *theatre, const char *spell, const char *site) {
    const WarSpellDef *def = content_find(theatre->war->content, KIND_WAR_SPELL, spell);
    return war_apply(theatre->war, war_cast(def, theatre_id(theatre, site)), &theatre->log);
}

const char *theatre_play_turn(Theatre *theatre) {
    War *war = theatre->war;
    Text *text = &theatre->scene->text;
    war_log_clear(&theatre->log);
    war_play_turn(theatre->council, war, theatre->seats.of[war->acting].bot, &theatre->log);
    text_clear(text);
    for (int i = 0; i < theatre->log.events.count; i++) {
        const WarEvent *event = &theatre->log.events.items[i];
        const char *gap = text->count > 0 ? "; " : "";
        if (event->kind == WAR_EVENT_MARCH) {
            text_append(text, "%smarch %s %s %d", gap, war_place(war, event->from)->name,
                        war_place(war, event->site)->name, event->amount);
        } else if (event->kind == WAR_EVENT_UPGRADE) {
            text_append(text, "%supgrade %s %d", gap, war_place(war, event->site)->name,
                        event->amount);
        } else if (event->kind == WAR_EVENT_CAST) {
            text_append(text, "%s%s %s", gap, event->spell->entry.name,
                        war_place(war, event->site)->name);
        }
    }
    return text_string(text);
}

const char *theatre_play_round(Theatre *theatre) {
    War *war = theatre->war;
    const FactionId first = war->acting;
    const char *deeds = theatre_play_turn(theatre);
    while (!war->is_over && war->acting != first && war->factions[first].site_count > 0) {
        war_play_turn(theatre->council, war, theatre->seats.of[war->acting].bot, NULL);
    }
    return deeds;
}

WarCommand random_war_order(const War *war, Random *random) {
    WarCommand order = {.kind = (WarCommandKind)random_between(random, WAR_MARCH, WAR_SUPPLY)};
    order.from = random_below(random, war->site_count);
    const SiteDef *from = war_place(war, order.from);
    order.site = random_chance(random, 80)
                     ? from->neighbours[random_below(random, from->neighbour_count)]
                     : random_between(random, -2, war->site_count);
    order.amount = random_between(random, -1, 6);
    return order;
}
