/* An XML document as a tree. */
#ifndef GRAVESIGHT_BASE_XML_H
#define GRAVESIGHT_BASE_XML_H

#include "gravesight/base/diagnostics.h"

enum { MAX_XML_DEPTH = 64, MAX_XML_ATTRIBUTES = 256 };

typedef struct Element Element;

struct Element {
    const char *name;
    const char *const *attributes; /* names and values in turn, and then NULL */
    const char *text;              /* empty if it has children */
    Source source;
    Source text_at;
    Element *parent;
    Element *first_child;
    Element *next;
};

/* The root, which lives in `arena`, or NULL after reporting the first problem. It reads no other
 * file, and refuses a document that declares entities. */
const Element *xml_read(const char *path, const char *text, int length, Arena *arena,
                        Diagnostics *diagnostics);

bool element_is(const Element *element, const char *name);
/* In these two, `element` may be NULL. An attribute that is missing is empty. */
const char *element_attribute(const Element *element, const char *name);
const Element *element_child(const Element *element, const char *name);

/* The next in the document's order that is not inside `element`, or NULL. */
const Element *element_after(const Element *element);

/* Appends `text` so that it can stand in an attribute's value. */
void xml_append_escaped(Text *xml, const char *text);

#endif
