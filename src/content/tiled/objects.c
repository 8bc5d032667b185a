#include "content/tiled/objects.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "content/tiled/document.h"

/* What an object does not say itself comes from its template, and then from its tile. */
typedef enum { OWN, TEMPLATE, TILE, ORIGIN_COUNT } Origin;

typedef struct {
    Import *import;
    const Element *origins[ORIGIN_COUNT]; /* any but the first may be NULL */
    bool is_tile;
    const Element *tileset;
} Object;

static const Template *open_template(Import *import, const Element *element) {
    static const Template NONE = {0};
    const char *name = element_attribute(element, "template");
    const Element *root =
        name[0] != '\0' ? import_open(import, name, element->source, "template") : NULL;
    if (root == NULL) {
        return &NONE;
    }
    for (int i = 0; i < import->templates.count; i++) {
        if (import->templates.items[i]->root == root) {
            return import->templates.items[i];
        }
    }
    Template *template = arena_alloc(&import->arena, 1, sizeof *template);
    *template = (Template){root, element_child(root, "object"), palette_read(import, root)};
    *ARRAY_APPEND(import->templates) = template;
    return template;
}

/* The object, or else its template's. */
static const Element *holder_of(const Object *object, const char *attribute) {
    const bool is_own = element_attribute(object->origins[OWN], attribute)[0] != '\0';
    return object->origins[is_own ? OWN : TEMPLATE];
}

static double decimal(const Object *object, const char *attribute, double fallback) {
    return import_decimal(object->import, holder_of(object, attribute), attribute, fallback);
}

static Object gather(const ObjectLayer *layer, const Element *element) {
    const Template *template = open_template(layer->import, element);
    Object object = {layer->import, .origins = {element, template->object}};
    const Element *holder = holder_of(&object, "gid");
    if (element_attribute(holder, "gid")[0] != '\0') {
        const TileId id =
            (TileId)import_whole(layer->import, holder, "gid", 0, UINT32_MAX) & MAX_TILE_ID;
        const Found found =
            palette_find(holder == element ? layer->palette : template->palette, id);
        object.is_tile = id != NO_TILE;
        object.tileset = found.tileset;
        object.origins[TILE] = found.tile != NULL ? found.tile->element : NULL;
    }
    return object;
}

static const char *class_of(const Object *object) {
    const char *name = "";
    for (int i = 0; i < ORIGIN_COUNT && name[0] == '\0'; i++) {
        name = document_class(object->origins[i]);
    }
    return name;
}

/* Where the object's x and y lie in it, in parts of its size from its top left. */
static Pixels anchor_of(const Object *object) {
    static const char *const ALIGNMENTS[3][3] = {{"topleft", "top", "topright"},
                                                 {"left", "center", "right"},
                                                 {"bottomleft", "bottom", "bottomright"}};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            if (strcmp(element_attribute(object->tileset, "objectalignment"), ALIGNMENTS[y][x]) ==
                0) {
                return (Pixels){x / 2.0, y / 2.0};
            }
        }
    }
    return (Pixels){0, object->is_tile ? 1 : 0};
}

/* The cell under the object's middle. Of a larger object, only a cell's worth at its anchor counts,
 * so that a tall sprite stands where its feet are. */
static Point cell_of(const ObjectLayer *layer, const Object *object) {
    const Pixels cell = layer->cell;
    const Pixels anchor = anchor_of(object);
    const double width = decimal(object, "width", 0);
    const double height = decimal(object, "height", 0);
    /* A tile object with no size has its tile's. */
    const bool fills_cell = object->is_tile && width == 0 && height == 0;
    const Pixels reach = {(0.5 - anchor.x) * (fills_cell ? cell.x : fmin(width, cell.x)),
                          (0.5 - anchor.y) * (fills_cell ? cell.y : fmin(height, cell.y))};
    const double angle = decimal(object, "rotation", 0) * M_PI / 180;
    const double x = decimal(object, "x", 0) + reach.x * cos(angle) - reach.y * sin(angle);
    const double y = decimal(object, "y", 0) + reach.x * sin(angle) + reach.y * cos(angle);
    return (Point){(int)floor((layer->offset.x + x) / cell.x),
                   (int)floor((layer->offset.y + y) / cell.y)};
}

static void read_side(Reader *reader, Placement *placement) {
    reader_side(reader, &placement->side);
}

static void read_profile(Reader *reader, Placement *placement) {
    placement->profile = reader_definition(reader, KIND_AI);
}

static void read_turn(Reader *reader, Placement *placement) {
    scanner_number(&reader->scanner, "the turn", 0, MAX_STAT, &placement->turn);
    placement->turn = placement->turn > 1 ? placement->turn : 0;
}

typedef struct {
    const char *name;
    void (*read)(Reader *reader, Placement *placement);
} Property;

static const Property PROPERTIES[] = {
    {"side", read_side}, {"profile", read_profile}, {"turn", read_turn}};

/* Its value is read as it would be in a Place line, with the same messages. */
static void read_property(const Object *object, const Property *known, Placement *placement) {
    const Element *property = NULL;
    for (int i = 0; i < ORIGIN_COUNT && property == NULL; i++) {
        property = document_property(object->origins[i], known->name);
    }
    if (property == NULL) {
        return;
    }
    Reader *reader = object->import->reader;
    const char *value = element_attribute(property, "value");
    value = value[0] != '\0' ? value : property->text;
    import_spend(object->import, (int)strlen(value), property->source);
    Diagnostics problems = {0};
    Scanner *scanner = &reader->scanner;
    const Scanner outer = *scanner;
    *scanner = (Scanner){.diagnostics = &problems};
    if (scanner_open(scanner, value, (int)strlen(value), property->source) &&
        scanner_next_line(scanner)) {
        known->read(reader, placement);
        if (scanner_finish_line(scanner) && scanner_next_line(scanner)) {
            scanner_fail(scanner, "%s is one word", known->name);
        }
    }
    if (problems.errors > 0) {
        diagnostics_error(outer.diagnostics, property->source, "%s", problems.list.items->message);
    }
    scanner_free(scanner);
    *scanner = outer;
    diagnostics_free(&problems);
}

static void question_properties(const Object *object) {
    for (const Element *property =
             element_child(element_child(object->origins[OWN], "properties"), "property");
         property != NULL; property = property->next) {
        Guess guess = guess_start(element_attribute(property, "name"));
        for (int i = 0; i < COUNT_OF(PROPERTIES); i++) {
            guess_offer(&guess, PROPERTIES[i].name);
        }
        if (guess.best != NULL && guess.distance > 0) {
            diagnostics_warning(object->import->diagnostics, property->source,
                                "the property '%s' is left out; did you mean '%s'?", guess.wrong,
                                guess.best);
        }
    }
}

static void report_left_out(const Import *import, const char *name, Source at) {
    Diagnostics *diagnostics = import->diagnostics;
    const Guess guess = diagnostics_are_full(diagnostics)
                            ? guess_start(name)
                            : content_guess(import->content, KIND_UNIT, name);
    if (name[0] == '\0') {
        diagnostics_warning(diagnostics, at,
                            "this object is left out, as it has no class; give it a unit's name "
                            "as its class, or hide it");
    } else if (guess.best != NULL) {
        diagnostics_warning(diagnostics, at,
                            "this object is left out, as its class '%s' names no unit; did you "
                            "mean '%s'?",
                            name, guess.best);
    } else {
        diagnostics_warning(diagnostics, at,
                            "this object is left out, as its class '%s' names no unit", name);
    }
}

bool object_read(const ObjectLayer *layer, const Element *element, Placement *placement) {
    Import *import = layer->import;
    const Object object = gather(layer, element);
    const char *name = class_of(&object);
    /* A template's class may be long, and is looked up again for each of its objects. */
    if (!import_is_good(import) || !import_spend(import, (int)strlen(name), element->source) ||
        decimal(&object, "visible", 1) == 0) {
        return false;
    }
    const UnitDef *unit = name[0] != '\0' ? content_find(import->content, KIND_UNIT, name) : NULL;
    if (unit == NULL) {
        report_left_out(import, name, element->source);
        return false;
    }
    *placement =
        (Placement){SIDE_ENEMY, unit, .at = cell_of(layer, &object), .source = element->source};
    for (int i = 0; i < COUNT_OF(PROPERTIES); i++) {
        read_property(&object, &PROPERTIES[i], placement);
    }
    question_properties(&object);
    return true;
}
