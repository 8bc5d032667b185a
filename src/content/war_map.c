#include "content/war_map.h"

#include <string.h>

#include "content/names.h"

const char *war_map_title(const char *name, Arena *arena) {
    char *title = arena_alloc(arena, 2 * strlen(name) + 1, 1);
    char *next = title;
    for (const char *at = name; *at != '\0'; at++) {
        *next++ = (char)(*at == '_' ? ' ' : *at);
        if (at[0] >= 'a' && at[0] <= 'z' && at[1] >= 'A' && at[1] <= 'Z') {
            *next++ = ' ';
        }
    }
    return title;
}

void war_map_link(SiteDef *sites, int site_count, const Road *roads, int road_count, Arena *arena) {
    SiteId *all = arena_alloc(arena, 2 * (size_t)road_count, sizeof *all);
    for (int i = 0; i < 2 * road_count; i++) {
        sites[roads[i / 2].ends[i % 2]].neighbour_count++;
    }
    const SiteId *next = all;
    for (SiteId id = 0; id < site_count; id++) {
        sites[id].neighbours = next;
        next += sites[id].neighbour_count;
        sites[id].neighbour_count = 0;
    }
    for (int i = 0; i < 2 * road_count; i++) {
        SiteDef *site = &sites[roads[i / 2].ends[i % 2]];
        all[site->neighbours - all + site->neighbour_count++] = roads[i / 2].ends[1 - i % 2];
    }
}

SiteId war_def_find_site(const WarDef *def, const char *name) {
    const int id = names_find(def->site_names, name);
    return id == NO_NAME ? NO_SITE : id;
}

Guess war_def_guess_site(const WarDef *def, const char *wrong) {
    Guess guess = guess_start(wrong);
    for (SiteId id = 0; id < def->site_count; id++) {
        guess_offer(&guess, def->sites[id].name);
    }
    return guess;
}
