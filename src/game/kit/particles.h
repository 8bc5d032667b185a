/* Sparks, rings and floating words. They live in a camera's world and have random numbers of their
 * own, apart from the rules'. */
#ifndef GRAVESIGHT_GAME_KIT_PARTICLES_H
#define GRAVESIGHT_GAME_KIT_PARTICLES_H

#include "game/kit/camera.h"
#include "gravesight/base/random.h"

enum { MAX_PARTICLES = 600, LONGEST_FLOATER = 24 };

typedef enum { PARTICLE_SPARK, PARTICLE_FLASH, PARTICLE_WORD } ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec at;
    Vec velocity;
    float lift;
    float size;
    float age;
    float life;
    Colour colour;
    char word[LONGEST_FLOATER];
    Vec origin;
} Particle;

/* All zeros is none. */
typedef struct {
    Particle items[MAX_PARTICLES];
    int count;
    Random random;
} Particles;

/* Sparks that fly out at up to `speed` and then rise by `lift`, or fall if that is negative. */
void particles_burst(Particles *particles, Vec at, Colour colour, int count, float speed,
                     float lift);
void particles_flash(Particles *particles, Vec at, Colour colour, float radius);
void particles_word(Particles *particles, Vec at, Colour colour, const char *format, ...)
    PRINTF_LIKE(4, 5);

void particles_advance(Particles *particles, float seconds);
void particles_draw(const Particles *particles, Canvas *canvas, const Camera *camera);

#endif
