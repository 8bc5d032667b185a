/* What `run` prints, as text for people or as JSON for programs. */
#ifndef GRAVESIGHT_CLI_PRINTER_H
#define GRAVESIGHT_CLI_PRINTER_H

#include "gravesight/battle/event.h"

typedef struct {
    void (*start)(const Battle *battle, const BattleDef *def);
    void (*event)(const Battle *battle, const EventLog *log, const Event *event, bool foreseen);
    void (*board)(const Battle *battle, const BattleDef *def);
    void (*range)(const Battle *battle, UnitId id, const Cell *cells, int count);
    /* Something that has no details, such as "undo". */
    void (*notice)(const char *name);
    void (*end)(const Battle *battle, int turns);
} Printer;

extern const Printer TEXT_PRINTER, JSON_PRINTER;

/* Sets `row` to one row of the map's symbols. With units, each is its initial: a capital for the
 * Player side and a small letter for the Enemy. */
void printer_map_row(const Battle *battle, const BattleDef *def, int y, bool with_units, Text *row);

#endif
