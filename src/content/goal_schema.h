/* The Goal and Bonus lines of a battle. */
#ifndef GRAVESIGHT_CONTENT_GOAL_SCHEMA_H
#define GRAVESIGHT_CONTENT_GOAL_SCHEMA_H

#include "content/schema.h"

void goal_read_main(Reader *reader, const Key *key, void *field);
void goal_read_bonus(Reader *reader, const Key *key, void *field);
void goal_describe_kinds(Vocabulary vocabulary, Text *text);

#endif
