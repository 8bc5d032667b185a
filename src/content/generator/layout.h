/* Every layout cuts the map into plots and gives each plot one purpose, which is what makes a map
 * look planned. Layouts differ in what the cuts are and in how they furnish a plot. */
#ifndef GRAVESIGHT_CONTENT_GENERATOR_LAYOUT_H
#define GRAVESIGHT_CONTENT_GENERATOR_LAYOUT_H

#include "content/generator/draft.h"

typedef struct {
    Point smallest; /* the width and height of a plot */
    Point largest;
    Role cut;
    int crossing_gap; /* a cut gets a door or a bridge for each so many tiles; 0 for none */
    void (*furnish_pool)(Draft *draft, Rect plot);
    void (*furnish_rows)(Draft *draft, Rect plot);
    void (*furnish_landmark)(Draft *draft, Rect plot);
} Layout;

extern const Layout YARD_LAYOUT, ROOMS_LAYOUT, ISLANDS_LAYOUT;

/* Paints the whole map. Parts of it may still be cut off. */
void layout_paint(Draft *draft);

/* A part of the plot, at most that size, at a random place in it. */
Rect plot_part(Draft *draft, Rect plot, int width, int height);
/* The tile in the middle, or one of those that share it. */
Point plot_middle(Draft *draft, Rect plot);
/* Paints most corners of the plot, to round it off. */
void plot_round(Draft *draft, Rect plot, Role role);

#endif
