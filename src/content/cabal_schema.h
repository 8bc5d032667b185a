/* The keys that make an AI record a utility profile. */
#ifndef GRAVESIGHT_CONTENT_CABAL_SCHEMA_H
#define GRAVESIGHT_CONTENT_CABAL_SCHEMA_H

#include "content/schema.h"

void cabal_read_importance(Reader *reader, const Key *key, void *field);
void cabal_read_hurt_curve(Reader *reader, const Key *key, void *field);
void cabal_read_inertia(Reader *reader, const Key *key, void *field);
void cabal_read_vacancy(Reader *reader, const Key *key, void *field);
void cabal_read_weight(Reader *reader, const Key *key, void *field);
void cabal_read_strategy(Reader *reader, const Key *key, void *field);
void cabal_read_from(Reader *reader, const Key *key, void *field);
void cabal_read_boarders(Reader *reader, const Key *key, void *field);
void cabal_read_consider(Reader *reader, const Key *key, void *field);
void cabal_read_shift(Reader *reader, const Key *key, void *field);

/* Gives the profile its cabal, if it had any of those keys. */
void cabal_finish(Reader *reader);
void cabal_describe(Text *text);

#endif
