#ifndef GRAVESIGHT_GAME_KIT_THEME_H
#define GRAVESIGHT_GAME_KIT_THEME_H

#include <stdint.h>

/* 0xRRGGBBAA. */
typedef uint32_t Colour;

#define INK 0x14121FFFU
#define NIGHT_TOP 0x1A1A2EFFU
#define NIGHT_BOTTOM 0x0D0C16FFU
#define PANEL_TOP 0x24243CFFU
#define PANEL_BOTTOM 0x1B1B2FFFU
#define PANEL_EDGE 0x41405FFFU
#define PAPER 0xF4F1EAFFU
#define MIST 0xB9B9D2FFU
#define DUSK 0x8585A3FFU
#define GOLD 0xFFD166FFU
#define DEEP_GOLD 0xE0A540FFU
#define SKY 0x8FD4FFFFU
#define FLAME 0xFF8A4CFFU
#define PEACH 0xFFB48AFFU
#define BLOOD 0xFF5C6CFFU
#define MINT 0x7FE3C0FFU
#define LILAC 0xD9C2FFFFU

static inline Colour colour_faded(Colour colour, float opacity) {
    return (colour & 0xFFFFFF00U) | (Colour)((float)(colour & 0xFFU) * opacity);
}

/* A definition's 0xRRGGBB, where 0 means that it has none. */
static inline Colour colour_or(uint32_t rgb, Colour otherwise) {
    return rgb != 0 ? rgb << 8 | 0xFFU : otherwise;
}

#endif
