#include "content/tiled/document.h"

#include <cJSON.h>
#include <string.h>
#include <strings.h>

#include "gravesight/base/numbers.h"

typedef struct {
    Arena *arena;
    Source source;
} Converter;

static const char *keep(const Converter *converter, const char *text) {
    return arena_string(converter->arena, text, strlen(text));
}

static const char *spell(const Converter *converter, const cJSON *value) {
    char digits[32] = "";
    if (cJSON_IsNumber(value) || cJSON_IsBool(value)) {
        snprintf(digits, sizeof digits, "%.15g",
                 cJSON_IsBool(value) ? cJSON_IsTrue(value) : value->valuedouble);
    }
    return keep(converter, cJSON_IsString(value) ? value->valuestring : digits);
}

/* Its members become attributes. It goes before any other child, as order means nothing here. */
static Element *add_element(const Converter *converter, Element *parent, const char *name,
                            const cJSON *object) {
    const cJSON *member = object != NULL && cJSON_IsObject(object) ? object->child : NULL;
    const int most = 2 * min_int(cJSON_GetArraySize(object), MAX_XML_ATTRIBUTES);
    const char **attributes = arena_alloc(converter->arena, (size_t)most + 1, sizeof(char *));
    for (int i = 0; i < most && member != NULL; i += 2, member = member->next) {
        attributes[i] = keep(converter, member->string);
        attributes[i + 1] = spell(converter, member);
    }
    Element *element = arena_alloc(converter->arena, 1, sizeof *element);
    *element =
        (Element){name, attributes, "", converter->source, converter->source, .parent = parent};
    if (parent != NULL) {
        element->next = parent->first_child;
        parent->first_child = element;
    }
    return element;
}

static void add_with_properties(const Converter *converter, Element *parent, const char *name,
                                const cJSON *object) {
    Element *element = add_element(converter, parent, name, object);
    const cJSON *properties = cJSON_GetObjectItem(object, "properties");
    Element *list = properties != NULL ? add_element(converter, element, "properties", NULL) : NULL;
    const cJSON *property = NULL;
    cJSON_ArrayForEach(property, properties) {
        if (cJSON_HasObjectItem(property, "name")) {
            add_element(converter, list, "property", property);
        }
    }
}

static const Element *convert(const Converter *converter, cJSON *json) {
    const cJSON *object = cJSON_GetObjectItem(json, "object");
    Element *root = add_element(converter, NULL, object != NULL ? "template" : "tileset", json);
    if (object != NULL) {
        add_with_properties(converter, root, "object", object);
    }
    if (cJSON_HasObjectItem(json, "tileset")) {
        add_element(converter, root, "tileset", cJSON_GetObjectItem(json, "tileset"));
    }
    const cJSON *tiles = cJSON_GetObjectItem(json, "tiles");
    cJSON *tile = NULL;
    cJSON_ArrayForEach(tile, tiles) {
        /* Before Tiled 1.2, the tiles were an object keyed by id. */
        if (tile->string != NULL && cJSON_IsObject(tile)) {
            cJSON_AddStringToObject(tile, "id", tile->string);
        }
        if (cJSON_IsObject(tile)) {
            add_with_properties(converter, root, "tile", tile);
        }
    }
    return root;
}

static const Element *read_json(const DataFile *file, Arena *arena, Diagnostics *diagnostics) {
    const Converter converter = {arena, {file->path, 1, 1}};
    const char *end = file->text;
    cJSON *json = cJSON_ParseWithOpts(file->text, &end, true);
    const Element *root = NULL;
    if (json == NULL) {
        diagnostics_error(diagnostics, source_advanced(converter.source, file->text, end),
                          "this is not valid JSON");
    } else if (cJSON_HasObjectItem(json, "layers")) {
        diagnostics_error(diagnostics, converter.source,
                          "this map is in Tiled's JSON format; save it as TMX");
    } else {
        root = convert(&converter, json);
    }
    cJSON_Delete(json);
    return root;
}

const Element *document_read(const DataFile *file, Arena *arena, Diagnostics *diagnostics) {
    return file->text[strspn(file->text, " \t\r\n\xEF\xBB\xBF")] == '{'
               ? read_json(file, arena, diagnostics)
               : xml_read(file->path, file->text, file->length, arena, diagnostics);
}

const char *document_class(const Element *element) {
    const char *type = element_attribute(element, "type");
    return type[0] != '\0' ? type : element_attribute(element, "class");
}

const Element *document_property(const Element *element, const char *name) {
    const Element *property = element_child(element_child(element, "properties"), "property");
    while (property != NULL && strcasecmp(element_attribute(property, "name"), name) != 0) {
        property = property->next;
    }
    return property;
}
