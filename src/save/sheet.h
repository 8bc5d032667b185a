/* A save's text, being written or read. One table of fields, a Shape, serves both ways. */
#ifndef GRAVESIGHT_SAVE_SHEET_H
#define GRAVESIGHT_SAVE_SHEET_H

#include "gravesight/content/content.h"
#include "gravesight/content/scanner.h"

typedef struct {
    Text *text; /* for writing */

    Scanner scanner; /* for reading; its word is the keyword of the next line to take */
    bool has_line;
    Arena *arena;

    /* What names and places refer to, once it is known. */
    const Content *content;
    Grid grid;
    const WarDef *war;
} Sheet;

typedef struct Field Field;

/* `write` puts a space before each value. `read` reports what is wrong with them. */
typedef struct {
    void (*write)(Sheet *sheet, const Field *field, const void *value);
    void (*read)(Sheet *sheet, const Field *field, void *value);
} Codec;

struct Field {
    const char *key;
    size_t offset;
    size_t size;
    const Codec *codec;
    int low;
    int high;
    const char *const *names; /* by value, and then NULL */
    RecordKind refers_to;
    bool required; /* any other is left out while it has its default */
    bool is_minus; /* the default is -1, not all zeros */
};

typedef struct {
    const Field *fields;
    int count; /* at most 64 */
} Shape;

/* Integers, of any width. CODEC_ID is for a definition's id and CODEC_DEFINITION for a pointer to
 * one. CODEC_TEXT takes the rest of its line. */
extern const Codec CODEC_NUMBER, CODEC_WIDE, CODEC_HEX, CODEC_CHOICE, CODEC_CELL, CODEC_ID,
    CODEC_DEFINITION, CODEC_UPGRADES, CODEC_WORD, CODEC_TEXT;
extern const char *const YES_OR_NO[];

#define SHAPE(fields) ((Shape){fields, COUNT_OF(fields)})
/* NOLINTNEXTLINE(bugprone-sizeof-expression,bugprone-macro-parentheses): members may be pointers */
#define MEMBER(type, member) offsetof(type, member), sizeof(((type *)NULL)->member)
#define AS(name) .codec = (&CODEC_##name)
#define AS_NUMBER(least, most) AS(NUMBER), .low = (least), .high = (most)
#define AS_CHOICE(list) AS(CHOICE), .names = (list)
#define AS_FLAG AS_CHOICE(YES_OR_NO)
#define AS_ID(kind) AS(ID), .refers_to = (kind)
#define AS_DEFINITION(kind) AS(DEFINITION), .refers_to = (kind)
#define REQUIRED .required = true

/* A record has its heading alone on a line and a line for each field. A line has a keyword, and
 * then the key and the values of each field. */
void sheet_put_record(Sheet *sheet, const char *heading, Shape shape, const void *object);
void sheet_put_line(Sheet *sheet, const char *keyword, Shape shape, const void *object);

/* Each reads the next record or line if it has that keyword, and returns whether it did and all is
 * well. After the first problem nothing more is read. */
bool sheet_take_record(Sheet *sheet, const char *heading, Shape shape, void *object);
bool sheet_take_line(Sheet *sheet, const char *keyword, Shape shape, void *object);
/* The same, but it is a problem if something else comes next. */
bool sheet_need_record(Sheet *sheet, const char *heading, Shape shape, void *object);
bool sheet_need_line(Sheet *sheet, const char *keyword, Shape shape, void *object);

/* For lines that are read value by value. */
bool sheet_is_at(const Sheet *sheet, const char *keyword);
bool sheet_next_line(Sheet *sheet);
/* Reports what comes in place of `keyword`, unless that is next. */
bool sheet_expect(Sheet *sheet, const char *keyword);
/* Reports that it is not so that `claim`, unless it `holds`. Returns whether all is well. */
bool sheet_check(Sheet *sheet, bool holds, const char *claim);
bool sheet_is_good(const Sheet *sheet);

int64_t field_get(const Field *field, const void *value);
void field_set(const Field *field, void *value, int64_t number);

/* Single values. */
void sheet_put_cell(Sheet *sheet, Cell cell);
Cell sheet_take_cell(Sheet *sheet);
/* NULL after a problem. */
const void *sheet_take_definition(Sheet *sheet, RecordKind kind);
/* Sets the scanner's word to all that follows a '|' on the line. */
bool sheet_take_text(Sheet *sheet);

#endif
