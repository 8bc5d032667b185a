/* Tiled's files, in either of their spellings. */
#ifndef GRAVESIGHT_CONTENT_TILED_DOCUMENT_H
#define GRAVESIGHT_CONTENT_TILED_DOCUMENT_H

#include "gravesight/base/xml.h"
#include "gravesight/content/content.h"

/* The root, or NULL after reporting why not. A JSON tileset or template gives the elements that its
 * XML form would have, all placed at the start of the file. */
const Element *document_read(const DataFile *file, Arena *arena, Diagnostics *diagnostics);

/* Its class, which is an attribute named `class` in Tiled 1.9 and `type` before and since. */
const char *document_class(const Element *element);
/* The custom property of that name in any letter case, or NULL. In both, `element` may be NULL. */
const Element *document_property(const Element *element, const char *name);

#endif
