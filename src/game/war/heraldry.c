#include "game/war/heraldry.h"

#include "game/kit/shapes.h"
#include "game/kit/type.h"

#define WILD_COLOUR 0xAAAABEFFU

static const Colour COLOURS[] = {0x5AB4FFFFU, 0xC79BFFFFU, 0xFF8A4CFFU, 0x9BE37FFFU,
                                 0xFF9CCBFFU, 0xFFD84AFFU, 0x4FE0D0FFU, 0xFF5C6CFFU};

typedef struct {
    int count;  /* 0 for a pill */
    float ends; /* the width that it needs beside the number, in heights */
    Vec corners[8];
} Outline;

static const Outline WILD_OUTLINE = {4, 0.6F, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
static const Outline OUTLINES[] = {
    {.ends = 0.85F},
    {6, 1.05F, {{0.22F, 0}, {0.78F, 0}, {1, 0.5F}, {0.78F, 1}, {0.22F, 1}, {0, 0.5F}}},
    {5, 0.75F, {{0, 0}, {1, 0}, {1, 0.68F}, {0.5F, 1}, {0, 0.68F}}},
    {4, 1.15F, {{0.22F, 0}, {0.78F, 0}, {1, 1}, {0, 1}}},
    {6, 1.25F, {{0, 0}, {1, 0}, {0.84F, 0.5F}, {1, 1}, {0, 1}, {0.16F, 0.5F}}},
    {7, 0.8F, {{0, 0}, {0.25F, 0.2F}, {0.5F, 0}, {0.75F, 0.2F}, {1, 0}, {0.92F, 1}, {0.08F, 1}}},
    {4, 1.15F, {{0.22F, 0}, {1, 0}, {0.78F, 1}, {0, 1}}},
    {6, 1.25F, {{0, 0}, {0.76F, 0}, {1, 0.5F}, {0.76F, 1}, {0, 1}, {0.16F, 0.5F}}},
};

Colour heraldry_colour(const WarDef *def, FactionId id) {
    return id == WILD ? WILD_COLOUR
                      : colour_or(def->factions[id].colour, COLOURS[(id - 1) % COUNT_OF(COLOURS)]);
}

/* When the colours come round again, they meet other shapes. */
static const Outline *outline_of(FactionId id) {
    return id == WILD ? &WILD_OUTLINE
                      : &OUTLINES[(id - 1 + (id - 1) / COUNT_OF(COLOURS)) % COUNT_OF(OUTLINES)];
}

float heraldry_draw(Canvas *canvas, const WarDef *def, FactionId id, Vec centre, float height,
                    int number) {
    const Outline *outline = outline_of(id);
    const Type type = {FACE_BOLD, height * 0.62F, INK, .align = ALIGN_CENTRE};
    const Paint paint = {
        .fill = heraldry_colour(def, id), .edge = INK, .edge_width = 2, .radius = height};
    char digits[12];
    const int length = snprintf(digits, sizeof digits, "%d", number);
    const Box box = box_around(centre, height * (0.36F * fmaxf((float)length, 2) + outline->ends),
                               height * (outline->count % 2 == 1 ? 1.2F : 1));
    if (outline->count == 0) {
        shape_box(canvas, box, paint);
    } else {
        shape_polygon(canvas, box, outline->corners, outline->count, paint);
    }
    type_line(canvas, centre, type, digits);
    return box.w;
}
