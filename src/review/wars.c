#include "gravesight/review/review.h"

/* The first site that no roads join to the first of all, or NULL. */
static const SiteDef *find_cut_off(const WarDef *war) {
    bool *is_reached = memory_alloc((size_t)war->site_count, sizeof *is_reached);
    SiteId *queue = memory_alloc((size_t)war->site_count, sizeof *queue);
    int count = 1;
    is_reached[0] = true;
    for (int next = 0; next < count; next++) {
        const SiteDef *site = &war->sites[queue[next]];
        for (int i = 0; i < site->neighbour_count; i++) {
            if (!is_reached[site->neighbours[i]]) {
                is_reached[site->neighbours[i]] = true;
                queue[count++] = site->neighbours[i];
            }
        }
    }
    const SiteDef *cut_off = NULL;
    for (int id = 0; id < war->site_count && cut_off == NULL; id++) {
        cut_off = is_reached[id] ? NULL : &war->sites[id];
    }
    free(is_reached);
    free(queue);
    return cut_off;
}

void review_wars(const Content *content, Diagnostics *diagnostics) {
    for (int id = 0; id < content_count(content, KIND_WAR); id++) {
        const WarDef *war = content_war(content, id);
        const SiteDef *cut_off = war->site_count > 0 ? find_cut_off(war) : NULL;
        if (cut_off != NULL) {
            diagnostics_warning(diagnostics, war->entry.source,
                                "the site %s is unreachable from %s; add a Road", cut_off->name,
                                war->sites[0].name);
        }
    }
}
