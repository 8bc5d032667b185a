#include "cli/json.h"
#include "cli/printer.h"
#include "cli/war/run.h"

/* What an event calls each of its fields; NULL for those that it does not show. */
typedef struct {
    const char *name;
    const char *faction;
    const char *from;
    const char *site;
    const char *amount;
    const char *other;
    const char *army;
    const char *honey;
    const char *mana;
} Shape;

static const Shape SHAPES[] = {
    [WAR_EVENT_TURN] = {"turn", "side", .amount = "turn"},
    [WAR_EVENT_RAISE] = {"raise", .site = "site", .amount = "troops", .army = "army"},
    [WAR_EVENT_INCOME] = {"income", "faction", .honey = "honey", .mana = "mana"},
    [WAR_EVENT_MARCH] = {"march", .from = "from", .site = "to", .amount = "troops"},
    [WAR_EVENT_JOIN] = {"join", .site = "site", .army = "army"},
    [WAR_EVENT_CLASH] = {"clash", .site = "site", .amount = "losses", .army = "army"},
    [WAR_EVENT_CAPTURE] = {"capture", "faction", .site = "site", .other = "loser", .army = "army"},
    [WAR_EVENT_UPGRADE] = {"upgrade", .site = "site", .amount = "level"},
    [WAR_EVENT_CAST] = {"cast", "faction", .site = "site"},
    [WAR_EVENT_STRIKE] = {"strike", .site = "site", .amount = "losses", .army = "army"},
    [WAR_EVENT_OUT] = {"out", .other = "faction"},
    [WAR_EVENT_RALLY] = {"rally", .from = "from", .site = "to"},
    [WAR_EVENT_SUPPLY] = {"supply", "faction", .amount = "on"},
    [WAR_EVENT_TRAVEL] = {"travel", .from = "from", .site = "to"},
    [WAR_EVENT_WHY] = {"why", "faction", .site = "site"},
};

static void add_site(cJSON *object, const char *key, const War *war, SiteId id) {
    if (key != NULL && id != NO_SITE) {
        cJSON_AddStringToObject(object, key, war_place(war, id)->name);
    }
}

static void add_faction(cJSON *object, const char *key, const War *war, FactionId id) {
    if (key != NULL) {
        cJSON_AddStringToObject(object, key, war->def->factions[id].name);
    }
}

static void add_number(cJSON *object, const char *key, int number) {
    if (key != NULL) {
        cJSON_AddNumberToObject(object, key, number);
    }
}

static void print_event(const War *war, const WarEvent *event, bool foreseen) {
    const Shape *shape = &SHAPES[event->kind];
    cJSON *object = json_event(shape->name);
    add_faction(object, shape->faction, war, event->faction);
    if (event->kind == WAR_EVENT_CAST) {
        cJSON_AddStringToObject(object, "spell", event->spell->entry.name);
    }
    add_site(object, shape->from, war, event->from);
    add_site(object, shape->site, war, event->site);
    add_number(object, shape->amount, event->amount);
    add_faction(object, shape->other, war, event->other);
    add_number(object, shape->army, event->army);
    add_number(object, shape->honey, event->honey);
    add_number(object, shape->mana, event->mana);
    if (event->kind == WAR_EVENT_WHY) {
        Text text = {0};
        war_event_describe(war, event, &text);
        cJSON_AddStringToObject(object, "bot", event->bot->entry.name);
        cJSON_AddStringToObject(object, "text", text_string(&text));
        text_free(&text);
    }
    if (foreseen) {
        cJSON_AddTrueToObject(object, "foreseen");
    }
    json_print(object);
}

static cJSON *add_named(cJSON *array, const char *name) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", name);
    cJSON_AddItemToArray(array, object);
    return object;
}

static cJSON *position(const char *name, const War *war) {
    cJSON *object = json_event(name);
    cJSON *factions = cJSON_AddArrayToObject(object, "factions");
    for (FactionId id = 1; id <= war->def->faction_count; id++) {
        cJSON *faction = add_named(factions, war->def->factions[id].name);
        add_number(faction, "honey", war->factions[id].honey);
        add_number(faction, "mana", war->factions[id].mana);
    }
    cJSON *sites = cJSON_AddArrayToObject(object, "sites");
    for (SiteId id = 0; id < war->site_count; id++) {
        const SiteDef *place = war_place(war, id);
        cJSON *site = add_named(sites, place->name);
        cJSON_AddStringToObject(site, "kind", war_kind(war, id)->entry.name);
        add_faction(site, "owner", war, war->sites[id].owner);
        add_number(site, "level", war->sites[id].level);
        add_number(site, "army", war->sites[id].army);
        cJSON_AddItemToObject(site, "at",
                              cJSON_CreateIntArray((const int[]){place->at.x, place->at.y}, 2));
    }
    return object;
}

static void print_start(const War *war) {
    cJSON *object = position("start", war);
    cJSON *roads = cJSON_AddArrayToObject(object, "roads");
    for (int i = 0; i < war->def->road_count; i++) {
        const SiteId *ends = war->def->roads[i].ends;
        const char *const names[] = {war_place(war, ends[0])->name, war_place(war, ends[1])->name};
        cJSON_AddItemToArray(roads, cJSON_CreateStringArray(names, 2));
    }
    cJSON_AddStringToObject(object, "war", war->def->entry.name);
    json_add_seed(object, war->seed);
    json_print(object);
}

static void print_board(const War *war) {
    json_print(position("board", war));
}

static void print_end(const War *war, int turns) {
    cJSON *object = json_event("end");
    json_add_result(object, war->winner != WILD ? war->def->factions[war->winner].name : NULL,
                    turns, war_hash(war));
    cJSON_AddBoolToObject(object, "over", war->is_over);
    json_print(object);
}

WarPrinter war_json_printer(void) {
    return (WarPrinter){print_start, print_event, print_board, JSON_PRINTER.notice, print_end};
}
