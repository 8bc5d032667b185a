/* A hash table from names, in any letter case, to ids. */
#ifndef GRAVESIGHT_CONTENT_NAMES_H
#define GRAVESIGHT_CONTENT_NAMES_H

#include "gravesight/content/content.h"

enum { NO_NAME = -1 };

/* With room for `capacity` names. */
NameIndex *names_new(Arena *arena, int capacity);
int names_find(const NameIndex *index, const char *name);
/* `name` must be new to the index. */
void names_add(NameIndex *index, Arena *arena, const char *name, int id);

#endif
