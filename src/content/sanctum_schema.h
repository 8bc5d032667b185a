/* The keys that make a battle a siege. */
#ifndef GRAVESIGHT_CONTENT_SANCTUM_SCHEMA_H
#define GRAVESIGHT_CONTENT_SANCTUM_SCHEMA_H

#include "content/schema.h"

void sanctum_begin(Reader *reader);
void sanctum_read_sigil(Reader *reader, const Key *key, void *field);
void sanctum_read_mana(Reader *reader, const Key *key, void *field);
void sanctum_read_hearts(Reader *reader, const Key *key, void *field);
void sanctum_finish(Reader *reader);

#endif
