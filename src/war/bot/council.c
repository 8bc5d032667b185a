#include "war/bot/council.h"

#include <stdlib.h>

Council *council_new(const War *war) {
    Council *council = memory_alloc(1, sizeof *council);
    const size_t count = (size_t)war->site_count;
    council->own = arena_alloc(&council->arena, count, sizeof *council->own);
    council->bearings = arena_alloc(&council->arena, count, sizeof *council->bearings);
    council->menaces = arena_alloc(&council->arena, count, sizeof *council->menaces);
    council->marks = arena_alloc(&council->arena, count, sizeof *council->marks);
    council->queue = arena_alloc(&council->arena, count, sizeof *council->queue);
    council->ranked = arena_alloc(&council->arena, count, sizeof *council->ranked);
    return council;
}

void council_free(Council *council) {
    arena_free(&council->arena);
    free(council);
}

void council_list_own(Council *council) {
    const War *war = council->war;
    int count = 0;
    for (SiteId id = 0; id < war->site_count; id++) {
        council->own[count] = id;
        count += war_is_own(war, id);
    }
    council->own_count = count;
}

static bool is_weaker(const War *war, SiteId a, SiteId b) {
    return war->sites[a].army != war->sites[b].army ? war->sites[a].army < war->sites[b].army
                                                    : a < b;
}

/* One breadth-first search, from all the fronts at once. */
void council_take_bearings(Council *council) {
    const War *war = council->war;
    int count = 0;
    for (int i = 0; i < council->own_count; i++) {
        const SiteId id = council->own[i];
        council->bearings[id] = (Bearing){NO_FRONT, id, NO_SITE};
        if (war_is_front(war, id)) {
            council->bearings[id].distance = 0;
            council->queue[count++] = id;
        }
    }
    for (int next = 0; next < count; next++) {
        const SiteId at = council->queue[next];
        const Bearing offer = {council->bearings[at].distance + 1, council->bearings[at].front, at};
        const SiteDef *place = war_place(war, at);
        for (int i = 0; i < place->neighbour_count; i++) {
            const SiteId id = place->neighbours[i];
            Bearing *bearing = &council->bearings[id];
            if (!war_is_own(war, id)) {
                continue;
            }
            if (bearing->distance == NO_FRONT) {
                *bearing = offer;
                council->queue[count++] = id;
            } else if (bearing->distance == offer.distance &&
                       is_weaker(war, offer.front, bearing->front)) {
                *bearing = offer;
            }
        }
    }
}

Menace council_menace(const Council *council, SiteId id) {
    const War *war = council->war;
    const SiteDef *place = war_place(war, id);
    Menace menace = {0, 0, NO_SITE};
    for (int i = 0; i < place->neighbour_count; i++) {
        const SiteId other = place->neighbours[i];
        const int army = war->sites[other].army;
        if (war_is_own(war, other) || war->sites[other].owner == WILD) {
            continue;
        }
        if (army > menace.largest) {
            menace = (Menace){army, menace.largest, other};
        } else if (army > menace.second) {
            menace.second = army;
        }
    }
    return menace;
}

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : a->site - b->site;
}

void council_sort(Council *council, int count) {
    qsort(council->ranked, (size_t)count, sizeof *council->ranked, compare_ranked);
}

void council_explain(Council *council, SiteId about, const char *format, ...) {
    WarLog *log = council->log;
    if (log == NULL || !log->explains || council->bot == NULL) {
        return;
    }
    Text text = {0};
    va_list values;
    va_start(values, format);
    text_append_list(&text, format, values);
    va_end(values);
    war_log_add(
        log, council->war,
        (WarEvent){WAR_EVENT_WHY, .site = about, .bot = council->bot,
                   .text = arena_string(&log->strings, text_string(&text), (size_t)text.count)});
    text_free(&text);
}
