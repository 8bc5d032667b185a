/* A battle's commands, one a line. Whether they are legal is for the rules to say. */
#include "save/parts.h"

static const char *const KINDS[] = {
    [COMMAND_END_TURN] = "EndTurn",  [COMMAND_MOVE] = "Move", [COMMAND_USE] = "Use",
    [COMMAND_REMEMBER] = "Remember", [COMMAND_MAN] = "Man",   [COMMAND_REPAIR] = "Repair",
    [COMMAND_MANA] = "Mana"};

/* When read, the cells go on the end of the journal's. */
typedef struct {
    const Journal *from;
    Journal *to;
    int start;
    int length;
} Path;

typedef struct {
    BattleDeed deed;
    Path path;
} DeedLine;

static void write_path(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    const Path *path = value;
    for (int i = 0; i < path->length; i++) {
        sheet_put_cell(sheet, path->from->cells.items[path->start + i]);
    }
}

static void read_path(Sheet *sheet, const Field *field, void *value) {
    (void)field;
    Path *path = value;
    for (; scanner_has_value(&sheet->scanner); path->length++) {
        *ARRAY_APPEND(path->to->cells) = sheet_take_cell(sheet);
    }
}

static const Codec CODEC_PATH = {write_path, read_path};

static const Field DEED_FIELDS[] = {
    {"Unit", MEMBER(DeedLine, deed.command.unit), AS_UNIT},
    {"Ability", MEMBER(DeedLine, deed.ability), AS_DEFINITION(KIND_ABILITY)},
    {"BySigil", MEMBER(DeedLine, deed.by_sigil), AS_FLAG},
    {"At", MEMBER(DeedLine, deed.command.cell), AS(CELL)},
    {"Sigil", MEMBER(DeedLine, deed.command.sigil), AS_UNIT},
    {"Amount", MEMBER(DeedLine, deed.command.mana), AS_NUMBER(0, MAX_SIGIL_MANA)},
    {"Donor", MEMBER(DeedLine, deed.command.donor), AS_UNIT},
    {"Digest", MEMBER(DeedLine, deed.digest), AS(HEX)},
    MEMORY_FIELDS(DeedLine, deed.command.memory),
    {"Path", MEMBER(DeedLine, path), AS(PATH)}, /* last, as it takes the rest of the line */
};

void deeds_put(Sheet *sheet, const Journal *journal) {
    for (int i = 0; i < journal->deeds.count; i++) {
        DeedLine line = {.deed = journal->deeds.items[i]};
        if (line.deed.command.path_length > 0) {
            line.path = (Path){journal, NULL, line.deed.path_start, line.deed.command.path_length};
        }
        sheet_put_line(sheet, KINDS[line.deed.command.kind], SHAPE(DEED_FIELDS), &line);
    }
}

static bool take_deed(Sheet *sheet, Journal *journal) {
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        DeedLine line = {
            .deed = {.command.kind = (CommandKind)kind, .path_start = journal->cells.count},
            .path.to = journal};
        if (sheet_take_line(sheet, KINDS[kind], SHAPE(DEED_FIELDS), &line)) {
            line.deed.command.path_length = line.path.length;
            *ARRAY_APPEND(journal->deeds) = line.deed;
            return true;
        }
    }
    return false;
}

void deeds_take(Sheet *sheet, Journal *journal) {
    while (take_deed(sheet, journal)) {
    }
}
