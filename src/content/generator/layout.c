#include "content/generator/layout.h"

#include "gravesight/base/numbers.h"

enum { EXTRA_CUT_CHANCE = 55, TRIES = 6 };

typedef ARRAY(Rect) Rects;

static const Layout *const LAYOUTS[] = {[LAYOUT_YARD] = &YARD_LAYOUT,
                                        [LAYOUT_ROOMS] = &ROOMS_LAYOUT,
                                        [LAYOUT_ISLANDS] = &ISLANDS_LAYOUT};

Rect plot_part(Draft *draft, Rect plot, int width, int height) {
    Rect part = {.width = min_int(width, plot.width), .height = min_int(height, plot.height)};
    part.x = plot.x + random_between(&draft->random, 0, plot.width - part.width);
    part.y = plot.y + random_between(&draft->random, 0, plot.height - part.height);
    return part;
}

Point plot_middle(Draft *draft, Rect plot) {
    return draft_pick(draft, (Rect){plot.x + (plot.width - 1) / 2, plot.y + (plot.height - 1) / 2,
                                    2 - plot.width % 2, 2 - plot.height % 2});
}

static bool plot_has_corner(Rect plot, Point at) {
    return (at.x == plot.x || at.x == plot.x + plot.width - 1) &&
           (at.y == plot.y || at.y == plot.y + plot.height - 1);
}

void plot_round(Draft *draft, Rect plot, Role role) {
    for (int i = 0; i < rect_size(plot); i++) {
        const Point at = rect_point(plot, i);
        if (plot_has_corner(plot, at) && random_chance(&draft->random, 60)) {
            draft_paint(draft, at, (int)role);
        }
    }
}

static bool wants_cut(Draft *draft, int length, int smallest, int largest) {
    return length > 2 * smallest &&
           (length > largest || random_chance(&draft->random, EXTRA_CUT_CHANCE));
}

/* Leaves the first part in `plot`. Returns false if it stays whole. */
static bool cut_plot(Draft *draft, const Layout *layout, Rect *plot, Rect *cut, Rect *rest) {
    const Point least = layout->smallest;
    const bool by_width = wants_cut(draft, plot->width, least.x, layout->largest.x);
    const bool by_height = wants_cut(draft, plot->height, least.y, layout->largest.y);
    const Rect whole = *plot;
    if (by_width && (!by_height || whole.width > whole.height)) {
        plot->width = random_between(&draft->random, least.x, whole.width - least.x - 1);
        *cut = (Rect){whole.x + plot->width, whole.y, 1, whole.height};
        *rest = (Rect){cut->x + 1, whole.y, whole.width - plot->width - 1, whole.height};
    } else if (by_height) {
        plot->height = random_between(&draft->random, least.y, whole.height - least.y - 1);
        *cut = (Rect){whole.x, whole.y + plot->height, whole.width, 1};
        *rest = (Rect){whole.x, cut->y + 1, whole.width, whole.height - plot->height - 1};
    }
    return by_width || by_height;
}

static void cut_area(Draft *draft, const Layout *layout, Rects *plots, Rects *cuts) {
    *ARRAY_APPEND(*plots) = draft->area;
    for (int i = 0; i < plots->count; i++) {
        Rect cut;
        Rect rest;
        while (cut_plot(draft, layout, &plots->items[i], &cut, &rest)) {
            draft_fill(draft, cut, (int)layout->cut);
            *ARRAY_APPEND(*cuts) = cut;
            *ARRAY_APPEND(*plots) = rest;
        }
    }
}

/* Purposes are dealt like cards, not rolled, so that even a small map gets its share of each. */
static void furnish_plots(Draft *draft, const Layout *layout, Rects *plots) {
    const int pools = (plots->count * draft->style->pool_share + 99) / 100;
    const int rows = (plots->count * draft->style->rows_share + 50) / 100;
    int dealt = 0;
    while (plots->count > 0) {
        const int index = random_below(&draft->random, plots->count);
        const Rect plot = plots->items[index];
        plots->items[index] = plots->items[--plots->count];
        const int card = rect_contains(plot, draft->camp) ? pools + rows : dealt++;
        if (card < pools) {
            layout->furnish_pool(draft, plot);
        } else if (card < pools + rows) {
            layout->furnish_rows(draft, plot);
        } else {
            layout->furnish_landmark(draft, plot);
        }
    }
}

/* A door or a bridge goes where there is open ground at both ends. */
static void cross_stretch(Draft *draft, Rect stretch, Point across) {
    for (int i = 0; i < TRIES; i++) {
        const Point at = draft_pick(draft, stretch);
        if (draft_role(draft, (Point){at.x - across.x, at.y - across.y}) == ROLE_GROUND &&
            draft_role(draft, (Point){at.x + across.x, at.y + across.y}) == ROLE_GROUND) {
            const Rect crossing = {at.x - across.x, at.y - across.y, 1 + 2 * across.x,
                                   1 + 2 * across.y};
            draft_fill(draft, crossing, ROLE_PATH);
            return;
        }
    }
}

static void cross_cut(Draft *draft, Rect cut, int gap) {
    const bool is_upright = cut.width == 1;
    const int length = rect_size(cut);
    const int count = max_int(1, length / gap);
    for (int i = 0; i < count; i++) {
        const int first = length * i / count;
        const int span = length * (i + 1) / count - first;
        const Point from = rect_point(cut, first);
        cross_stretch(draft, (Rect){from.x, from.y, is_upright ? 1 : span, is_upright ? span : 1},
                      (Point){is_upright, !is_upright});
    }
}

static void strew(Draft *draft, int role, int count) {
    for (int tries = count * TRIES; count > 0 && tries > 0; tries--) {
        const Point at = draft_pick(draft, draft->area);
        if (draft_role(draft, at) == ROLE_GROUND &&
            draft_count_neighbours(draft, at, ROLE_PATH) == 0 &&
            draft_count_neighbours(draft, at, ROLE_GROUND) >= 2) {
            draft_paint(draft, at, role);
            count--;
        }
    }
}

/* Two columns against the west border, with room for all the mages. */
static void clear_camp(Draft *draft) {
    const int height = max_int(3, (draft->style->mage_count + 1) / 2);
    draft_fill(draft, (Rect){draft->camp.x, draft->camp.y - height / 2, 2, height}, ROLE_PATH);
}

/* Half a map needs narrower plots, or it would often be a single one. */
static Layout fit_layout(const Draft *draft) {
    Layout layout = *LAYOUTS[draft->style->layout];
    if (draft->recipe->mirror != MIRROR_NONE) {
        layout.smallest.x--;
        layout.largest.x = 2 * layout.smallest.x;
    }
    return layout;
}

void layout_paint(Draft *draft) {
    const StyleDef *style = draft->style;
    const Layout fitted = fit_layout(draft);
    const Layout *layout = &fitted;
    Rects plots = {0};
    Rects cuts = {0};
    cut_area(draft, layout, &plots, &cuts);
    furnish_plots(draft, layout, &plots);
    for (int i = 0; i < cuts.count && layout->crossing_gap > 0; i++) {
        cross_cut(draft, cuts.items[i], layout->crossing_gap);
    }
    clear_camp(draft);
    for (int i = 0; i < style->scatter_count; i++) {
        strew(draft, ROLE_SCATTER + i, draft_quota(draft, style->scatters[i].density));
    }
    free(plots.items);
    free(cuts.items);
}
