#include <inttypes.h>

#include "cli/printer.h"
#include "gravesight/battle/goals.h"
#include "gravesight/battle/siege.h"

static void print_unit(const Battle *battle, UnitId id) {
    if (battle_sigil(battle, id) != NULL) {
        printf("the %s's %s", SIDE_NAMES[battle_side_of(battle, id)],
               battle_unit_def(battle, id)->entry.title);
    } else {
        printf("%s %d", battle_unit_def(battle, id)->entry.title, id);
    }
}

static void print_cell(const Battle *battle, const char *before, Cell cell) {
    const Point point = grid_point(battle->grid, cell);
    printf("%s(%d, %d)", before, point.x, point.y);
}

static void print_start(const Battle *battle, const BattleDef *def) {
    Text goal = {0};
    goal_describe(battle, &battle->goal, &goal);
    printf("%s: %s (seed %" PRIu64 ")\n", def->entry.title, text_string(&goal), battle->seed);
    text_free(&goal);
}

static void print_board(const Battle *battle, const BattleDef *def) {
    Text row = {0};
    printf("\n     ");
    for (int x = 0; x < battle->grid.width; x++) {
        printf("%d", x % 10);
    }
    for (int y = 0; y < battle->grid.height; y++) {
        printer_map_row(battle, def, y, true, &row);
        printf("\n%4d %s", y, text_string(&row));
    }
    text_free(&row);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Unit *unit = battle_unit(battle, id);
        if (battle_is_alive(battle, id) || unit->status == UNIT_BROKEN) {
            printf("\n     %-6s ", SIDE_NAMES[unit->side]);
            print_unit(battle, id);
            print_cell(battle, " at ", unit->cell);
            printf(", health %d/%d", unit->health, unit->max_health);
            if (battle_sigil(battle, id) != NULL) {
                printf(", mana %d, crew %d", unit->mana, siege_crew(battle, id));
            }
        }
    }
    for (int side = 0; side < SIDE_COUNT && battle_is_siege(battle); side++) {
        printf("\n     %-6s hearts %d, wards %d", SIDE_NAMES[side], battle->sanctums[side].hearts,
               battle->sanctums[side].wards);
    }
    puts("\n");
}

static void print_reasoning(const EventLog *log, const Event *event) {
    const Note *notes = event_notes(log, event);
    if (event->amount > 0) {
        printf(" follows package %d, because", event->amount);
    } else {
        printf(" weighs its options, and");
    }
    printf(" %s (%s:%d)", notes[0].text, notes[0].source.file, notes[0].source.line);
    for (const Note *note = notes + 1; note < notes + event->count; note++) {
        printf("\n      ");
        if (note->package > 0) {
            printf("package %d, line %d: ", note->package, note->source.line);
        }
        printf("%s", note->text);
    }
}

static void print_sigil(const Battle *battle, const char *before, UnitId sigil) {
    printf("%s%s", before,
           sigil != NO_UNIT ? battle_unit_def(battle, sigil)->entry.title : "nothing");
}

static void print_deed(const Battle *battle, const EventLog *log, const Event *event) {
    static const char *const CAUSES[] = {[CAUSE_ABILITY] = "",
                                         [CAUSE_COLLISION] = " in a collision",
                                         [CAUSE_TERRAIN] = " from the ground",
                                         [CAUSE_RISING] = " from below"};
    static const char *const ARRIVALS[] = {[EVENT_MOVE] = " moves to ",
                                           [EVENT_PUSH] = " is driven to ",
                                           [EVENT_SWAP] = " is swapped to ",
                                           [EVENT_SUMMON] = " appears at ",
                                           [EVENT_OMEN] = " is about to rise at ",
                                           [EVENT_TELEPORT] = " teleports to ",
                                           [EVENT_RISE] = " rises at "};
    const bool is_stuck = event->kind == EVENT_PUSH && event->cell == event->from;
    switch (event->kind) {
    case EVENT_USE:
        printf(" uses %s", event->ability->entry.title);
        print_cell(battle, " on ", event->cell);
        break;
    case EVENT_DAMAGE:
        printf(" takes %d%s and has %d left", event->amount, CAUSES[event->cause], event->health);
        break;
    case EVENT_HEAL:
        printf(" heals %d and has %d", event->amount, event->health);
        break;
    case EVENT_DEATH:
        printf(" dies");
        break;
    case EVENT_PICKUP:
        printf(" takes the %s", content_pickup(battle->content, event->amount)->entry.title);
        break;
    case EVENT_MAN:
    case EVENT_REPAIR:
        print_sigil(battle, event->kind == EVENT_MAN ? " mans " : " repairs ", event->sigil);
        break;
    case EVENT_ASSIGN:
        print_sigil(battle, " is assigned to ", event->sigil);
        break;
    case EVENT_MANA:
        printf(" will have %d mana", event->amount);
        break;
    case EVENT_BREAK:
        printf(" breaks, leaving %d heart%s", event->amount, text_plural(event->amount));
        break;
    case EVENT_WHY:
        print_reasoning(log, event);
        break;
    default:
        print_cell(battle, is_stuck ? " is pushed, but stays at " : ARRIVALS[event->kind],
                   event->cell);
        break;
    }
}

static void print_event(const Battle *battle, const EventLog *log, const Event *event,
                        bool foreseen) {
    printf("%s", foreseen ? "  foreseen: " : "");
    if (event->kind == EVENT_TURN) {
        printf("Turn %d, %s", event->amount, SIDE_NAMES[event->side]);
    } else if (event->kind == EVENT_WARD) {
        printf("  A ward stops it, leaving %d", event->wards);
    } else if (event->kind == EVENT_TERRAIN) {
        print_cell(battle, "  ", event->cell);
        printf(" becomes %s", content_terrain(battle->content, event->amount)->entry.title);
    } else {
        printf("  ");
        print_unit(battle, event->unit != NO_UNIT ? event->unit : event->sigil);
        print_deed(battle, log, event);
    }
    puts("");
}

static void print_range(const Battle *battle, UnitId id, const Cell *cells, int count) {
    printf("  ");
    print_unit(battle, id);
    printf(count > 0 ? " can move to" : " cannot move");
    for (int i = 0; i < count; i++) {
        print_cell(battle, " ", cells[i]);
    }
    puts("");
}

static void print_notice(const char *name) {
    printf("  (%s)\n", name);
}

static void print_end(const Battle *battle, int turns) {
    static const char *const OUTCOMES[] = {[OUTCOME_OPEN] = "Stopped",
                                           [OUTCOME_PLAYER_WON] = "Player wins",
                                           [OUTCOME_ENEMY_WON] = "Enemy wins",
                                           [OUTCOME_DRAW] = "A draw"};
    printf("%s after %d turn%s (hash %016" PRIx64 ")\n", OUTCOMES[battle->outcome], turns,
           text_plural(turns), battle_hash(battle));
}

const Printer TEXT_PRINTER = {print_start, print_event,  print_board,
                              print_range, print_notice, print_end};
