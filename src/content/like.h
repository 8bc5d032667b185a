/* Records that start from another. A record is a list of lines, and Like merges two such lists
 * before any is read, so no schema has to know of it. */
#ifndef GRAVESIGHT_CONTENT_LIKE_H
#define GRAVESIGHT_CONTENT_LIKE_H

#include "content/schema.h"

enum { MAX_LIKE_CHAIN = 64, MAX_LIKE_MIB = 16, MAX_WITHOUTS = 32 };

/* A record that has been found but not read. */
typedef struct Listed {
    RecordKind kind;
    Entry entry;
    Cursor body;
    int length;       /* of the body, in bytes */
    const char *like; /* NULL if it has no Like line */
    Source like_at;
    const struct Listed *base;
    bool is_orphan; /* a Like on its way up is wrong, so some of its lines are unknown */
} Listed;

typedef struct {
    Cursor before;
    const Key *key;     /* NULL for any other word */
    const char *values; /* folded, with single spaces; valid only while merging */
    bool adds;          /* it stands after Also */
} Line;

typedef ARRAY(Line) Lines;

/* Gives each record its base, once all have their ids, and reports those that can have none. */
void like_link(Listed *records, int count, const Content *content, Diagnostics *diagnostics);

/* The lines that make up the record, its bases' among them. free(lines.items) releases them. */
Lines like_gather(Reader *reader, const Listed *record);

/* Reads those lines into reader->record. */
void reader_read_record(Reader *reader, const Listed *record);

#endif
