/* Pieces of Tiled maps with cells of 10 pixels, for tests. */
#ifndef GRAVESIGHT_SUPPORT_TMX_H
#define GRAVESIGHT_SUPPORT_TMX_H

#define TMX_HEAD(more) "<map orientation='orthogonal' tilewidth='10' tileheight='10' " more ">\n"
#define TMX_3_BY_2 TMX_HEAD("width='3' height='2'")

/* In a map that starts it at 1: 1 is floor, 2 wall, 3 water, 4 nothing and 5 a Wisp. */
#define TMX_TILES                                                                                  \
    "<tile id='0' type='Floor'/><tile id='1' class='wall'/><tile id='2' type='Water'/>"            \
    "<tile id='4' type='Wisp'/>"
#define TMX_TILESET "<tileset firstgid='1'>" TMX_TILES "</tileset>\n"

#define TMX_LAYER(more, ids)                                                                       \
    "<layer width='3' height='2' " more "><data encoding='csv'>" ids "</data></layer>\n"
#define TMX_FLOOR TMX_LAYER("", "1,1,1,1,1,1")

#endif
