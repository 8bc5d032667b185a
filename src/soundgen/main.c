/* Writes every effect to DIRECTORY/sounds/NAME.wav and every piece to DIRECTORY/music/NAME.wav. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "soundgen/music.h"
#include "soundgen/recipes.h"
#include "soundgen/scores.h"
#include "soundgen/wav.h"

static bool write_file(const char *directory, const char *folder, const char *name, Wav wav) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s/%s.wav", directory, folder, name) >= (int)sizeof path) {
        fputs("soundgen: the directory's name is too long\n", stderr);
        return false;
    }
    const bool written = wav_write(path, wav);
    if (!written) {
        fprintf(stderr, "soundgen: cannot write %s: %s\n", path, strerror(errno));
    }
    return written;
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '\0' || argv[1][0] == '-') {
        fputs("usage: soundgen DIRECTORY\n", stderr);
        return EXIT_FAILURE;
    }
    bool written = true;
    for (int i = 0; i < RECIPE_COUNT && written; i++) {
        Clip clip = synth_render(&RECIPES[i]);
        written = write_file(argv[1], "sounds", RECIPES[i].name, (Wav){&clip, 1, SAMPLE_RATE});
        clip_free(&clip);
    }
    for (int i = 0; i < SCORE_COUNT && written; i++) {
        Loop loop = music_render(&SCORES[i]);
        written =
            write_file(argv[1], "music", SCORES[i].name, (Wav){loop.sides, STEREO, MUSIC_RATE});
        music_free(&loop);
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
