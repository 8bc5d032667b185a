#include <inttypes.h>

#include "cli/printer.h"
#include "cli/war/run.h"

static void print_start(const War *war) {
    printf("%s: %d sites, %d factions (seed %" PRIu64 ")\n", war->def->entry.title, war->site_count,
           war->def->faction_count, war->seed);
}

static void print_event(const War *war, const WarEvent *event, bool foreseen) {
    Text text = {0};
    war_event_describe(war, event, &text);
    if (event->kind == WAR_EVENT_WHY) {
        const Entry *bot = &event->bot->entry;
        text_append(&text, " (%s, %s:%d)", bot->name, bot->source.file, bot->source.line);
    }
    printf("%s%s%s\n", foreseen ? "  foreseen: " : "", event->kind == WAR_EVENT_TURN ? "" : "  ",
           text_string(&text));
    text_free(&text);
}

static void print_board(const War *war) {
    puts("");
    for (FactionId id = 1; id <= war->def->faction_count; id++) {
        const Faction *faction = &war->factions[id];
        printf("     %s: %d site%s, %d honey, %d mana\n", war->def->factions[id].name,
               faction->site_count, text_plural(faction->site_count), faction->honey,
               faction->mana);
    }
    for (SiteId id = 0; id < war->site_count; id++) {
        const SiteDef *place = war_place(war, id);
        printf("     %-14s %-8s %d  %-10s %5d  roads to", place->name,
               war_kind(war, id)->entry.name, war->sites[id].level, war_owner(war, id)->name,
               war->sites[id].army);
        for (int i = 0; i < place->neighbour_count; i++) {
            printf(" %s", war_place(war, place->neighbours[i])->name);
        }
        puts(place->neighbour_count > 0 ? "" : " nowhere");
    }
    puts("");
}

static void print_end(const War *war, int turns) {
    if (war->winner != WILD) {
        printf("%s wins", war->def->factions[war->winner].title);
    } else {
        printf(war->is_over ? "A draw" : "Stopped");
    }
    printf(" after %d turn%s (hash %016" PRIx64 ")\n", turns, text_plural(turns), war_hash(war));
}

WarPrinter war_text_printer(void) {
    return (WarPrinter){print_start, print_event, print_board, TEXT_PRINTER.notice, print_end};
}
