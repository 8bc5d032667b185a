#include "gravesight/base/xml.h"

#include <expat.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    const char *path;
    Arena *arena;
    Diagnostics *diagnostics;
    Element *open;
    Element **vacancy; /* where the next element is linked in */
    int depth;
    Text text;
    bool is_refused;
} Builder;

static Source place(const Builder *builder) {
    return (Source){builder->path, (int)XML_GetCurrentLineNumber(builder->parser),
                    (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static void stop(Builder *builder) {
    builder->is_refused = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static const char *keep(const Builder *builder, const char *text) {
    return arena_string(builder->arena, text, strlen(text));
}

static void open_element(void *state, const char *name, const char **attributes) {
    Builder *builder = state;
    const int strings = XML_GetSpecifiedAttributeCount(builder->parser);
    if (++builder->depth > MAX_XML_DEPTH || strings > 2 * MAX_XML_ATTRIBUTES) {
        diagnostics_error(builder->diagnostics, place(builder),
                          "this is past the limit of %d nested elements, or of %d attributes",
                          MAX_XML_DEPTH, MAX_XML_ATTRIBUTES);
        stop(builder);
        return;
    }
    const char **kept = arena_alloc(builder->arena, (size_t)strings + 1, sizeof *kept);
    for (int i = 0; i < strings; i++) {
        kept[i] = keep(builder, attributes[i]);
    }
    Element *element = arena_alloc(builder->arena, 1, sizeof *element);
    const Source at = place(builder);
    *element = (Element){keep(builder, name), kept, "", at, at, .parent = builder->open};
    *builder->vacancy = builder->open = element;
    builder->vacancy = &element->first_child;
    text_clear(&builder->text);
}

static void close_element(void *state, const char *name) {
    (void)name;
    Builder *builder = state;
    Element *element = builder->open;
    if (builder->is_refused) {
        return;
    }
    if (element->first_child == NULL && builder->text.count > 0) {
        element->text = keep(builder, builder->text.items);
    }
    builder->open = element->parent;
    builder->vacancy = &element->next;
    builder->depth--;
}

static void add_text(void *state, const char *text, int length) {
    Builder *builder = state;
    if (builder->text.count == 0 && !builder->is_refused) {
        builder->open->text_at = place(builder);
    }
    text_append_bytes(&builder->text, text, length);
}

/* Entities and default attributes can make a few lines stand for gigabytes. */
static void refuse_declarations(void *state, const char *name, const char *system_id,
                                const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    Builder *builder = state;
    if (has_declarations) {
        diagnostics_error(builder->diagnostics, place(builder),
                          "a DOCTYPE that declares entities or attributes is not read; remove it");
        stop(builder);
    }
}

const Element *xml_read(const char *path, const char *text, int length, Arena *arena,
                        Diagnostics *diagnostics) {
    Element *root = NULL;
    Builder builder = {XML_ParserCreate(NULL), path, arena, diagnostics, .vacancy = &root};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, refuse_declarations);
    const bool is_good = XML_Parse(builder.parser, text, length, XML_TRUE) == XML_STATUS_OK;
    if (!is_good && !builder.is_refused) {
        diagnostics_error(diagnostics, place(&builder), "this is not valid XML: %s",
                          XML_ErrorString(XML_GetErrorCode(builder.parser)));
    }
    XML_ParserFree(builder.parser);
    text_free(&builder.text);
    return is_good ? root : NULL;
}

bool element_is(const Element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const char *element_attribute(const Element *element, const char *name) {
    for (int i = 0; element != NULL && element->attributes[i] != NULL; i += 2) {
        if (strcmp(element->attributes[i], name) == 0) {
            return element->attributes[i + 1];
        }
    }
    return "";
}

const Element *element_child(const Element *element, const char *name) {
    const Element *child = element != NULL ? element->first_child : NULL;
    while (child != NULL && !element_is(child, name)) {
        child = child->next;
    }
    return child;
}

const Element *element_after(const Element *element) {
    while (element != NULL && element->next == NULL) {
        element = element->parent;
    }
    return element != NULL ? element->next : NULL;
}

void xml_append_escaped(Text *xml, const char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("<>&\"\t\n\r", *text) != NULL) {
            text_append(xml, "&#%d;", *text);
        } else {
            text_append(xml, "%c", *text);
        }
    }
}
