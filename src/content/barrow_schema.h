/* The keys of a battle that matter in a campaign. */
#ifndef GRAVESIGHT_CONTENT_BARROW_SCHEMA_H
#define GRAVESIGHT_CONTENT_BARROW_SCHEMA_H

#include "content/schema.h"

/* Adds a line to a Passage. */
void read_passage(Reader *reader, const Key *key, void *field);
void barrow_read_tip(Reader *reader, const Key *key, void *field);
void barrow_read_reward(Reader *reader, const Key *key, void *field);
void barrow_read_growth(Reader *reader, const Key *key, void *field);
void barrow_read_muster(Reader *reader, const Key *key, void *field);

#endif
