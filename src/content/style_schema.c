#include "content/schema.h"

enum { MAX_DENSITY = 1000 };

static void read_layout(Reader *reader, const Key *key, void *field) {
    static const char *const LAYOUTS[] = {
        [LAYOUT_YARD] = "Yard", [LAYOUT_ROOMS] = "Rooms", [LAYOUT_ISLANDS] = "Islands", NULL};
    int layout = LAYOUT_YARD;
    scanner_choice(&reader->scanner, key->name, LAYOUTS, &layout);
    *(LayoutKind *)field = (LayoutKind)layout;
}

static bool read_density(Reader *reader, int *density) {
    return scanner_number(&reader->scanner, "the density", 0, MAX_DENSITY, density);
}

static void read_scatter(Reader *reader, const Key *key, void *field) {
    StyleDef *style = field;
    Scatter scatter = {.terrain =
                           reader_list_item(reader, key, style->scatter_count, MAX_STYLE_ITEMS)};
    if (scatter.terrain != NULL && read_density(reader, &scatter.density)) {
        style->scatters[style->scatter_count++] = scatter;
    }
}

static void read_supply(Reader *reader, const Key *key, void *field) {
    StyleDef *style = field;
    Supply supply = {.pickup = reader_list_item(reader, key, style->supply_count, MAX_STYLE_ITEMS)};
    if (supply.pickup != NULL && read_density(reader, &supply.density)) {
        style->supplies[style->supply_count++] = supply;
    }
}

static void read_mage(Reader *reader, const Key *key, void *field) {
    StyleDef *style = field;
    const UnitDef *mage = reader_list_item(reader, key, style->mage_count, MAX_STYLE_ITEMS);
    if (mage != NULL) {
        style->mages[style->mage_count++] = mage;
    }
}

static void read_ghost(Reader *reader, const Key *key, void *field) {
    StyleDef *style = field;
    Recruit ghost = {.unit = reader_list_item(reader, key, style->ghost_count, MAX_STYLE_ITEMS)};
    if (ghost.unit != NULL &&
        scanner_number(&reader->scanner, "the points", 1, MAX_STAT, &ghost.points) &&
        scanner_number(&reader->scanner, "the weight", 1, MAX_STAT, &ghost.weight)) {
        style->ghosts[style->ghost_count++] = ghost;
    }
}

/* Units start on Ground and Path, and the generator joins the map up with them. */
static void check_footing(Reader *reader, const UnitDef *unit) {
    const StyleDef *style = reader->record;
    for (int role = ROLE_GROUND; role <= ROLE_PATH; role++) {
        const TerrainDef *terrain = style->terrains[role];
        if (!terrain_is_safe_for(terrain, unit) &&
            !entry_is_older(&style->entry, &terrain->entry, &unit->entry)) {
            diagnostics_error(reader->scanner.diagnostics, style->entry.source,
                              "%s cannot walk unharmed on %s, so it cannot be this Style's %s",
                              unit->entry.name, terrain->entry.name,
                              role == ROLE_GROUND ? "Ground" : "Path");
            return;
        }
    }
}

static void finish(Reader *reader) {
    StyleDef *style = reader->record;
    const TerrainDef **terrains = style->terrains;
    if (terrains[ROLE_GROUND] == NULL) {
        return;
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (terrains[role] == NULL) {
            terrains[role] = terrains[role == ROLE_WALL ? ROLE_BORDER : ROLE_GROUND];
        }
    }
    for (int i = 0; i < style->mage_count; i++) {
        check_footing(reader, style->mages[i]);
    }
    for (int i = 0; i < style->ghost_count; i++) {
        check_footing(reader, style->ghosts[i].unit);
    }
}

#define TERRAIN_FOR(role) REFERENCE(StyleDef, terrains[role], KIND_TERRAIN)
#define PERCENT(member) .values = "N", FIELD(StyleDef, member, read_number), .high = 100
#define LIST(reader, kind) .read = (reader), .refers_to = (kind), .repeats = true

static const Key KEYS[] = {
    {"Layout", .values = "Yard, Rooms or Islands", FIELD(StyleDef, layout, read_layout),
     .help = "What parts the map into plots: paths (the default), walls with doors, or channels "
             "with bridges."},
    {"Ground", TERRAIN_FOR(ROLE_GROUND), .required = true,
     .help = "The terrain of open ground, and of any key below that is left out."},
    {"Border", TERRAIN_FOR(ROLE_BORDER), .help = "The map's edge."},
    {"Path", TERRAIN_FOR(ROLE_PATH), .help = "Paths, doors, bridges and the mages' camp."},
    {"Wall", TERRAIN_FOR(ROLE_WALL), .help = "The walls of rooms and ruins. Default: Border."},
    {"Pool", TERRAIN_FOR(ROLE_POOL), .help = "Ponds, chasms and channels."},
    {"Shore", TERRAIN_FOR(ROLE_SHORE), .help = "The rim of a pond, an island or a landmark."},
    {"Rows", TERRAIN_FOR(ROLE_ROWS), .help = "What stands in rows: graves, pillars or reeds."},
    {"Landmark", TERRAIN_FOR(ROLE_LANDMARK), .help = "Stands in each plot with no pool or rows."},
    {"PoolShare", PERCENT(pool_share), .help = "The percentage of plots that hold a pool."},
    {"RowsShare", PERCENT(rows_share), .help = "The percentage of plots that hold rows."},
    {"Scatter", .values = "TERRAIN DENSITY", LIST(read_scatter, KIND_TERRAIN), .has_subject = true,
     .help = "Strews up to that many for each 1,000 tiles, clear of the paths."},
    {"Supply", .values = "PICKUP DENSITY", LIST(read_supply, KIND_PICKUP), .has_subject = true,
     .help = "Lays that many for each 1,000 tiles."},
    {"Mage", .values = "UNIT", LIST(read_mage, KIND_UNIT), .required = true,
     .help = "One line for each unit of the Player side."},
    {"Ghost", .values = "UNIT POINTS WEIGHT", LIST(read_ghost, KIND_UNIT), .required = true,
     .has_subject = true,
     .help = "A foe, what it costs of the battle's strength, and how often it is picked."},
};

const Schema STYLE_SCHEMA = {.name = "Style",
                             .help = "The look, the layout and the armies of generated battles.",
                             .size = sizeof(StyleDef),
                             .keys = KEYS,
                             .key_count = COUNT_OF(KEYS),
                             .finish = finish};
