#include "game/kit/particles.h"

#include "game/kit/shapes.h"
#include "game/kit/type.h"

static float chance(Particles *particles) {
    return (float)random_below(&particles->random, 1000) / 1000;
}

/* When there are too many, a new one takes the place of any. */
static Particle *add(Particles *particles, Particle particle) {
    const int slot = particles->count < MAX_PARTICLES
                         ? particles->count++
                         : random_below(&particles->random, MAX_PARTICLES);
    particle.origin = particle.at;
    particles->items[slot] = particle;
    return &particles->items[slot];
}

void particles_burst(Particles *particles, Vec at, Colour colour, int count, float speed,
                     float lift) {
    for (int i = 0; i < count; i++) {
        const float angle = chance(particles) * TAU;
        const float pace = speed * (0.3F + 0.7F * chance(particles));
        Particle *spark =
            add(particles,
                (Particle){PARTICLE_SPARK, at, vec_scale((Vec){cosf(angle), sinf(angle)}, pace),
                           .lift = lift, .colour = colour});
        spark->size = 0.07F + 0.03F * (float)random_below(&particles->random, 3);
        spark->life = 0.35F + 0.45F * chance(particles);
    }
}

void particles_flash(Particles *particles, Vec at, Colour colour, float radius) {
    add(particles, (Particle){PARTICLE_FLASH, at, .size = radius, .life = 0.3F, .colour = colour});
}

void particles_word(Particles *particles, Vec at, Colour colour, const char *format, ...) {
    /* Two blows at once would print one number over the other. */
    for (int i = 0; i < particles->count; i++) {
        const Particle *other = &particles->items[i];
        if (other->kind == PARTICLE_WORD && vec_length(vec_sub(other->at, at)) < 0.3F) {
            at = vec_add(at, (Vec){0.25F, 0.3F});
        }
    }
    Particle *word = add(particles, (Particle){PARTICLE_WORD,
                                               at,
                                               {0, -2.0F},
                                               .lift = 0.6F,
                                               .size = 0.44F,
                                               .life = 1,
                                               .colour = colour});
    va_list values;
    va_start(values, format);
    vsnprintf(word->word, sizeof word->word, format, values);
    va_end(values);
}

void particles_advance(Particles *particles, float seconds) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.age += seconds;
        particle.at = vec_add(particle.at, vec_scale(particle.velocity, seconds));
        particle.velocity = vec_scale(particle.velocity, 1 - fminf(4 * seconds, 1));
        particle.velocity.y -= particle.lift * seconds;
        if (particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, Canvas *canvas, const Camera *camera) {
    /* Words tell an outcome, so reduced motion keeps them, and holds them still. */
    const bool is_still = canvas->reduces_motion;
    for (int words = is_still; words < 2; words++) {
        for (int i = 0; i < particles->count; i++) {
            const Particle *particle = &particles->items[i];
            const Vec at = camera_to_screen(camera, is_still ? particle->origin : particle->at);
            const float left = 1 - particle->age / particle->life;
            const float size = particle->size * camera->zoom;
            if ((particle->kind == PARTICLE_WORD) != words) {
                continue;
            }
            if (particle->kind == PARTICLE_WORD) {
                const Type type = {FACE_BOLD, fmaxf(size, 15),
                                   colour_faded(particle->colour, fminf(3 * left, 1)),
                                   .align = ALIGN_CENTRE};
                type_outlined(canvas, at, type, particle->word);
            } else {
                const float opacity = particle->kind == PARTICLE_FLASH ? left : fminf(2 * left, 1);
                shape_glow(canvas, at, size, colour_faded(particle->colour, opacity));
            }
        }
    }
}
