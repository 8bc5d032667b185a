/* Writes every sound effect to DIRECTORY/NAME.wav. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "soundgen/recipes.h"
#include "soundgen/wav.h"

static bool write_sound(const char *directory, const Recipe *recipe) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s.wav", directory, recipe->name) >= (int)sizeof path) {
        fputs("soundgen: the directory's name is too long\n", stderr);
        return false;
    }
    Clip clip = synth_render(recipe);
    const bool written = wav_write(path, &clip);
    if (!written) {
        fprintf(stderr, "soundgen: cannot write %s: %s\n", path, strerror(errno));
    }
    clip_free(&clip);
    return written;
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '\0' || argv[1][0] == '-') {
        fputs("usage: soundgen DIRECTORY\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < RECIPE_COUNT; i++) {
        if (!write_sound(argv[1], &RECIPES[i])) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
