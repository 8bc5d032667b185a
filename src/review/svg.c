#include "review/svg.h"

#include <stdlib.h>
#include <string.h>

#include "gravesight/base/files.h"
#include "gravesight/base/hash.h"
#include "gravesight/base/xml.h"

static const char BLANKS[] = " \t\r\n";

typedef struct {
    Diagnostics *diagnostics;
    ARRAY(uint64_t) paints; /* the hashed ids of the gradients and patterns so far */
    Text value;
} Drawing;

/* NULL for an element that is drawn. */
static const char *remedy_for(const Element *element) {
    static const char *const REMEDIES[][2] = {
        {"text", "turn it into paths"},
        {"flowRoot", "turn it into paths"},
        {"foreignObject", "turn it into paths"},
        {"use", "unlink it, so that it is a copy"},
        {"clipPath", "cut the shapes themselves"},
        {"mask", "cut the shapes themselves"},
        {"pattern", "draw it as shapes"},
        {"marker", "draw it as shapes"},
        {"filter", "use a gradient, or save the art as PNG"},
        {"image", "save the art as PNG"},
    };
    for (int i = 0; i < COUNT_OF(REMEDIES); i++) {
        if (element_is(element, REMEDIES[i][0])) {
            return REMEDIES[i][1];
        }
    }
    return NULL;
}

static bool is_known_colour(const char *colour) {
    static const char *const NAMES[] = {"",     "none",    "red",   "green", "blue", "yellow",
                                        "cyan", "magenta", "black", "grey",  "gray", "white"};
    if (colour[0] == '#') {
        const size_t digits = strspn(colour + 1, "0123456789abcdefABCDEF");
        return (digits == 3 || digits == 6) && colour[digits + 1] == '\0';
    }
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(colour, NAMES[i]) == 0) {
            return true;
        }
    }
    return strncmp(colour, "rgb(", strlen("rgb(")) == 0;
}

static bool has_paint(const Drawing *drawing, const char *id) {
    const uint64_t key = hash_bytes(0, id, strcspn(id, ")"));
    for (int i = drawing->paints.count - 1; i >= 0; i--) {
        if (drawing->paints.items[i] == key) {
            return true;
        }
    }
    return false;
}

/* It runs to a semicolon or the end. */
static void review_paint(Drawing *drawing, const char *text, Source at) {
    text += strspn(text, BLANKS);
    size_t length = strcspn(text, ";");
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL) {
        length--;
    }
    const char *paint = text_set(&drawing->value, "%.*s", (int)length, text);
    if (strncmp(paint, "url(#", strlen("url(#")) == 0) {
        if (!has_paint(drawing, paint + strlen("url(#"))) {
            diagnostics_warning(drawing->diagnostics, at,
                                "%s will not be drawn; define the gradient above its first use",
                                paint);
        }
    } else if (!is_known_colour(paint)) {
        diagnostics_warning(
            drawing->diagnostics, at,
            "the colour '%s' will not be drawn right; write it as #rrggbb, with any "
            "opacity apart",
            paint);
    }
}

static void review_paints(Drawing *drawing, const Element *element) {
    static const char *const PAINTS[] = {"fill", "stroke", "stop-color"};
    for (int i = 0; i < COUNT_OF(PAINTS); i++) {
        review_paint(drawing, element_attribute(element, PAINTS[i]), element->source);
        const size_t length = strlen(PAINTS[i]);
        for (const char *rule = element_attribute(element, "style"); *rule != '\0';
             rule += strcspn(rule, ";")) {
            rule += strspn(rule, "; \t\r\n");
            if (strncmp(rule, PAINTS[i], length) == 0 &&
                rule[length + strspn(rule + length, BLANKS)] == ':') {
                review_paint(drawing, strchr(rule, ':') + 1, element->source);
            }
        }
    }
}

static void review_elements(const Element *root, Diagnostics *diagnostics) {
    Drawing drawing = {.diagnostics = diagnostics};
    for (const Element *element = root; element != NULL;) {
        if (element_is(element, "linearGradient") || element_is(element, "radialGradient") ||
            element_is(element, "pattern")) {
            const char *id = element_attribute(element, "id");
            *ARRAY_APPEND(drawing.paints) = hash_string(0, id);
        }
        const char *remedy = remedy_for(element);
        if (remedy != NULL) {
            diagnostics_warning(diagnostics, element->source, "<%s> will not be drawn; %s",
                                element->name, remedy);
        } else {
            review_paints(&drawing, element);
        }
        element = remedy == NULL && element->first_child != NULL ? element->first_child
                                                                 : element_after(element);
    }
    free(drawing.paints.items);
    text_free(&drawing.value);
}

void review_svg(const char *path, Diagnostics *diagnostics) {
    Arena arena = {0};
    Text bytes = {0};
    Diagnostics faults = {0};
    if (file_read(path, &bytes, &faults)) {
        review_elements(xml_read(path, bytes.items, bytes.count, &arena, &faults), diagnostics);
    }
    /* The game may still draw some of it, and else has a placeholder. */
    if (faults.errors > 0) {
        diagnostics_warning(diagnostics, faults.list.items->source,
                            "%s; save it again as plain SVG", faults.list.items->message);
    }
    diagnostics_free(&faults);
    text_free(&bytes);
    arena_free(&arena);
}
