#include "cli/json.h"
#include "cli/printer.h"
#include "gravesight/battle/siege.h"

/* Which fields an event shows. */
enum {
    UNIT = 1 << 0,
    NAME = 1 << 1,
    ABILITY = 1 << 2,
    FROM = 1 << 3,
    AT = 1 << 4,
    AMOUNT = 1 << 5,
    HEALTH = 1 << 6,
    CAUSE = 1 << 7,
    SOURCE = 1 << 8,
    SIGIL = 1 << 9,
};

static const struct {
    const char *name;
    unsigned fields;
} SHAPES[] = {
    [EVENT_TURN] = {"turn", 0},
    [EVENT_MOVE] = {"move", UNIT},
    [EVENT_USE] = {"use", UNIT | ABILITY | AT},
    [EVENT_DAMAGE] = {"damage", UNIT | AMOUNT | HEALTH | CAUSE | SOURCE},
    [EVENT_HEAL] = {"heal", UNIT | AMOUNT | HEALTH | SOURCE},
    [EVENT_PUSH] = {"push", UNIT | FROM | AT | SOURCE},
    [EVENT_SWAP] = {"swap", UNIT | FROM | AT},
    [EVENT_DEATH] = {"death", UNIT},
    [EVENT_TERRAIN] = {"terrain", AT},
    [EVENT_SUMMON] = {"summon", UNIT | NAME | AT | HEALTH | SOURCE},
    [EVENT_OMEN] = {"omen", UNIT | NAME | AT},
    [EVENT_RISE] = {"rise", UNIT | NAME | AT | HEALTH},
    [EVENT_PICKUP] = {"pickup", UNIT | AT},
    [EVENT_MAN] = {"man", UNIT | SIGIL},
    [EVENT_REPAIR] = {"repair", UNIT | SIGIL | HEALTH},
    [EVENT_MANA] = {"mana", SIGIL | AMOUNT},
    [EVENT_WARD] = {"ward", AT | SOURCE},
    [EVENT_BREAK] = {"break", SIGIL | SOURCE},
    [EVENT_TELEPORT] = {"teleport", UNIT | FROM | AT},
    [EVENT_ASSIGN] = {"assign", UNIT | SIGIL},
    [EVENT_WHY] = {"why", UNIT},
};

static void add_identity(cJSON *object, const Battle *battle, UnitId id) {
    cJSON_AddStringToObject(object, "name", battle_unit_def(battle, id)->entry.name);
    cJSON_AddStringToObject(object, "side", SIDE_NAMES[battle_side_of(battle, id)]);
}

static void add_standing(cJSON *object, const Battle *battle, UnitId id) {
    add_identity(object, battle, id);
    cJSON_AddItemToObject(object, "at", json_cell(battle->grid, battle_unit(battle, id)->cell));
    cJSON_AddNumberToObject(object, "hp", battle_unit(battle, id)->health);
}

static void add_abilities(cJSON *object, const UnitDef *def) {
    cJSON *names = cJSON_AddArrayToObject(object, "abilities");
    for (int slot = 0; slot < def->ability_count; slot++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(def->abilities[slot]->entry.name));
    }
}

static void add_sanctums(cJSON *object, const Battle *battle) {
    cJSON *sigils = cJSON_AddArrayToObject(object, "sigils");
    cJSON *hearts = cJSON_AddObjectToObject(object, "hearts");
    for (int side = 0; side < SIDE_COUNT; side++) {
        cJSON_AddNumberToObject(hearts, SIDE_NAMES[side], battle->sanctums[side].hearts);
        FOR_EACH_SIGIL (id, battle, side) {
            cJSON *sigil = cJSON_CreateObject();
            add_standing(sigil, battle, id);
            cJSON_AddNumberToObject(sigil, "slots", battle_sigil(battle, id)->slots);
            cJSON_AddNumberToObject(sigil, "mana", battle_unit(battle, id)->mana);
            cJSON_AddBoolToObject(sigil, "works", siege_works(battle, id));
            cJSON_AddItemToArray(sigils, sigil);
        }
    }
}

static void add_position(cJSON *object, const Battle *battle, const BattleDef *def) {
    cJSON *map = cJSON_AddArrayToObject(object, "map");
    Text row = {0};
    for (int y = 0; y < battle->grid.height; y++) {
        printer_map_row(battle, def, y, false, &row);
        cJSON_AddItemToArray(map, cJSON_CreateString(text_string(&row)));
    }
    text_free(&row);
    cJSON *units = cJSON_AddArrayToObject(object, "units");
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_is_alive(battle, id) && battle_sigil(battle, id) == NULL) {
            cJSON *unit = cJSON_CreateObject();
            cJSON_AddNumberToObject(unit, "id", id);
            add_standing(unit, battle, id);
            add_abilities(unit, battle_unit_def(battle, id));
            cJSON_AddItemToArray(units, unit);
        }
    }
    if (battle_is_siege(battle)) {
        add_sanctums(object, battle);
    }
}

static void print_start(const Battle *battle, const BattleDef *def) {
    cJSON *object = json_event("start");
    add_position(object, battle, def);
    cJSON_AddStringToObject(object, "battle", def->entry.name);
    json_add_seed(object, battle->seed);
    json_print(object);
}

static void print_board(const Battle *battle, const BattleDef *def) {
    cJSON *object = json_event("board");
    add_position(object, battle, def);
    json_print(object);
}

static void add_sigil(cJSON *object, const Battle *battle, UnitId sigil) {
    if (sigil == NO_UNIT) {
        cJSON_AddNullToObject(object, "sigil");
        return;
    }
    cJSON_AddStringToObject(object, "sigil", battle_unit_def(battle, sigil)->entry.name);
    cJSON_AddStringToObject(object, "side", SIDE_NAMES[battle_side_of(battle, sigil)]);
}

static void add_shaped_fields(cJSON *object, const Battle *battle, const Event *event,
                              unsigned fields) {
    static const char *const CAUSES[] = {[CAUSE_ABILITY] = "ability",
                                         [CAUSE_COLLISION] = "collision",
                                         [CAUSE_TERRAIN] = "terrain",
                                         [CAUSE_RISING] = "rising"};

    if ((fields & UNIT) != 0) {
        cJSON_AddNumberToObject(object, "unit", event->unit);
    }
    if ((fields & SIGIL) != 0) {
        add_sigil(object, battle, event->kind == EVENT_DAMAGE ? event->unit : event->sigil);
    }
    if ((fields & NAME) != 0) {
        add_identity(object, battle, event->unit);
    }
    if ((fields & ABILITY) != 0) {
        cJSON_AddStringToObject(object, "ability", event->ability->entry.name);
    }
    if ((fields & FROM) != 0) {
        cJSON_AddItemToObject(object, "from", json_cell(battle->grid, event->from));
    }
    if ((fields & AT) != 0) {
        cJSON_AddItemToObject(object, "at", json_cell(battle->grid, event->cell));
    }
    if ((fields & AMOUNT) != 0) {
        cJSON_AddNumberToObject(object, "amount", event->amount);
    }
    if ((fields & HEALTH) != 0) {
        cJSON_AddNumberToObject(object, "hp", event->health);
    }
    if ((fields & CAUSE) != 0) {
        cJSON_AddStringToObject(object, "cause", CAUSES[event->cause]);
    }
    if ((fields & SOURCE) != 0 && event->source != NO_UNIT) {
        cJSON_AddNumberToObject(object, "by", event->source);
    }
}

static void add_reasoning(cJSON *object, const EventLog *log, const Event *event) {
    const Note *notes = event_notes(log, event);
    cJSON *steps = cJSON_CreateArray();
    Text text = {0};
    text_append(&text, "Because %s (%s:%d)", notes[0].text, notes[0].source.file,
                notes[0].source.line);
    for (const Note *note = notes + 1; note < notes + event->count; note++) {
        if (note->package > 0) {
            text_append(&text, "; package %d: %s", note->package, note->text);
        } else {
            text_append(&text, "; %s", note->text);
        }
        cJSON *step = cJSON_CreateObject();
        cJSON_AddNumberToObject(step, "package", note->package);
        cJSON_AddNumberToObject(step, "line", note->source.line);
        cJSON_AddStringToObject(step, "text", note->text);
        cJSON_AddItemToArray(steps, step);
    }
    cJSON_AddNumberToObject(object, "package", event->amount);
    cJSON_AddStringToObject(object, "text", text_string(&text));
    cJSON_AddStringToObject(object, "file", notes[0].source.file);
    cJSON_AddNumberToObject(object, "line", notes[0].source.line);
    cJSON_AddItemToObject(object, "steps", steps);
    text_free(&text);
}

static void print_event(const Battle *battle, const EventLog *log, const Event *event,
                        bool foreseen) {
    /* To a program, a sigil is no unit. */
    const bool hits_sigil =
        event->kind == EVENT_DAMAGE && battle_sigil(battle, event->unit) != NULL;
    cJSON *object = json_event(hits_sigil ? "sigil_damage" : SHAPES[event->kind].name);
    add_shaped_fields(object, battle, event,
                      SHAPES[event->kind].fields ^ (hits_sigil ? UNIT | SIGIL : 0));
    switch (event->kind) {
    case EVENT_TURN:
        cJSON_AddNumberToObject(object, "turn", event->amount);
        cJSON_AddStringToObject(object, "side", SIDE_NAMES[event->side]);
        break;
    case EVENT_MOVE:
        cJSON_AddItemToObject(object, "path",
                              json_cells(battle->grid, event_path(log, event), event->count));
        break;
    case EVENT_TERRAIN:
        cJSON_AddStringToObject(object, "terrain",
                                content_terrain(battle->content, event->amount)->entry.name);
        break;
    case EVENT_PICKUP:
        cJSON_AddStringToObject(object, "pickup",
                                content_pickup(battle->content, event->amount)->entry.name);
        break;
    case EVENT_WARD:
        cJSON_AddStringToObject(object, "side", SIDE_NAMES[event->side]);
        cJSON_AddNumberToObject(object, "wards", event->wards);
        break;
    case EVENT_BREAK:
        cJSON_AddNumberToObject(object, "hearts", event->amount);
        break;
    case EVENT_WHY:
        add_reasoning(object, log, event);
        break;
    default:
        break;
    }
    if (foreseen) {
        cJSON_AddTrueToObject(object, "foreseen");
    }
    json_print(object);
}

static void print_range(const Battle *battle, UnitId id, const Cell *cells, int count) {
    cJSON *object = json_event("range");
    cJSON_AddNumberToObject(object, "unit", id);
    cJSON_AddItemToObject(object, "tiles", json_cells(battle->grid, cells, count));
    json_print(object);
}

static void print_notice(const char *name) {
    json_print(json_event(name));
}

static void print_end(const Battle *battle, int turns) {
    cJSON *object = json_event("end");
    json_add_result(object, json_winner(battle->outcome), turns, battle_hash(battle));
    cJSON_AddBoolToObject(object, "over", battle_is_over(battle));
    json_print(object);
}

const Printer JSON_PRINTER = {print_start, print_event,  print_board,
                              print_range, print_notice, print_end};
